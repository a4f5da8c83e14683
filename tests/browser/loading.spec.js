// A first visit gets the lean program, which hands over to the full one.
import { EASY, TINY, expect, test } from "./player.js";

const RULED = "1...............&u=thermo.AEAFAK.0";

function downloads(context) {
  const names = [];
  context.on("request", (request) => names.push(request.url().split("/").pop()));
  return names;
}

test("a classic game and its hint fetch nothing that only variants need", async ({ player, context }) => {
  const names = downloads(context);
  await (await player.open(EASY)).showProof();
  expect(names.filter((name) => name.endsWith(".wasm"))).toContain("worker_bg.wasm");
  expect(names.filter((name) => name.startsWith("full_"))).toEqual([]);
});

test("a link with rules opens over a classic game, and is resumed at the next visit", async ({ player, newTab }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await (await player.open(RULED)).enter(15, "Digit2");
  await (await (await newTab()).visit()).shows("1..............2");
  await (await player.open(TINY)).shows("123..4..2..3.3.1");
});

test("without the full program a saved game with rules says so, and is still there afterwards", async ({ player, page }) => {
  await (await player.open(RULED)).enter(15, "Digit2");
  await page.route("**/full_app*", (route) => route.abort());
  await page.reload();
  await player.warns("could not be loaded");
  await page.unroute("**/full_app*");
  await page.reload();
  await player.shows("1..............2");
});

test("play goes on when the drawing tool cannot be fetched", async ({ player, page }) => {
  await page.route("**/full_app*", (route) => route.abort());
  await (await player.open(TINY)).enter(1, "n");
  await expect(player.button("Reload")).toBeVisible();
  await player.enter(1, "Digit2");
  await player.shows("123..4..2..3.3.1");
});
