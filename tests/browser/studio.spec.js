import { TINY, expect, test } from "./player.js";

const TYPO = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";

test("the introduction is offered, and teaches the rules", async ({ player, page }) => {
  await player.visit();
  await page.getByRole("link", { name: /New to Sudoku/ }).click();
  await player.says("Each row");
  for (const digit of "33342432") await player.pad(digit).click();
  await player.says("Solved");
});

test("a drill says what is right, and progress is kept", async ({ player, page }) => {
  await (await player.visit("studio.html#learn/full-house")).click("Drills");
  await player.says("Find it");
  const line = await player.line();
  const houses = [(cell) => Math.floor(cell / 9), (cell) => cell % 9, (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)];
  const heldWith = (cell, house) => [...line].filter((symbol, other) => symbol !== "." && house(other) === house(cell));
  const cell = [...line].findIndex((symbol, cell) => symbol === "." && houses.some((house) => heldWith(cell, house).length === 8));
  const held = houses.flatMap((house) => heldWith(cell, house));
  await player.enter(cell, `Digit${held[0]}`);
  await player.says("Not quite");
  await player.keys(`Digit${[..."123456789"].find((digit) => !held.includes(digit))}`);
  await player.says("Right");
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.getByRole("link", { name: /Full house/ }).first()).toContainText("1 of 3");
});

test("a puzzle is typed into a blank grid, and then played", async ({ player, page }) => {
  await player.visit("studio.html#edit");
  await page.getByText("Size and rules").click();
  await player.click("4×4");
  await player.enter(0, ...[...TINY].map((symbol) => (symbol === "." ? "Digit0" : `Digit${symbol}`)));
  await player.says("exactly one solution");
  await page.reload();
  await page.getByRole("link", { name: "Play or solve it" }).click();
  await player.button("Hint").waitFor();
  await player.shows(TINY);
});

test("the editor finds a typo, and lights what cannot hold", async ({ player, page }) => {
  await player.visit(`studio.html#edit/p=${TYPO}`);
  await player.says("more than one solution: 4");
  await player.click("Change the 9 at r9c1 to 3");
  await player.says("exactly one solution");
  await player.enter(3, "Digit8");
  await player.says("no solution");
  await expect(page.locator(".hinted")).toHaveCount(2);
});

test("the solver can be played, paused, stepped and turned back", async ({ player, page }) => {
  const sentence = page.locator(".lead");
  await (await player.visit("studio.html#watch")).click("Step");
  await expect(sentence).toContainText("The set of row 1");
  await player.click("Algorithm X", "Step", "Step");
  await expect(sentence).toContainText("Try r");
  await player.click("Back");
  await expect(sentence).toContainText("tightest constraint");
  await player.click("Speed 3×", "Speed 10×", "Play");
  await expect(sentence).toContainText("more than one");
});
