// What a player sees on solving a puzzle.
import { PHONE, TINY, expect, test } from "./player.js";

test.use(PHONE);

test("a finish is set against the player's others, and the next puzzle is one tap away", async ({ player, page }) => {
  const result = page.getByRole("group", { name: "Your result" });
  await (await player.open(TINY)).finish();
  await expect(result).toContainText("1Day streak");
  await result.getByRole("button", { name: /^Next / }).tap();
  await expect(result).toBeHidden();
  await expect(player.cells).toHaveCount(16);
  await player.finish();
  await expect(result).toContainText("Median");
  for (const part of [result, page.getByRole("grid"), player.button("Undo")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await player.follow("Home", "Statistics");
  await expect(player.button("4×4")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("img", { name: /^Latest times: .*, / })).toBeVisible();
});

for (const hasShareSheet of [true, false]) {
  test(`a result that spoils nothing goes to the ${hasShareSheet ? "share sheet" : "clipboard"}`, async ({ player, page }) => {
    await page.addInitScript((hasShareSheet) => {
      navigator.share = hasShareSheet ? async ({ text }) => (window.shared = text) : undefined;
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    }, hasShareSheet);
    await (await player.open(TINY)).finish();
    await player.click("Share");
    const text = () => page.evaluate((key) => window[key], hasShareSheet ? "shared" : "copied");
    await expect.poll(text).toMatch(/I solved it in \d:\d\d, with no hints\.\n.*#p=1030040020030301$/);
    if (!hasShareSheet) await player.says("is copied");
  });
}
