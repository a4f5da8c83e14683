// In the pseudo-language, all that comes from the catalogue stands between ⟦ and ⟧. Any other word was left in code.
import { EASY, TINY, expect, test } from "./player.js";

/** The browser names the dates. */
const SKIPPED = ".overlay text, [lang]";
const DATES = /January|February|March|April|May|June|July|August|September|October|November|December|\w+day|^(Mo|Tu|We|Th|Fr|Sa|Su)$/g;

test.use({ locale: "en-XA" });

async function expectNoEnglish(page) {
  const texts = await page.locator("#app *").evaluateAll(
    (elements, skipped) =>
      elements
        .filter((element) => !element.matches(`${skipped}, .unseen > p:last-child`))
        .flatMap((element) => [
          ...[...element.childNodes].map((node) => node.nodeValue),
          ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
        ])
        .filter(Boolean),
    SKIPPED,
  );
  expect(texts.some((text) => text.includes("⟦"))).toBe(true);
  expect(texts.filter((text) => /\p{L}{2}/u.test(text.replace(/⟦.*?⟧/gs, " ").replace(DATES, " ")))).toEqual([]);
}

const press = (player, ...names) => player.click(...names.map((name) => `⟦${name}⟧`));

test("no English is left in the play screen or its sheets", async ({ player, page }) => {
  await (await player.open(`${EASY}&d=1&k=9-ABAC`)).enter(1, "Digit1", "r", "ArrowRight", "Shift+Digit3", "Control+Digit4", "b", "Digit3", "w");
  await expectNoEnglish(page);
  await (await player.open(EASY)).enter(1, "h");
  await page.locator(".advice").waitFor();
  for (const key of ["h", "h", "Enter", "v", "p", "p"]) {
    await player.keys(key);
    await expectNoEnglish(page);
  }
  const inMenu = ["Open a puzzle", "Share or print", "Settings", "Solve"];
  for (const path of [["Menu"], ["New game"], ...inMenu.map((sheet) => ["Menu", sheet])]) {
    await press(player, ...path);
    await expect(player.dialog.getByRole("heading", { level: 2 })).toContainText(path.at(-1).slice(0, 4));
    await expectNoEnglish(page);
    await player.keys("Escape");
  }
  await page.locator(".caption").click();
  await player.dialog.locator(".figures").waitFor();
  await expectNoEnglish(page);
  await player.keys("Escape");
  await press(player, "Menu", "Open a puzzle");
  await player.choose(`${TINY}\n${EASY}\n`);
  await player.dialog.locator(".row").first().waitFor();
  await expectNoEnglish(page);
});

test("no English is left in the finish, or on the home screen and those under it", async ({ player, page }) => {
  await (await player.open(TINY)).finish();
  await expectNoEnglish(page);
  await player.follow("⟦Review");
  await page.getByRole("slider").waitFor();
  await expectNoEnglish(page);
  await (await player.open(EASY)).enter(1, "Digit3");
  for (const screen of ["home", "games", "daily", "statistics", "collection/gone"]) {
    await player.visit(`studio.html#${screen}`);
    await expectNoEnglish(page);
  }
});

test("no English is left in the lessons and tools", async ({ player, page }) => {
  const screens = {
    help: ".keys",
    language: ".tiles",
    rules: ".pad",
    "variants/thermo": ".advice",
    learn: ".lessons",
    "learn/xy-wing": ".advice",
    edit: ".verdict",
    "edit/p=11..............": ".verdict :text('no solution')",
    print: "figure",
    nowhere: ".alert",
    "watch/p=1...............&k=5-ABAC": ".sets",
  };
  for (const [screen, part] of Object.entries(screens)) {
    await player.visit(`studio.html#${screen}`);
    await page.locator(part).first().waitFor();
    await expectNoEnglish(page);
  }
  for (const phase of ["Reduction", "Algorithm X", "Verdict"]) {
    await press(player, phase);
    await expectNoEnglish(page);
  }
});
