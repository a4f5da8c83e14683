import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { TINY, expect, test } from "./player.js";

test("the tarball runs as it is, under its content policy", async ({ player, page, site }, info) => {
  site.folder = info.outputPath("unpacked");
  mkdirSync(site.folder);
  execFileSync("tar", ["-xzf", "ninefold-site.tar.gz", "-C", site.folder]);
  await (await player.open(TINY)).showProof();
  await expect(page.locator("[http-equiv=Content-Security-Policy]")).toHaveAttribute("content", /^default-src 'none'/);
  const { icons } = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  for (const file of ["social.png", ...icons.map((icon) => icon.src)]) await expect(await page.request.get(site.url + file)).toBeOK();
  expect(await (await page.request.get(`${site.url}licences.txt`)).text()).toMatch(/^yew /m);
});

test("the embedded view fits a frame", async ({ player, page }) => {
  await page.goto(`${player.url}licences.txt`);
  await page.setContent(`<iframe src="${player.url}?embed#p=${TINY}" width="360" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "Hint" })).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole("link", { name: "Open in Ninefold" })).toHaveAttribute("href", `${player.url}#p=${TINY}`);
  await expect(frame.getByRole("button", { name: "Menu" })).toBeHidden();
});

test("a browser that is too old is told so", async ({ player, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(player.url);
  await player.warns("too old");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page shows a board and says what it needs", async ({ player, page }) => {
    await page.goto(player.url);
    await expect(page.locator("[data-placeholder]")).toBeVisible();
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
