// A device so busy that input arrives before the page has drawn what came earlier.
import { TINY, expect, test } from "./player.js";

/** Yew yields to a timer once it has worked for 16 ms. This makes it yield, and holds the timer while `input` runs. */
async function whileBusy(player, input) {
  await player.page.evaluate(() => {
    const [now, later, held] = [Date.now, setTimeout, []];
    let skipped = 0;
    Date.now = () => now() + (skipped += 17);
    window.setTimeout = (then, ms) => (ms === 0 ? held.push(then) : later(then, ms));
    window.catchUp = () => {
      [Date.now, window.setTimeout] = [now, later];
      for (const then of held) then();
      return held.length;
    };
  });
  await player.cells.first().click();
  await input();
  expect(await player.page.evaluate(() => window.catchUp()), "Yew has yielded").toBeGreaterThan(0);
}

test("digits land in the cells that were tapped for them", async ({ player }) => {
  await whileBusy(await player.open(TINY), async () => {
    await player.enter(1, "Digit2");
    await player.cells.nth(3).click();
    await player.pad(4).click();
  });
  await player.shows("1234.4..2..3.3.1");
});

test("a digit is entered in the mode that was chosen before it", async ({ player }) => {
  await (await player.open(TINY)).cells.nth(1).click();
  await whileBusy(player, async () => {
    await player.click("Notes");
    await player.enter(1, "Digit2");
  });
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "2");
});

test("the editor's clues land in their cells too", async ({ player }) => {
  await whileBusy(await player.visit("studio.html#edit"), async () => {
    await player.enter(1, "Digit2");
    await player.enter(3, "Digit4");
  });
  await player.shows(".2.4".padEnd(81, "."));
});

test("a hint that arrives after a move is not taken for the next one", async ({ player, page }) => {
  await player.open(TINY);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      this.answer = () => new Promise((resolve) => {
        this.addEventListener("message", ({ data }) => data instanceof Uint8Array && resolve());
        post.call(this, request);
      });
      window.lastAsked = this;
    };
    window.resume = () => (Worker.prototype.postMessage = post);
  });
  await player.click("Hint");
  await expect(player.button("Stop")).toBeVisible();
  await whileBusy(player, async () => {
    await player.enter(1, "Digit1");
    await player.click("Hint");
    await page.evaluate(() => window.resume() && window.lastAsked.answer());
  });
  await expect(player.hint).toContainText("mistake");
});
