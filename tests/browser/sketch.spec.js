import { EASY, PHONE, expect, test } from "./player.js";

const strokes = (page, pen) => page.locator(`.sketch [data-pen="${pen}"]`);

/** The middle of a corner note, on a 9×9 board. */
async function noteAt(player, cell, digit) {
  const { x, y, width } = await player.cells.nth(cell).boundingBox();
  return [x + (width * (((digit - 1) % 3) + 0.5)) / 3, y + (width * (Math.floor((digit - 1) / 3) + 0.5)) / 3];
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 12 });
  await mouse.up();
}

test("a drag links two notes, and the link outlasts a reload and can be undone", async ({ player, page }) => {
  await (await player.open(EASY)).click("Notes", "Fill in notes", "Draw", "Weak link");
  await drag(page, await noteAt(player, 1, 9), await noteAt(player, 3, 9));
  await expect(strokes(page, "weak")).toHaveCount(1);
  await expect(page.locator("[aria-live]").first()).toHaveText("Weak link from 9 in r1c2 to 9 in r1c4, drawn");
  await page.reload();
  await expect(strokes(page, "weak")).toHaveCount(1);
  await player.click("Undo");
  await expect(strokes(page, "weak")).toHaveCount(0);
});

test("keys alone draw a strong link and a line, and Clear all takes both", async ({ player, page }) => {
  await (await player.open(EASY)).enter(1, "n");
  await expect(player.button("Strong link")).toHaveAttribute("aria-pressed", "true");
  await player.keys("ArrowRight", "Digit9", "ArrowRight", "ArrowRight", "Digit9");
  await expect(strokes(page, "strong")).toHaveCount(1);
  await player.keys("n", "n", "Shift+ArrowDown", "Shift+ArrowDown", "Digit3");
  await expect(strokes(page, "line")).toHaveCount(2);
  await player.shows(EASY);
  await player.click("Clear all");
  await expect(page.locator("[data-pen]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps draw a link, and the board stays where it was", async ({ player, page }) => {
    const before = await (await player.open(EASY)).cells.first().boundingBox();
    for (const name of ["Notes", "Draw", "Strong link"]) await player.button(name).tap();
    for (const cell of [1, 3]) {
      await player.cells.nth(cell).tap();
      await player.pad(9).tap();
    }
    await expect(strokes(page, "strong")).toHaveCount(1);
    expect(await player.cells.first().boundingBox()).toEqual(before);
  });
});
