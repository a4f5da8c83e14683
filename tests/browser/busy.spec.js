// A device so busy that all work seems long, and a timer set for "at once" never gets its turn.
import { TINY, expect, test } from "./player.js";

async function makeBusy(player) {
  await player.page.evaluate(() => {
    const [now, later] = [Date.now, setTimeout];
    let skipped = 0;
    Date.now = () => now() + (skipped += 17);
    window.setTimeout = (then, ms) => ms > 0 && later(then, ms);
  });
  await player.cells.first().click();
}

test("digits land in the cells that were tapped for them, and outlast a reload", async ({ player, page }) => {
  await makeBusy(await player.open(TINY));
  await player.enter(1, "Digit2");
  await player.cells.nth(3).click();
  await player.pad(4).click();
  await page.reload();
  await player.shows("1234.4..2..3.3.1");
});

test("a digit is entered in the mode that was chosen before it", async ({ player }) => {
  await makeBusy(await player.open(TINY));
  await player.click("Notes");
  await player.enter(1, "Digit2");
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "2");
});

test("the editor's clues land in their cells too", async ({ player }) => {
  await makeBusy(await player.visit("studio.html#edit"));
  await player.enter(1, "Digit2");
  await player.enter(3, "Digit4");
  await player.shows(".2.4".padEnd(81, "."));
});
