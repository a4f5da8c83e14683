import { PHONE, TINY, expect, test } from "./player.js";

const LONG_SEARCH = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

test("the introduction is offered, and teaches the rules", async ({ player, page }) => {
  await player.visit();
  await page.getByRole("link", { name: /New to Sudoku/ }).click();
  await player.says("Each row");
  for (const digit of "33342432") await player.pad(digit).click();
  await player.says("Solved");
});

/** The cell that the drill asks for, a digit that it sees, and its own. */
async function fullHouse(player) {
  await player.says("Find it");
  const line = await player.line();
  const houses = [(cell) => Math.floor(cell / 9), (cell) => cell % 9, (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)];
  const heldWith = (cell, house) => [...line].filter((symbol, other) => symbol !== "." && house(other) === house(cell));
  const cell = [...line].findIndex((symbol, cell) => symbol === "." && houses.some((house) => heldWith(cell, house).length === 8));
  const held = houses.flatMap((house) => heldWith(cell, house));
  return { cell, wrong: held[0], right: [..."123456789"].find((digit) => !held.includes(digit)) };
}

test("the third right drill offers the next lesson", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.visit("studio.html#drill/full-house");
  for (const drill of [1, 2, 3]) {
    if (drill > 1) await player.click("Next drill");
    const { cell, right } = await fullHouse(player);
    await player.enter(cell, `Digit${right}`);
    await player.says("Right");
  }
  await expect(page.getByRole("link", { name: /Next lesson/ })).toBeInViewport();
});

test("a drill says what is right, and progress is kept", async ({ player, page }) => {
  await (await player.visit("studio.html#learn/full-house")).click("Drills");
  const { cell, wrong, right } = await fullHouse(player);
  await player.enter(cell, `Digit${wrong}`);
  await player.says("Not quite");
  await player.keys(`Digit${right}`);
  await player.says("Right");
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.getByRole("link", { name: /Full house/ }).last()).toContainText("1 of 3");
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

test("a wrong digit that clashes with nothing is explained, and put right", async ({ player, page }) => {
  await player.visit("studio.html#rules");
  for (const digit of "3334") await player.pad(digit).click();
  await player.enter(10, "Digit2");
  await player.says("no digit fits the outlined cell");
  await expect(page.locator(".outline")).toHaveCount(1);
  for (const digit of "4232") await player.pad(digit).click();
  await player.says("Solved");
});

test("a search that is too long to show ends on its verdict", async ({ player, page }) => {
  await (await player.visit(`studio.html#watch/p=${LONG_SEARCH}`)).click("Verdict");
  await expect(page.locator(".lead")).toContainText("exactly one solution");
  expect(await player.line()).toMatch(/^\d{81}$/);
});

test("the validator is watched reading a cage", async ({ player, page }) => {
  await player.visit("studio.html#watch/p=1...............&k=7-AAAB");
  await player.click("Verdict", "Back");
  await expect(page.locator(".lead")).toContainText("cage 1 gets 1, and so cannot add up to 7");
  await expect(page.locator(".hinted")).toHaveCount(2);
  await expect(page.locator(".set.clashing")).toHaveText("k11");
});

test.describe("printing", () => {
  const printed = async (player) => {
    await expect(player.button("Print")).toBeEnabled();
    return player.page.locator(".paper [data-value]").evaluateAll((cells) => cells.map((cell) => cell.dataset.value || ".").join(""));
  };

  test("a sheet and its solutions outlast a reload, and are found again later", async ({ player, page }) => {
    const sheet = await printed(await player.visit("studio.html#print"));
    expect(sheet).toMatch(/^[.\d]{486}\d{486}$/);
    await page.reload();
    expect(await printed(player)).toBe(sheet);
    await page.pdf();
    await page.waitForFunction(() => localStorage.getItem("ninefold:printed"));
    await player.visit();
    expect(await printed(await player.visit("studio.html#print"))).not.toBe(sheet);
    await page.getByRole("link", { name: /printed last/ }).click();
    await expect.poll(() => printed(player)).toBe(sheet);
  });

  test("one puzzle keeps its solution over a reload", async ({ player, page }) => {
    expect(await printed(await player.visit(`studio.html#print/p=${TINY}`))).toBe(TINY);
    await page.getByRole("switch", { name: /Solutions/ }).click();
    await page.getByText("Solutions", { exact: true }).waitFor();
    await page.reload();
    expect(await printed(player)).toBe(`${TINY}1234341221434321`);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every lesson fits, whole and step by step", async ({ player, page }) => {
    const overflow = async (place) => {
      for (const width of [320, 390]) {
        await page.setViewportSize({ width, height: 664 });
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(width);
      }
    };
    await player.visit("studio.html#learn");
    const lessons = new Set(await page.locator(".lessons a").evaluateAll((links) => links.map((link) => link.hash)));
    expect(lessons.size).toBeGreaterThan(50);
    for (const lesson of lessons) {
      await player.visit(`studio.html${lesson}`);
      await page.locator(".advice.whole").waitFor();
      await overflow(lesson);
      if (await player.button("Step by step").isVisible()) {
        await player.click("Step by step");
        await overflow(`${lesson}, step by step`);
      }
      await page.getByRole("link", { name: "Lessons" }).click();
      await player.hint.waitFor({ state: "detached" });
    }
  });
});
