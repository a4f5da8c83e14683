// The course, and its drills on a phone.
import { PHONE, expect, ninefold, test } from "./player.js";

test.use(PHONE);

test("the course has one next thing, and a chapter ends with a puzzle that needs what it taught", async ({ player, page }) => {
  await (await player.visit("studio.html#home")).follow("Learn");
  await expect(page.getByRole("link", { name: /^Full house From the chapter/ })).toBeVisible();
  await page.locator("summary", { hasText: "Taking notes" }).click();
  await page.getByRole("button", { name: /Finish with a puzzle.*Pointing/ }).click();
  await player.button("Erase").waitFor();
  expect(ninefold("explain --json", await player.line())).toContain('"technique":"pointing"');
  await expect(page.getByText("This puzzle closes the chapter")).toBeVisible();
  await expect(page.getByRole("link", { name: "Back to the course" })).toBeVisible();
  await player.finish();
  await player.follow("Back to the course");
  await expect(page.getByRole("heading", { name: "Learn and practise" })).toBeVisible();
  await page.locator("summary", { hasText: "Taking notes" }).click();
  await expect(page.getByRole("button", { name: /Finish with a puzzle.*Solved/ })).toBeVisible();
});

test("a lesson shows its pattern alone", async ({ player, page }) => {
  await (await player.visit("studio.html#learn/x-wing")).hint.waitFor();
  await page.getByRole("switch", { name: "Show the pattern alone" }).click();
  await expect.poll(async () => (await player.read("data-notes")).filter(Boolean).length).toBeLessThan(16);
  await expect(page.getByRole("heading", { name: "The usual slip" })).toBeVisible();
});

test("a drill fits a phone, filters by digit, says what is wrong, and gives up after three tries", async ({ player, page }) => {
  await (await player.visit("studio.html#drill/x-wing")).says("Find it");
  for (const part of [page.getByRole("grid"), player.pad(9), player.button("Hint")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const line = await player.line();
  const filled = line.search(/\d/);
  await player.click(`Show ${line[filled]}`);
  await expect(page.locator(".twin")).toHaveCount(line.split(line[filled]).length - 1);
  await player.enter(filled, "Digit1");
  await player.says("is filled already");
  await player.keys("Digit2", "Digit3");
  await player.says("Here is one answer");
  await expect(page.getByText("0 of 3 right")).toBeVisible();
});

for (const technique of ["hidden-single", "xy-chain"]) {
  test(`the example of ${technique} keeps the board and the present line in view together`, async ({ player, page }) => {
    await (await player.visit(`studio.html#learn/${technique}`)).hint.waitFor();
    for (let lines = await page.locator(".lines li").count(); lines > 0; lines--) {
      await player.click("Next line");
      for (const part of [page.getByRole("grid"), page.locator(".lines [aria-current]")]) await expect(part).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test("a reload stays in the drills", async ({ player, page }) => {
  await (await player.visit("studio.html#learn/hidden-single")).click("Drills");
  await player.says("Find it");
  await page.reload();
  await player.says("Find it");
});

test("the introduction leads back to the course that opened it", async ({ player, page }) => {
  await (await player.visit("studio.html#learn")).follow("The rules in a minute");
  await player.says("Each row");
  await player.follow("Lessons");
  await expect(page).toHaveURL(/#learn$/);
});
