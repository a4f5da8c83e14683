import { expect, ninefold, test } from "./player.js";

const RULED = JSON.stringify({
  givens: "...................................6",
  rules: [{ kind: "anti-knight" }, { kind: "thermo", cells: ["r1c1", "r1c2", "r1c3", "r2c3"] }],
});

test("listed rules are drawn, told, checked, hinted, saved and linked", async ({ player, page, browser }) => {
  await (await player.visit()).paste(RULED);
  await expect(page.locator(".overlay .rule > *")).toHaveCount(2);
  await expect(player.cells.nth(1)).toHaveAccessibleName(/cell 2 of the thermometer/);
  await player.enter(2, "Digit1");
  await expect(player.cells.nth(0)).toHaveAttribute("data-conflict", "rule");
  await player.click("Undo");
  await player.enter(27, "Digit6");
  await expect(player.cells.nth(35)).toHaveAttribute("aria-invalid", "true");
  await page.reload();
  await expect(player.cells.nth(35)).toHaveAttribute("data-conflict", "box rule");
  await player.click("Undo", "Read this puzzle’s rules");
  await expect(player.dialog).toContainText("knight’s move");
  await player.click("Share or print", "This puzzle");
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel("The link").inputValue());
  await expect(friend.locator(".overlay .rule > *")).toHaveCount(2);
  await friend.close();
  await player.click("Close");
  await player.showProof();
  await expect(player.hint).toContainText("the thermometer at r1c1");
});

test("New game makes a variant, whose rule has a lesson", async ({ player, page }) => {
  await (await player.visit()).click("New game", "Variants", "Arrow", "Start");
  await expect(page.locator(".caption")).toContainText(/arrow/i);
  await expect(page.locator(".overlay .rule > *").first()).toBeAttached();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".print-only")).toBeVisible();
  await expect(page.locator(".print-only")).toContainText("arrow");
  await page.emulateMedia({ media: "screen" });
  await player.click("Read this puzzle’s rules");
  await player.follow("How to use this rule");
  await expect(page.getByText("Digits may repeat on an arrow")).toBeVisible();
});

test("the editor draws a rule by keys, and its verdict follows", async ({ player, page }) => {
  await (await player.visit("studio.html#edit/p=4...............")).click("Rules");
  await player.enter(0, "ArrowRight", "Space", "Enter");
  await expect(page.locator(".verdict")).toContainText("no solution");
  await player.click("Undo");
  await expect(page.locator(".verdict")).toContainText("more than one solution");
});

test("a puzzle with an unknown rule is played, but gets no hint", async ({ player, page }) => {
  const link = ninefold("convert --to sudokupad", JSON.stringify({ givens: ".".repeat(16), comment: "Even digits never touch." }));
  await (await player.visit()).paste(link);
  await expect(player.cells).toHaveCount(16);
  await player.enter(1, "Digit2", "h");
  await expect(page.getByText(/does not know all/).first()).toBeVisible();
  await expect(player.hint).toHaveCount(0);
});

test("the rules can be read without seeing which techniques are needed", async ({ player }) => {
  await (await player.visit()).paste(ninefold("generate --variant thermo --seed 1"));
  await player.click("Read this puzzle’s rules");
  const [fold, technique] = ["Techniques needed", "Room on a thermometer"].map((words) => player.dialog.getByText(words));
  await expect(fold).toBeVisible();
  await expect(technique).toBeHidden();
  await fold.click();
  await expect(technique).toBeVisible();
});

test("a tap on an outside clue lights its line, on every side", async ({ player, page }) => {
  const [row, column] = [(at) => `r2c${at}`, (at) => `r${at}c3`].map((name) => [1, 2, 3, 4].map(name));
  const lines = [row, column, row.toReversed(), column.toReversed()];
  const rules = lines.map((cells) => ({ kind: "skyscraper", cells, value: 2 }));
  await (await player.visit()).paste(JSON.stringify({ givens: ".".repeat(16), rules }));
  await expect(page.locator(".rule text")).toHaveCount(4);
  for (const [at, clue] of (await page.locator(".rule text").all()).entries()) {
    const { x, y, width, height } = await clue.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(player.cells.nth(at % 2 ? 2 : 4)).toHaveClass(/hinted/);
  }
});

test("a variant opens with its title, and a plain killer has its rule too", async ({ player, page }) => {
  await (await player.visit()).paste(JSON.stringify({ ...JSON.parse(RULED), title: "Cold snap" }));
  await expect(page.locator(".guidance").getByText("Cold snap")).toBeVisible();
  await player.open("1..............2&k=7-ABAC");
  await page.locator(".caption").click();
  await expect(player.dialog).toContainText("cage");
  await expect(player.dialog.getByRole("heading", { name: "Rules" })).toBeVisible();
});
