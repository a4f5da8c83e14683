import { expect, test } from "./player.js";

// Far to each side of Greenwich, where the player's day is not the day in UTC.
for (const [timezoneId, time] of [["Pacific/Auckland", "2028-02-29T12:00Z"], ["Pacific/Honolulu", "2028-03-02T05:00Z"]]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, locale: "de-DE" });

    test("the calendar shows the player's own month, in English, from Monday", async ({ player, page }) => {
      await page.clock.setFixedTime(time);
      await (await player.visit()).follow("Home", "Other days");
      await expect(page.getByRole("heading", { name: "March 2028" })).toBeVisible();
      await expect(player.button("1 March 2028")).toBeEnabled();
      await expect(page.locator("[aria-current=date]")).toHaveText("1");
      await expect(player.button("2 March 2028")).toBeDisabled();
      await player.click("Previous month");
      await expect(page.locator(".calendar > small")).toHaveText(["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", ""]);
      await expect(page.locator(".day")).toHaveCount(29);
      await expect(player.button("29 February 2028")).toHaveText("29");
    });
  });
}
