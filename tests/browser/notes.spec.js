import { expect, test } from "./player.js";

/** Its first cell allows 1 and 2, its second 2 and 3, and the rest anything. */
const SUKAKU = "p=................&l=DGPPPPPPPPPPPPPP";
const MARKS = ["12", "23", ...Array(14).fill("1234")];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function drawnNotes(cells) {
  const drawn = (note) => JSON.parse(getComputedStyle(note, "::before").content);
  return cells.map((cell) => [...cell.querySelectorAll("[data-note]")].map(drawn).join(""));
}

for (const screen of ["#", "studio.html#edit/", "studio.html#watch/", "studio.html#print/"]) {
  test(`a Sukaku shows its marks at ${screen}`, async ({ player, page }) => {
    await player.visit(screen + SUKAKU);
    await expect.poll(() => page.locator("[role=gridcell]").evaluateAll(drawnNotes)).toEqual(MARKS);
  });
}

test("a Sukaku's marks are struck out, and a digit outside them is flagged", async ({ player }) => {
  await player.visit(`#${SUKAKU}`);
  await player.enter(1, "Shift+Digit3");
  await expect(player.cells.nth(1)).toHaveAttribute("data-notes", "2");
  await player.enter(0, "Digit4");
  await expect(player.cells.first()).toHaveAttribute("aria-invalid", "true");
});

/** A link's field of notes: these sets of digits, as bits, and then empty cells. */
function field(sets, size) {
  const width = Math.ceil(size / 6);
  const letters = (set) => Array.from({ length: width }, (_, at) => LETTERS[(set >> (6 * (width - 1 - at))) & 63]).join("");
  return sets.map(letters).join("").padEnd(width * size * size, "A");
}

/** The names of the cells in which a centre note touches a corner note, or a note leaves the cell. */
function crowded(cells) {
  const boxes = (cell, selector) => [...cell.querySelectorAll(selector)].map((note) => note.getBoundingClientRect());
  const overlap = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const isCrowded = (cell) => {
    const [corner, centre] = [boxes(cell, ".corner > [data-note]"), boxes(cell, ".centre > span")];
    const { left, right } = cell.getBoundingClientRect();
    return centre.some((note) => note.left < left || note.right > right || corner.some((other) => overlap(note, other) > 1));
  };
  return cells.filter(isCrowded).map((cell) => cell.ariaLabel);
}

for (const size of [4, 6, 9, 12, 16, 20, 25]) {
  test(`corner and centre notes keep apart at ${size}×${size}`, async ({ player }) => {
    const all = 2 ** size - 1;
    const pairs = [all, 1, 8].flatMap((corner) => [3, 15, 511, all].map((centre) => [corner, centre & all]));
    const [corner, centre] = [0, 1].map((layer) => field(pairs.map((pair) => pair[layer]), size));
    for (const cages of ["", "&k=3-AAAB"]) {
      await player.page.goto("about:blank");
      await player.visit(`#p=${".".repeat(size * size)}${cages}&n=${corner}&c=${centre}`);
      await expect(player.page.locator(".centre")).toHaveCount(pairs.length);
      expect(await player.cells.evaluateAll(crowded)).toEqual([]);
    }
  });
}

test("Fill in notes leaves out what a cage's sum does not allow", async ({ player }) => {
  await (await player.open("................&k=3-AAAB")).click("Notes", "Fill in notes");
  await expect(player.cells.nth(0)).toHaveAttribute("data-notes", "12");
  await expect(player.cells.nth(2)).toHaveAttribute("data-notes", "1234");
});
