// The typeface, motion, haptics and cages.
import { TINY, expect, test } from "./player.js";

test("the typeface loads without its accents, and its licence is with the site", async ({ player, page }) => {
  await player.open(TINY);
  await expect.poll(() => page.evaluate(() => [...document.fonts].map((font) => `${font.family} ${font.status}`))).toEqual(["Figtree loaded", "Figtree unloaded"]);
  expect(await (await page.request.get(`${player.url}licences.txt`)).text()).toContain("SIL Open Font License");
});

test("a finished house ripples, unless motion is reduced", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.enter(3, "Digit4");
  await expect.poll(async () => (await player.read("data-ripple")).slice(0, 5)).toEqual(["6", "4", "2", "0", ""]);
  await expect(player.cells.first()).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(player.cells.first()).toHaveCSS("animation-name", "ripple");
});

test("a phone buzzes only once it is asked to", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (ms) => window.buzzes.push(ms) > 0;
  });
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.flip("Vibrate");
  await player.enter(3, "Digit4");
  await expect.poll(() => page.evaluate(() => window.buzzes)).toEqual([35]);
});

test("the pad changes with Notes, and cages that touch differ in tint", async ({ player, page }) => {
  await (await player.open("1...............&k=5-ABAC_4-AD")).click("Notes");
  await expect(player.pad(1)).toHaveCSS("border-style", "dashed");
  await expect(page.locator(".cage-tint:not([d=''])")).toHaveCount(2);
});
