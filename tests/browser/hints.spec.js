import { EASY, TINY, TINY_SOLVED, expect, test } from "./player.js";

/** Seeded, since on some practice puzzles the hint finds a lighter way than the technique. */
async function practise(player, technique) {
  await player.page.addInitScript(() => (Math.random = () => 0.5));
  await (await player.visit(`studio.html#learn/${technique}`)).click("From that step");
  await player.button("Undo").waitFor();
}

test("a hint spoils no more than was asked, and links to its lesson", async ({ player, page }) => {
  await (await player.open(EASY)).click("Hint");
  await expect(player.hint).toContainText("Look at");
  await expect(player.hint).not.toContainText("single");
  await player.click("Hint");
  await expect(player.hint).toContainText("Hidden single");
  await expect(page.locator("svg .placed")).toHaveCount(0);
  await player.click("Hint");
  await expect(page.locator("svg .placed")).toHaveCount(1);
  await page.getByRole("link", { name: "Learn this technique" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hidden single");
});

test("a chain is drawn, walked, and not offered again", async ({ player, page }) => {
  await practise(player, "xy-chain");
  await player.showProof();
  const proof = await player.hint.innerText();
  expect(await page.locator("[data-link=strong]").count()).toBeGreaterThanOrEqual(3);
  await expect(page.locator(".word")).toHaveText("start");
  await player.click("Next line", "Next line");
  await expect(page.locator("[data-link]")).toHaveCount(3);
  await expect(page.locator(".earlier [data-link]")).toHaveCount(1);
  await player.click("Apply");
  await player.showProof();
  expect(await player.hint.innerText()).not.toBe(proof);
});

test("hints keep to their plan, and name its cell only at the last stage", async ({ player }) => {
  await player.open("..14...2....9.8.31....1..65.2.5..6...8..7..4...3..6.7.412.9...65..6.2..4.3.1.42..");
  await player.click("Solve", "Singles", "Hint");
  await expect(player.hint).toContainText("1 of 2");
  await expect(player.hint).not.toContainText("towards");
  await player.showProof();
  await expect(player.hint).toContainText(/1 of 2, towards row \d, column \d/);
  await player.click("Apply", "Hint");
  await expect(player.hint).toContainText("2 of 2");
});

test("a name lights its cell, and a case shows on its own", async ({ player, page }) => {
  await (await player.visit("studio.html#learn/xy-wing")).hint.locator(".lines .name").first().click();
  await expect(page.locator(".spot")).toHaveCount(1);
  await expect(page.locator(".word", { hasText: "pincer" })).toHaveCount(2);
  await player.click("Line 3");
  await expect(page.locator(".word", { hasText: "pincer" })).toHaveCount(1);
  await expect(page.locator(".spot")).toHaveCount(0);
});

test("on a phone, each line of a net is in view with the board", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await practise(player, "forcing-net");
  await player.showProof();
  // A long net opens on its first line.
  for (let line = await page.locator(".lines li:not([aria-current])").count(); line > 0; line--) {
    await player.click("Next line");
    await expect(page.locator(".lines [aria-current]")).toBeInViewport({ ratio: 0.98 });
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  }
});

test("a nested net folds", async ({ player }) => {
  await practise(player, "nested-net");
  await player.showProof();
  await expect(player.hint).not.toContainText("Suppose as well");
  await player.button("Unfold").first().click();
  await expect(player.hint).toContainText("Suppose as well");
});

test("a mistake comes first, and Apply takes it back", async ({ player }) => {
  await (await player.open(TINY)).enter(1, "Digit4");
  await player.showProof();
  await expect(player.hint).toContainText("mistake");
  await player.click("Apply");
  await player.shows(TINY);
});

test("Why, All steps, Walk through and Logic only", async ({ player }) => {
  await (await player.open(TINY)).enter(1, "w");
  await player.click("Why not 3?");
  await expect(player.hint).toContainText("row 1 already has its 3");
  await player.click("Menu", "All steps");
  await expect(player.hint.locator("summary")).toContainText(["Hidden single"]);
  await player.hint.getByRole("button", { name: /goes in/ }).first().click();
  await expect(player.button("Apply")).toBeVisible();
  await player.click("Menu", "Walk through", "Next step", "Next step");
  await expect.poll(async () => (await player.line()).replaceAll(".", "").length).toBe(9);
  await player.click("Close");
  await player.shows(TINY);
  await player.click("Solve", "Singles");
  await player.shows(TINY_SOLVED);
});

test("the grade opens on the techniques needed, and a cage shows its combinations", async ({ player }) => {
  await (await player.open(EASY)).click("Easy");
  await expect(player.dialog).toContainText("Hidden single");
  await (await player.open("1...............&k=5-ABAC")).enter(1, "w");
  await expect(player.hint).toContainText("1+4, 2+3");
});

test("the keys stay put under a hint, which a solved board does not offer", async ({ player }) => {
  const key = await (await player.open(TINY)).pad(4).boundingBox();
  await player.showProof();
  expect(await player.pad(4).boundingBox()).toEqual(key);
  await player.finish();
  await expect(player.button("Hint")).toBeDisabled();
});
