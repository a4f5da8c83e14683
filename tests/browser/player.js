// The built site, served under a sub-path, and a player to drive it. An error in the page, a breach of its content
// policy or a request to another host fails the test.
import { test as base, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { host } from "../../scripts/site/host.mjs";

export { expect };
export const SITE = process.env.SITE ?? "dist";
export const TINY = "1.3..4..2..3.3.1";
export const TINY_SOLVED = "1234341221434321";
export const EASY = "1...5.2..4......39..71.6....2..15.4....8.9....8.64..5....2.15..51......3..2.7...6";
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const ninefold = (words, input) =>
  execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/ninefold`, words.split(" "), { input, encoding: "utf8" }).trim();

export class Player {
  constructor(page, url) {
    Object.assign(this, { page, url });
    this.cells = page.getByRole("gridcell");
    this.hint = page.getByRole("region", { name: "Hint" });
    this.dialog = page.getByRole("dialog");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true }).last();
  pad = (symbol) => this.page.getByRole("group", { name: "Digit pad" }).getByRole("button", { name: new RegExp(`^${symbol}\\b`) });
  read = (name) => this.cells.evaluateAll((cells, name) => cells.map((cell) => cell.getAttribute(name) ?? ""), name);
  line = async () => (await this.read("data-value")).map((value) => value || ".").join("");
  /** The page may be on its way to the play screen. */
  shows = (line) => expect.poll(() => this.line().catch(String)).toBe(line);
  says = (words) => expect(this.page.getByRole("status").filter({ hasText: words })).toBeVisible();
  warns = (words) => expect(this.page.getByRole("alert").filter({ hasText: words })).toBeVisible();

  async visit(path = "") {
    await this.page.goto(this.url + path);
    await this.page.locator("#loading").waitFor({ state: "detached" });
    return this;
  }

  async open(line) {
    await this.visit(`#p=${line}`);
    await expect.poll(() => this.read("aria-readonly")).toEqual([...line.split("&")[0]].map((symbol) => (symbol === "." ? "" : "true")));
    return this;
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async follow(...names) {
    for (const name of names) await this.page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
  }

  /** Enters the solution in every cell that is still empty. */
  async finish() {
    const line = await this.line();
    const solution = ninefold("solve", line).split(" ")[1];
    for (const [cell, digit] of [...solution].entries()) if (line[cell] === ".") await this.enter(cell, `Digit${digit}`);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(cell, ...keys) {
    await this.cells.nth(cell).click();
    await this.keys(...keys);
  }

  async flip(setting) {
    await this.click("Menu", "Settings");
    await this.page.getByRole("switch", { name: setting }).click();
    await this.click("Close");
  }

  async showProof() {
    await this.click("Hint");
    await expect(this.hint).toBeVisible();
    await this.click("Hint", "Hint");
    await expect(this.button("Apply")).toBeVisible();
  }

  async paste(text) {
    await this.click("Menu", "Open a puzzle");
    await this.page.getByLabel("Paste a puzzle").fill(text);
    await this.click("Open");
  }

  chooseFile = (file) => this.page.locator("[type=file]:not([capture])").setInputFiles(file);
  choose = (text) => this.chooseFile({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return (await (await download.createReadStream()).toArray()).join("");
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = { folder: SITE };
    Object.assign(site, await host(() => site.folder, 0, "/games/sudoku/"));
    await use(site);
    site.close();
  },
  player: async ({ context, page, site }, use) => {
    const trouble = [];
    context.on("weberror", (error) => trouble.push(error.error().message));
    context.on("console", (message) => message.text().includes("Content Security Policy") && trouble.push(message.text()));
    context.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && trouble.push(request.url()));
    await use(new Player(page, site.url));
    expect(trouble).toEqual([]);
  },
  newTab: async ({ context, site }, use) => use(async () => new Player(await context.newPage(), site.url)),
});
