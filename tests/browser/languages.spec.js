import { EASY, TINY, expect, test } from "./player.js";

const root = (page) => page.locator("html");

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page and its hints are German, and no other language is fetched", async ({ player, page, context }) => {
    const fetched = new Set();
    context.on("request", (request) => fetched.add(request.url().match(/words-([a-z]+)/)?.[1]));
    await (await player.open(EASY)).enter(1, "h");
    await expect(page.getByRole("region", { name: "Tipp" })).toContainText(/Block|Zeile|Spalte/);
    await expect(root(page)).toHaveAttribute("lang", "de");
    expect([...fetched].filter(Boolean)).toEqual(["de"]);
  });

  test("another language is chosen by its own name, and the game stays", async ({ player, page }) => {
    await (await player.open(TINY)).enter(1, "Digit2");
    await player.visit("studio.html#language");
    await player.click("日本語");
    await expect(player.dialog).toContainText("設定");
    await player.visit();
    await player.shows(TINY.replace(".", "2"));
    await expect(page).toHaveTitle(/ナンプレ/);
  });
});

test("Arabic, set by the address, runs right to left but for the board, and takes its own digits", async ({ player, page }) => {
  await player.visit(`?lang=ar#p=${TINY}`);
  await player.shows(TINY);
  await expect(root(page)).toHaveAttribute("dir", "rtl");
  const [first, second] = await Promise.all([0, 1].map((at) => player.cells.nth(at).boundingBox()));
  expect(first.x).toBeLessThan(second.x);
  await player.cells.nth(1).click();
  await player.cells.nth(1).dispatchEvent("keydown", { key: "٢", code: "Unidentified" });
  await player.shows(TINY.replace(".", "2"));
  await player.visit("studio.html#home");
  await expect(root(page)).toHaveAttribute("lang", "ar");
});

test("full-width digits paste", async ({ player }) => {
  await (await player.visit()).paste(TINY.replace(/\d/g, (digit) => "０１２３４"[digit]));
  await player.shows(TINY);
});

test("a language whose words do not arrive falls back on English", async ({ player, page }) => {
  await page.route(/words-/, (route) => route.abort());
  await player.visit("?lang=ru");
  await expect(player.button("Hint")).toBeVisible();
});
