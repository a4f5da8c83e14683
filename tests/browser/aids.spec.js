// The aids that show once they are asked for.
import { EASY, PHONE, expect, test } from "./player.js";

test.use(PHONE);

test("Notes brings the aids: all notes as one move, automatic ones, and the filter", async ({ player, page }) => {
  await player.open(EASY);
  await expect(player.button("Fill in notes")).toBeHidden();
  await player.click("Notes", "Fill in notes", "Two left");
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "369");
  await expect(page.locator(".hinted")).toHaveCount((await player.read("data-notes")).filter((notes) => notes.length === 2).length);
  await player.click("Undo");
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "");
  await player.click("Auto notes");
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "369");
});

test("a digit that is tapped with nothing selected stays lit until it is put out", async ({ player, page }) => {
  await (await player.open(EASY)).pad(5).tap();
  await player.enter(1, "Digit3");
  await expect(page.locator(".twin")).toHaveCount(EASY.split("5").length - 1);
  await expect(page.locator(".place").first()).toBeVisible();
  await player.click("Showing 5");
  await expect(page.locator(".place")).toHaveCount(0);
});

test("a killer shows a cage's combinations, which stay crossed off, and the selection's sum", async ({ player, page }) => {
  await (await player.open("1...............&k=5-ABAC")).enter(1);
  await player.click("Sums");
  await expect(player.button("Cross off 1+4")).toHaveText("1+4");
  await expect(page.getByText("Tap one to cross it off")).toBeVisible();
  await player.click("Cross off 1+4");
  await page.reload();
  await player.enter(2);
  await expect(player.button("Cross off 1+4")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Cross off 2+3")).toHaveAttribute("aria-pressed", "false");
  await player.keys("Shift+ArrowLeft", "Shift+ArrowLeft");
  await expect(page.getByText("Selection: 6")).toBeVisible();
});

test("digit first shows while Notes is off, and can be turned off there", async ({ player }) => {
  await (await player.open(EASY)).click("Notes", "Digit first", "Notes");
  await expect(player.button("Digit first")).toHaveAttribute("aria-pressed", "true");
  await player.click("Digit first");
  await expect(player.button("Digit first")).toBeHidden();
  await expect(player.pad(1)).not.toHaveAttribute("aria-pressed");
});
