import { EASY, PHONE, TINY, expect, test } from "./player.js";

const TYPO = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
const starting = (clues) => clues.padEnd(81, ".");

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

test("a clue typed one cell off is moved back", async ({ player }) => {
  await player.visit(`studio.html#edit/p=${EASY.replace("1...5.2", "1..5..2")}`);
  await player.click("Move the 5 at r1c4 to r1c5");
  await player.shows(EASY);
  await player.says("exactly one solution");
});

test("Backspace, Erase and Undo take back what was typed", async ({ player }) => {
  await (await player.visit("studio.html#edit")).keys("5", "3", "4", "Backspace");
  await player.shows(starting("53"));
  await player.keys("7", "Control+z", "8");
  await player.shows(starting("538"));
  await player.click("Erase");
  await player.pad("9").click();
  await player.shows(starting("539"));
});

test("Space skips a cell after a click on the pad", async ({ player }) => {
  await (await player.visit("studio.html#edit")).pad("5").click();
  await player.keys("Space", "Space", "7");
  await player.shows(starting("5..7"));
});

test("typing goes on where it stopped, after a reload and after leaving", async ({ player, page }) => {
  await (await player.visit("studio.html#edit")).keys("5", "3", "0");
  await expect(player.cells.nth(3)).toHaveAttribute("aria-selected", "true");
  await page.reload();
  await player.cells.first().waitFor();
  await player.keys("7");
  await player.shows(starting("53.7"));
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await player.click("Menu", "Open a puzzle");
  await page.getByRole("link", { name: "Type one in" }).click();
  await page.getByText("as you left it").waitFor();
  await player.keys("1");
  await player.shows(starting("53.71"));
});

test("a draft outlasts another tab's, and Clear", async ({ player, page, newTab }) => {
  await (await player.visit("studio.html#edit")).keys("5", "3");
  await player.shows(starting("53"));
  const other = await (await newTab()).visit(`studio.html#edit/p=${TINY}`);
  await other.enter(1, "2");
  await other.shows(TINY.replace(".", "2"));
  await player.click("Clear");
  await player.shows(starting(""));
  await page.reload();
  await page.getByText("Earlier drafts").click();
  await expect(page.getByRole("link", { name: "4×4, 8 clues" })).toBeVisible();
  await page.getByRole("link", { name: "9×9, 2 clues" }).click();
  await player.shows(starting("53"));
});

test("a draft that cannot be saved says so, and still outlasts a reload", async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await (await player.visit("studio.html#edit")).keys("5");
  await player.warns("cannot be saved");
  await page.reload();
  await player.cells.first().waitFor();
  await player.keys("3");
  await player.shows(starting("53"));
});

test("a setter sees the grade, the symmetry and the spare clues, and shares a link with title and author", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await player.visit(`studio.html#edit/p=${EASY}`);
  await expect(page.locator(".facts")).toHaveText(/^28 clues · half-turn symmetry · Easy/);
  await expect(page.getByText(/^It needs: .*single/)).toBeVisible();
  await player.click("Find spare clues");
  await player.says("can go");
  await page.locator(".hinted").first().click();
  await player.keys("Delete");
  await expect(page.locator(".facts")).toHaveText(/^27 clues · no symmetry · \w/);
  await page.getByText("Title and author").click();
  await page.getByLabel("Title").fill("<b>First</b> & last");
  await page.getByLabel("Author").fill("Zoë");
  await page.reload();
  await player.click("Share");
  await page.goto(await page.evaluate(() => window.shared));
  await expect(player.button("<b>First</b> & last, by Zoë")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on the pad types one clue, and the main button is in view", async ({ player, page }) => {
    await (await player.visit("studio.html#edit")).pad("5").dblclick();
    await player.pad("3").tap();
    await player.shows(starting("53"));
    await expect(page.getByRole("link", { name: "Play or solve it" })).toBeInViewport({ ratio: 1 });
  });

  test("a sum that is typed on the board makes the cage", async ({ player, page }) => {
    await (await player.visit("studio.html#edit")).click("Cages");
    await expect(player.button("Play or solve it")).toBeDisabled();
    for (const [cells, sum] of [[[0, 1], "17"], [[20, 21], "10"]]) {
      for (const cell of cells) await player.cells.nth(cell).click();
      await page.keyboard.type(`${sum}\n`);
      await expect(player.cells.nth(cells[0])).toHaveAccessibleName(new RegExp(`size 2, sum ${sum}`));
    }
  });

  test("a sum that cannot be is refused in view, in the room that a keyboard leaves", async ({ player, page }) => {
    await page.setViewportSize({ width: 390, height: 360 });
    await (await player.visit("studio.html#edit")).click("Cages");
    await player.cells.first().click();
    await page.keyboard.type("50\n");
    await expect(page.locator(".editor .alert")).toBeInViewport({ ratio: 0.9 });
  });

  test("how to draw a rule fits the screen", async ({ player, page }) => {
    await (await player.visit("studio.html#edit")).click("Rules");
    for (const rule of ["Thermo", "Little killer"]) {
      await player.click(rule);
      await expect(player.button(rule)).toHaveAttribute("aria-pressed", "true");
      expect(await page.locator(".bench .note").evaluate((note) => note.scrollWidth - note.clientWidth)).toBe(0);
      await expect(page.locator(".bench .note")).toBeInViewport({ ratio: 1 });
    }
  });

  test("a cage is drawn by taps with its controls in view, and Redo brings it back", async ({ player, page }) => {
    await (await player.visit("studio.html#edit")).click("Cages");
    for (const cell of [0, 1, 10]) await player.cells.nth(cell).tap();
    for (const part of [page.getByRole("grid"), player.button("Make a cage")]) await expect(part).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Sum", { exact: true }).fill("7");
    await player.click("Make a cage", "Undo");
    await expect(page.locator(".sum")).toHaveCount(0);
    await player.click("Redo");
    await expect(player.cells.nth(10)).toHaveAccessibleName(/size 3, sum 7/);
  });
});
