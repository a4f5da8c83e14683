// A tap or a key does what was meant.
import { EASY, PHONE, TINY, expect, test } from "./player.js";

const centre = async (part) => part.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));

/** Touches each point in turn, as the browser would see it a tenth of a second after the last. */
async function tapQuickly(page, ...points) {
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [at, point] of points.entries()) {
    const timestamp = start + at / 10;
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Apply makes one move", async ({ player, page }) => {
    await (await player.open(EASY)).showProof();
    const apply = await centre(player.button("Apply"));
    await tapQuickly(page, apply, apply);
    await expect(player.hint).toBeHidden();
    expect(await player.line()).not.toBe(EASY);
    await player.click("Undo");
    await player.shows(EASY);
  });

  test("a double tap enters a cell's only note, and quick taps on two cells do not", async ({ player, page }) => {
    await (await player.open(EASY)).enter(2, "Shift+Digit3");
    const { x, y } = await player.cells.nth(2).boundingBox();
    await tapQuickly(page, { x: x - 3, y: y + 20 }, { x: x + 3, y: y + 20 });
    await expect(player.cells.nth(2)).toHaveAttribute("aria-selected", "true");
    await player.shows(EASY);
    await player.cells.nth(40).tap();
    await tapQuickly(page, { x: x + 20, y: y + 20 }, { x: x + 22, y: y + 20 });
    await expect(player.cells.nth(2)).toHaveAttribute("data-value", "3");
  });

  test("a tap beside a sheet closes it", async ({ player, page }) => {
    await (await player.open(TINY)).click("Menu", "Open a puzzle");
    await page.getByLabel("Paste a puzzle").waitFor();
    await page.touchscreen.tap(195, 8);
    await expect(player.dialog).toBeHidden();
  });
});

test("Enter applies a hint that the mouse opened, and Space is not the last button's", async ({ player }) => {
  await (await player.open(TINY)).showProof();
  await player.keys("Enter");
  await expect(player.hint).toBeHidden();
  await player.click("Undo");
  await player.cells.nth(1).click();
  await player.pad(4).click();
  await player.keys("Delete", "Space");
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await player.shows(TINY);
});

test("a button that Tab reached keeps Space and Enter", async ({ player }) => {
  await (await player.open(TINY)).click("Erase");
  await player.keys("Tab", "Tab", "Enter");
  await expect(player.hint).toContainText("Where to look");
  await player.keys("Space");
  await expect(player.hint).not.toContainText("Where to look");
});

test("Russian and German layouts have their shortcuts", async ({ player, page }) => {
  const press = (init) => page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);
  await (await player.open(TINY)).enter(1, "Digit2");
  await press({ key: "я", code: "KeyZ", ctrlKey: true });
  await player.shows(TINY);
  await (await player.open(EASY)).cells.nth(1).click();
  await press({ key: "/", code: "Digit7", shiftKey: true });
  await expect(player.hint).toBeVisible();
  await press({ key: "§", code: "Digit3", shiftKey: true });
  await press({ key: "/", code: "Digit7", shiftKey: true });
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "37");
});

test("? shows the keys, and Play comes back to the game", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "Digit2", "?");
  await expect(page.getByRole("heading", { name: "Keys and help" })).toBeVisible();
  await player.follow("Play");
  await player.shows("123..4..2..3.3.1");
});
