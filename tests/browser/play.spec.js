import { EASY, PHONE, TINY, TINY_SOLVED, expect, ninefold, test } from "./player.js";

test("a clash lights its houses and marks both digits", async ({ player }) => {
  await (await player.open(TINY)).enter(1, "Digit1");
  await expect(player.cells.nth(3)).toHaveAttribute("data-conflict", "row");
  await expect(player.cells.nth(0)).toHaveAccessibleName("row 1, column 1, 1, given, clashes in its row and box");
  expect((await player.read("aria-invalid")).filter(Boolean)).toHaveLength(2);
  await player.click("Undo");
  await expect(player.cells.nth(3)).not.toHaveAttribute("data-conflict");
});

test("a whole game, with a hint, by keyboard alone", async ({ player }) => {
  await player.open(TINY);
  await player.keys("ArrowRight", "Digit2", "h");
  await player.hint.waitFor();
  await player.keys("h", "h", "Enter");
  await expect(player.hint).toBeHidden();
  await player.keys("Home", "ArrowUp", "ArrowUp", "ArrowUp");
  for (const [cell, digit] of [...TINY_SOLVED].entries()) {
    await expect(player.cells.nth(cell)).toBeFocused();
    await player.keys(`Digit${digit}`, ...(cell % 4 === 3 ? ["Home", "ArrowDown"] : ["ArrowRight"]));
  }
  await player.says("with one hint");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by touch", async ({ player }) => {
    await player.open(TINY);
    for (const [cell, digit] of [...TINY_SOLVED].entries()) {
      if (TINY[cell] !== ".") continue;
      await player.cells.nth(cell).tap();
      await player.pad(digit).tap();
    }
    await player.says("Solved in");
    await expect(player.page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  });

  test("a 25×25 zooms, pans and takes a letter", async ({ player }) => {
    await (await player.open("1" + ".".repeat(624))).click("Zoom", "Zoom");
    await player.cells.nth(624).tap();
    await player.pad("P").tap();
    await expect(player.cells.nth(624)).toHaveAttribute("data-value", "P");
    expect((await player.cells.nth(624).boundingBox()).width).toBeGreaterThan(40);
  });
});

test("Solve is one move, and says what it finds", async ({ player }) => {
  await (await player.open(TINY)).click("Solve", "Solve");
  await player.shows(TINY_SOLVED);
  await player.click("Undo");
  await player.enter(1, "Digit4");
  await player.click("Solve", "Solve");
  await player.says("no solution with your entries");
  await (await player.open("1...............")).click("Solve", "Solve");
  await player.says("more than one solution");
});

test("a long search says what it is trying", async ({ player, page }) => {
  // A clock that races makes every search a long one.
  await page.route("**/engine-worker.js", async (route) => {
    const script = await (await route.fetch()).text();
    const patch = "let ms = 0; performance.now = () => (ms += 1000); const post = postMessage;";
    const onlyProgress = "self.postMessage = (data) => Array.isArray(data) && post(data);";
    await route.fulfill({ contentType: "text/javascript", body: patch + onlyProgress + script });
  });
  await (await player.open(ninefold("generate --grade master --seed 1"))).click("Menu", "Walk through");
  await expect(page.getByText(/^Trying: /)).toBeVisible();
  await player.click("Stop");
  await player.says("Stopped");
});

test("Stop ends a run, and a worker that is gone asks for a reload", async ({ player, page }) => {
  let fate = () => {};
  await page.route("**/engine-worker.js", (route) => fate(route));
  await (await player.open(TINY)).click("Hint", "Stop");
  await player.says("Stopped");
  fate = (route) => route.abort();
  await player.click("Hint");
  await player.warns("reload");
  fate = (route) => route.continue();
  await Promise.all([page.waitForEvent("load"), player.click("Reload")]);
  await player.showProof();
});

test("notes go to every cell that is dragged over, and a digit tidies them", async ({ player, page }) => {
  await player.open(EASY);
  await player.cells.nth(1).hover();
  await page.mouse.down();
  await player.cells.nth(2).hover();
  await page.mouse.up();
  await player.keys("Shift+Digit3", "Control+Digit9", "v", "Digit2", "z");
  await expect(player.cells.nth(2)).toHaveAccessibleName(/notes 3, centre notes 9, orange/);
  await player.enter(1, "Digit9");
  await expect(player.cells.nth(2)).toHaveAttribute("data-notes", "3");
  await expect(player.pad(9)).toHaveAccessibleName("9, 6 left");
  await player.cells.nth(2).dblclick();
  await expect(player.cells.nth(2)).toHaveAttribute("data-value", "3");
});

test("automatic candidates can be struck, and digit-first enters on a tap", async ({ player }) => {
  await (await player.open(EASY)).flip("Automatic candidates");
  await player.enter(1, "Shift+Digit6");
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "39");
  await player.flip("Digit first");
  await player.pad(8).click();
  await player.cells.nth(2).click();
  await expect(player.cells.nth(2)).toHaveAttribute("data-value", "8");
});

test("checkpoints, Check, rewinding and Restart", async ({ player }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.click("Menu", "Set a checkpoint");
  await player.enter(3, "Digit2");
  await player.click("Menu", "Check");
  await player.says("one mistake");
  await player.click("Menu", "Back to the checkpoint", "Redo", "Menu", "Back to my first mistake");
  await player.says("row 1, column 4");
  await player.click("Menu", "Restart");
  await player.shows(TINY);
  await player.click("Undo");
  await player.shows("123..4..2..3.3.1");
});

test("a seed makes the same puzzle in wasm as in the command", async ({ player, page }) => {
  await page.addInitScript(() => (Math.random = () => 0));
  await player.visit();
  await expect(player.button("Easy")).toBeVisible();
  await player.click("New game");
  await expect.poll(() => page.workers().length).toBe(1);
  await player.click("Start");
  const firstTwo = ninefold("generate --grade easy --seed 0 --count 2").split("\n");
  await expect.poll(async () => firstTwo.includes(await player.line())).toBe(true);
});

test("P hides the board and stops the timer", async ({ player, page }) => {
  await page.clock.install();
  await player.open(TINY);
  await page.clock.runFor(3000);
  await player.keys("p");
  await player.shows(".".repeat(16));
  const shown = await page.locator(".timer").innerText();
  await page.clock.runFor(60_000);
  await player.click("Resume");
  await expect(page.locator(".timer")).toContainText(shown.slice(0, 2));
  expect(shown).not.toContain("0:00");
});

test("the focus goes to the board after New game, and to Resume on a pause", async ({ player }) => {
  await (await player.open(TINY)).click("New game", "Start");
  await expect(player.cells).toHaveCount(81);
  await expect(player.cells.first()).toBeFocused();
  await player.showProof();
  await player.keys("p");
  await expect(player.button("Resume")).toBeFocused();
  await expect(player.hint).toBeHidden();
  await player.keys("Enter");
  await expect(player.cells.first()).toBeFocused();
});
