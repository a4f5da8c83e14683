// Looking back over a finished game.
import AxeBuilder from "@axe-core/playwright";
import { PHONE, TINY, TINY_SOLVED, expect, test } from "./player.js";

test.use(PHONE);

test("a review marks a stall, a mistake that was undone and a hint, and ends at a drill", async ({ player, page }) => {
  await page.clock.install();
  await (await player.open(TINY)).enter(1, "Digit2");
  await page.clock.runFor(45_000);
  await player.enter(3, "Digit4");
  await player.enter(4, "Digit2");
  await page.clock.runFor(10_000);
  await player.click("Undo");
  await page.reload();
  await player.click("Hint");
  await player.hint.waitFor();
  await player.finish();
  await player.follow("Review");
  const main = page.getByRole("main");
  await expect(main).toContainText("one stall, one mistake and one hint");
  for (const story of [/took you 0:4\d/, /You put 2 in r2c1, where 3 belongs/, /asked for help/]) {
    await player.click("Next moment");
    await expect(main).toContainText(story);
    await expect(player.hint.getByRole("link", { name: /^Practise/ })).toBeVisible();
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("slider").fill("1");
  await player.shows("123..4..2..3.3.1");
  await page.getByRole("slider").press("End");
  await player.shows(TINY_SOLVED);
  await expect(main).toContainText("One thing to practise");
  await player.follow("Practise");
  await expect(player.button("Drills")).toHaveAttribute("aria-pressed", "true");
  await player.follow("Lessons");
  await expect(page.getByRole("link", { name: /latest review ended on this/ })).toBeVisible();
});

test("Your games leads to a review, which replays the game", async ({ player, page }) => {
  await (await player.open(TINY)).finish();
  await player.click("Menu", "Your games");
  await player.follow("Review");
  await player.shows(TINY);
  await player.click("Replay");
  await player.shows(TINY_SOLVED);
  await expect(page.getByRole("main")).toContainText("Nothing held you up");
  await (await player.visit("studio.html#review/game:none")).warns("not stored");
});
