import { expect, test } from "./player.js";

// Far to each side of Greenwich, where the player's day is not the day in UTC.
const PLACES = [
  { timezoneId: "Pacific/Auckland", locale: "en-NZ", time: "2028-02-29T12:00Z", week: "Mo Tu We Th Fr Sa Su", day: (day, month) => `${day} ${month} 2028` },
  { timezoneId: "Pacific/Honolulu", locale: "en-US", time: "2028-03-02T05:00Z", week: "Su Mo Tu We Th Fr Sa", day: (day, month) => `${month} ${day}, 2028` },
];

for (const { timezoneId, locale, time, week, day } of PLACES) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, locale });

    test("the calendar shows the player's own month, dates and first day of the week", async ({ player, page }) => {
      await page.clock.setFixedTime(time);
      await (await player.visit()).follow("Home", "Other days");
      await expect(page.getByRole("heading", { name: "March 2028" })).toBeVisible();
      await expect(player.button(day(1, "March"))).toBeEnabled();
      await expect(page.locator("[aria-current=date]")).toHaveText("1");
      await expect(player.button(day(2, "March"))).toBeDisabled();
      await player.click("Previous month");
      // February starts on a Tuesday, so the days of the week before that are blank.
      const names = week.split(" ");
      await expect(page.locator(".calendar > small")).toHaveText([...names, ...Array(names.indexOf("Tu")).fill("")]);
      await expect(page.locator(".day")).toHaveCount(29);
      await expect(player.button(day(29, "February"))).toHaveText("29");
    });
  });
}
