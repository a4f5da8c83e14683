import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EASY, PHONE, SITE, TINY, expect, test } from "./player.js";

const BEGUN = "123..4..2..3.3.1";

test("a reload, another game and another tab lose nothing", async ({ player, page, newTab }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await (await (await newTab()).open(TINY)).enter(3, "Shift+Digit4");
  await expect(player.cells.nth(3)).toHaveAttribute("data-notes", "4");
  await player.click("New game", "Start");
  await expect(player.cells).toHaveCount(81);
  await page.reload();
  await player.click("Menu", "Your games");
  await page.getByRole("button", { name: /^(?!Delete).*4×4/ }).click();
  await player.shows(BEGUN);
  await player.click("Undo", "Undo");
  await player.shows(TINY);
});

test("a backup carries games to another browser, and a bad one changes nothing", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.click("Menu", "Your games");
  const backup = await player.download("Download a backup");
  await page.goto(`${player.url}licences.txt`);
  await page.evaluate(() => localStorage.clear());
  await (await player.visit()).click("Menu", "Your games");
  await player.choose(backup.slice(0, -20));
  await player.warns("cut short");
  await player.choose(TINY);
  await player.warns("not a Ninefold backup");
  await player.choose(backup);
  await player.says("one game");
  await (await player.open(TINY)).shows(BEGUN);
});

test("the first stored format still opens", async ({ player, page }) => {
  await page.goto(`${player.url}licences.txt`);
  const entries = readFileSync("tests/fixtures/save-1.txt", "utf8").split("\n").slice(1, -2);
  await page.evaluate((lines) => lines.forEach((line) => localStorage.setItem(`ninefold:${line.split(" ")[0]}`, line.replace(/^\S+ /, ""))), entries);
  await (await player.visit()).shows("wr.............o");
});

test("a reload keeps a tab on its own game", async ({ player, page, newTab }) => {
  await (await player.visit()).paste(TINY);
  await player.shows(TINY);
  await player.enter(1, "Digit2");
  await (await newTab()).open(EASY);
  await page.reload();
  await player.shows(BEGUN);
});

test("a double tap on Delete leaves Undo, which brings the game back", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await (await player.open(EASY)).click("Menu", "Your games");
  await page.getByRole("button", { name: /^Delete.*4×4/ }).dblclick();
  await expect(page.getByRole("main")).toContainText("Deleted");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await (await player.open(TINY)).shows(BEGUN);
});

test("with storage full, the warning stays, a reload loses nothing, and room ends it", async ({ player, page, newTab }) => {
  await player.open(TINY);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // The next, smaller piece may fit.
      }
    }
  });
  await player.enter(1, "Digit2");
  await player.click("Menu", "Close");
  await player.warns("cannot be saved");
  await page.reload();
  await player.shows(BEGUN);
  await player.click("Dismiss");
  await expect(player.button("Not saved")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(player.button("Not saved")).toBeHidden();
  await (await (await newTab()).open(TINY)).shows(BEGUN);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const query of ["", "?embed"]) {
    test(`with storage blocked, an alert says so and covers no control ${query}`, async ({ player, page }) => {
      await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
      await (await player.visit(`${query}#p=${TINY}`)).enter(1, "Digit2");
      await player.warns(query ? "be saved here" : "cannot be saved");
      const [alert, pad] = await Promise.all([page.locator(".alert").boundingBox(), player.pad(1).boundingBox()]);
      expect(alert.y + alert.height).toBeLessThanOrEqual(pad.y);
      await player.shows(BEGUN);
    });
  }

  for (const [standalone, offer, advice] of [[false, /after a week/, "seven days"], [true, /Bring your games/, "apart from Safari"]]) {
    test(`Safari ${standalone ? "installed" : "in a tab"} is told how to keep its games`, async ({ player, page }) => {
      await page.addInitScript((standalone) => {
        Object.defineProperties(navigator, { vendor: { value: "Apple Computer, Inc." }, standalone: { value: standalone } });
      }, standalone);
      await player.visit();
      if (!standalone) await player.enter(0, "Digit1");
      await page.getByRole("button", { name: offer }).tap();
      await expect(player.dialog).toContainText(advice);
    });
  }
});

test("a link that the browser would not copy can be copied by a tap", async ({ player, page }) => {
  await page.addInitScript(() => {
    let isTapped = false;
    addEventListener("click", () => {
      isTapped = true;
      setTimeout(() => (isTapped = false));
    }, true);
    navigator.clipboard.writeText = async (text) => (isTapped ? (window.copied = text) : JSON.parse("refused"));
  });
  await (await player.open(EASY)).click("Menu", "Share or print", "SudokuPad link");
  await player.says("press Copy");
  await player.click("Copy");
  await player.says("is copied");
  expect(await page.evaluate(() => window.copied)).toContain("sudokupad.app");
});

test("start-up and an edit read no other game", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (let game = 0; game < 1000; game++) localStorage.setItem(`ninefold:game:${game}`, "1:");
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads += 1;
      return getItem.call(this, key);
    };
  });
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.shows(BEGUN);
  expect(await page.evaluate(() => window.reads)).toBeLessThan(30);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const codeFolder = (page) => page.evaluate(() => document.documentElement.dataset.worker.split("/").at(-2));

  test("one visit is enough to play, hint and learn offline", async ({ player, page, site }) => {
    await player.visit();
    await controlled(page);
    site.close();
    await page.reload();
    await (await player.open(EASY)).showProof();
    await player.visit("studio.html#learn/x-wing");
    await expect(player.hint).toContainText("X-wing");
  });

  test("an update leaves an open game on its own files, and the next visit takes the new ones", async ({ player, page, site }, info) => {
    await (await player.open(TINY)).enter(1, "Digit2");
    await controlled(page);
    const [old, next] = [await codeFolder(page), info.outputPath("next")];
    cpSync(SITE, next, { recursive: true });
    renameSync(join(next, old), join(next, "code-next"));
    for (const file of readdirSync(next).filter((name) => /\.(html|js)$/.test(name))) {
      writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replaceAll(old, "code-next"));
    }
    site.folder = next;
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    // The host no longer has the old worker, which this page has yet to start.
    await player.showProof();
    expect(await codeFolder(page)).toBe(old);
    await page.reload();
    await player.shows(BEGUN);
    expect(await codeFolder(page)).toBe("code-next");
  });
});
