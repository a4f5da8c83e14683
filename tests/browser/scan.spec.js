import { EASY, PHONE, TINY, expect, test } from "./player.js";

test.use(PHONE);

/** A tilted page, as a JPEG. `own` has the player's digits, by cell. */
const photo = async (page, line, own = {}) => ({
  name: "page.jpg",
  mimeType: "image/jpeg",
  buffer: Buffer.from(
    await page.evaluate(async ([line, own]) => {
      const pen = new OffscreenCanvas(900, 700).getContext("2d");
      pen.fillStyle = "#e4dfd0";
      pen.fillRect(0, 0, 900, 700);
      pen.setTransform(0.99, 0.09, -0.07, 0.97, 200, 50);
      Object.assign(pen, { fillStyle: "#222", font: "38px sans-serif", textAlign: "center", textBaseline: "middle" });
      for (let at = 0; line && at <= 9; at++) {
        const width = at % 3 ? 1.5 : 4;
        pen.fillRect(at * 60 - width / 2, 0, width, 540);
        pen.fillRect(0, at * 60 - width / 2, 540, width);
      }
      [...line].forEach((clue, at) => {
        pen.fillStyle = own[at] ? "#1e50dc" : "#222";
        pen.fillText(own[at] ?? clue.replace(".", ""), (at % 9) * 60 + 30, Math.floor(at / 9) * 60 + 32);
      });
      return [...new Uint8Array(await (await pen.canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
    }, [line, own]),
  ),
});

test("a photo is read, mended and played, and its first hint is the player's own mistake", async ({ player, page }) => {
  // The 9 is wrong, though it clashes with nothing.
  const own = { 1: "9", 22: "3", 40: "2", 62: "8", 72: "9" };
  await player.visit("scan.html");
  await player.chooseFile(await photo(page, EASY, own));
  const all = [...EASY].map((clue, at) => own[at] ?? clue).join("");
  await player.shows(all);
  await expect(page.getByRole("img", { name: "Your picture, straightened" })).toBeInViewport();
  await expect(page.locator(".number").last()).not.toHaveCSS("fill", "none");
  await player.enter(72, "Delete");
  await player.cells.nth(40).tap();
  const keepsPicture = () => page.evaluate(() => caches.has("ninefold picture"));
  expect(await keepsPicture()).toBe(true);
  await player.click("A clue", "Undo", "Play");
  await expect(page).not.toHaveURL(/scan/);
  await player.shows(`${all.slice(0, 72)}.${all.slice(73)}`);
  expect(await player.read("aria-readonly")).toEqual([...EASY].map((clue) => (clue === "." ? "" : "true")));
  await expect.poll(keepsPicture).toBe(false);
  await player.click("Hint");
  await expect(player.hint).toContainText("mistake");
});

test("a picture chosen from a game is scanned, and with no grid in it the game stays", async ({ player, page }) => {
  await (await player.open(TINY)).enter(1, "Digit2");
  await player.click("Menu", "Open a puzzle");
  await player.chooseFile(await photo(page, ""));
  await expect(page.getByText("No grid was found")).toBeVisible();
  await expect(page.getByLabel(/^Corner \d/)).toHaveCount(4);
  await player.click("Close");
  await player.shows(TINY.replace(".", "2"));
});

test("a broken picture is refused with its cause", async ({ player }) => {
  await player.visit("scan.html");
  await player.chooseFile({ name: "page.png", mimeType: "image/png", buffer: Buffer.from("not a picture") });
  await player.warns("it is damaged");
});
