// The home screen, the ways from it to a puzzle, and the browser's Back.
import { readFileSync } from "node:fs";
import { EASY, PHONE, TINY, expect, ninefold, test } from "./player.js";

test.use(PHONE);

/** The page may leave before it answers. */
const goBack = (page) => page.evaluate(() => history.back()).catch((error) => expect(error.message).toContain("navigation"));

test("Continue goes back to the game in hand", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.follow("Home");
  await page.getByRole("button", { name: /11% filled.*Continue/ }).tap();
  await player.shows("123..4..2..3.3.1");
});

test("today's puzzle is the pinned one, and solving it shows in the streak, the calendar and the statistics", async ({ player, page }) => {
  const pinned = readFileSync("tests/fixtures/daily.txt", "utf8").split("\n")[7];
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await (await player.visit("studio.html#home")).click("Easy");
  await player.shows(pinned);
  expect(await page.locator(".caption .label").evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
  await player.finish();
  await player.follow("Home");
  await expect(player.button("Easy, solved")).toBeVisible();
  await expect(page.getByRole("img", { name: "A streak of one day" })).toBeVisible();
  await player.follow("Other days");
  await expect(player.button("25 December 2026, solved")).toBeVisible();
  await player.follow("Home", "Statistics");
  await expect(page.getByRole("group", { name: "Easy" })).toContainText("1Solved");
  await expect(page.getByText("Each dot")).toBeHidden();
});

test("today's puzzle counts as that when it came by a link, and then has its date", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await player.open(readFileSync("tests/fixtures/daily.txt", "utf8").split("\n")[7]);
  await expect(page.locator(".caption")).toHaveText("Easy");
  await player.finish();
  await player.follow("Home");
  await player.click("Easy, solved", "Daily · Easy");
  await expect(player.dialog).toContainText("25 December 2026");
});

test("the home screen turns to a new day at midnight", async ({ player, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 31, 23, 50) });
  await player.visit("studio.html#home");
  await expect(page.locator(".today")).toContainText("31 December");
  await page.clock.fastForward("20:00");
  await expect(page.locator(".today")).toContainText("1 January");
});

test("the statistics say why a solve by hints has no time", async ({ player, page }) => {
  await player.open("123434122143432.");
  await player.showProof();
  await player.click("Apply");
  await player.follow("Home", "Statistics");
  await expect(page.getByText("if you took hints for most of it")).toBeVisible();
});

test("a picture on the home screen starts that sort of puzzle", async ({ player, page }) => {
  await (await player.visit("studio.html#home")).follow("Killer");
  await expect(player.button("Killer")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Extreme")).toBeHidden();
  await player.click("Start");
  await expect(page.locator(".caption")).toContainText("killer");
});

test("New game makes an extreme puzzle", async ({ player, page }) => {
  await (await player.open(TINY)).click("New game", "Extreme", "Start");
  await expect(page.locator(".caption")).toHaveText("Extreme");
  expect(ninefold("rate", await player.line())).toMatch(/^extreme /);
});

test("a collection is kept, marks what is solved, and has the next puzzle a tap away", async ({ player, page }) => {
  const lines = ["123434122143432.", ".234341221434321", "1.34341221434321"];
  await (await player.visit()).click("Menu", "Open a puzzle");
  await player.choose(lines.join("\n"));
  await player.dialog.getByRole("button", { name: /^Puzzle 2/ }).click();
  await player.shows(lines[1]);
  await player.finish();
  await player.click("Next puzzle");
  await player.shows(lines[2]);
  await player.follow("Home", "file 1 of 3 solved");
  await expect(player.button("Puzzle 2, solved")).toBeVisible();
  await player.click("Remove this collection", "Undo", "Play puzzle 1");
  await player.shows(lines[0]);
  await expect(page).toHaveURL(player.url);
});

test("Back closes a sheet and keeps the game, and with no sheet it leaves in one step", async ({ player, page }) => {
  await player.visit("studio.html#home");
  await (await player.open(EASY)).paste(TINY);
  await player.shows(TINY);
  await player.click("Menu", "Settings");
  await goBack(page);
  await expect(player.dialog).toBeHidden();
  await page.reload();
  await player.shows(TINY);
  await player.click("Menu", "Close");
  await goBack(page);
  await expect(page).toHaveURL(/studio.html#home$/);
});

test("a first puzzle that was only asked about is dated, and is not in progress", async ({ player, page }) => {
  await (await player.visit()).click("Hint");
  await player.hint.waitFor();
  await player.follow("Home", "Your games");
  await expect(page.getByRole("listitem")).toContainText("Not begun · Today");
  await expect(page.getByRole("heading", { name: "In progress" })).toBeHidden();
});

test("Back from a sheet that the home screen opened returns there", async ({ player, page }) => {
  await (await player.visit("studio.html#home")).follow("Bring a puzzle");
  await player.dialog.waitFor();
  await goBack(page);
  await expect(page).toHaveURL(/studio.html#home$/);
});
