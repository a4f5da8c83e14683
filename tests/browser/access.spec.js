import AxeBuilder from "@axe-core/playwright";
import { EASY, TINY, expect, test } from "./player.js";

async function audit(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing in the game or its sheets", async ({ player, page }) => {
      await (await player.open(EASY)).enter(1, "Digit1", "ArrowRight", "Shift+Digit3");
      await player.showProof();
      await audit(page);
      for (const sheet of ["Open a puzzle", "Share or print", "Settings"]) {
        await player.click("Menu", sheet);
        // The first of these waits for the full program.
        await expect(player.dialog.getByRole("heading", { level: 2 })).toContainText(sheet.slice(0, 4));
        await audit(page);
        await player.keys("Escape");
      }
    });

    test("axe finds nothing in the finish, or on the home screen and those under it", async ({ player, page }) => {
      await (await player.open(TINY)).finish();
      await audit(page);
      await player.click("New game");
      await audit(page);
      await (await player.open(EASY)).enter(1, "Digit3");
      for (const screen of ["home", "games", "daily", "statistics"]) {
        await player.visit(`studio.html#${screen}`);
        await audit(page);
      }
    });

    test("axe finds nothing in the lessons and tools", async ({ player, page }) => {
      const screens = { help: ".keys", rules: ".pad", learn: ".lessons", "learn/xy-wing": ".advice", edit: ".verdict", watch: ".sets", print: "figure" };
      for (const [screen, part] of Object.entries(screens)) {
        await player.visit(`studio.html#${screen}`);
        await page.locator(part).first().waitFor();
        await audit(page);
      }
    });
  });
}

// The last is a desktop window at 200% zoom.
for (const [width, height] of [[320, 568], [568, 320], [390, 664], [844, 390], [768, 1024], [1280, 720], [640, 400]]) {
  test(`board, pad and hint fit ${width}×${height}, and the board stays put`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    for (const puzzle of ["1" + ".".repeat(624), EASY]) {
      await player.open(puzzle);
      for (const part of [page.getByRole("grid"), page.getByRole("group", { name: "Digit pad" }), player.button("Hint"), player.button("Menu")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
    const board = await page.getByRole("grid").boundingBox();
    await player.showProof();
    await expect(player.button("Apply")).toBeInViewport({ ratio: 0.99 });
    expect(await page.getByRole("grid").boundingBox()).toEqual(board);
  });
}

test("a key reads out the row, and letter keys can be turned off", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "r");
  await expect(page.locator("[aria-live]").first()).toHaveText("Row 1: 1, empty, 3, empty.");
  await player.flip("Letter keys");
  await player.enter(1, "p", "Digit2");
  await player.shows("123..4..2..3.3.1");
});

test("the selection shows in forced colours", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await (await player.open(TINY)).enter(1);
  await expect(player.cells.nth(1)).toHaveCSS("outline-style", "solid");
});
