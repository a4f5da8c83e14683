import { EASY, TINY, expect, ninefold, test } from "./player.js";

const arrive = (page, kind, text) =>
  page.evaluate(
    ([kind, text]) => {
      const data = new DataTransfer();
      if (kind === "paste") data.setData("text/plain", text);
      else data.items.add(new File([text], "puzzle.sdk"));
      const event = kind === "paste" ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true }) : new DragEvent(kind, { dataTransfer: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [kind, text],
  );

test("a paste and a drop open, and a bad one leaves the game", async ({ player, page }) => {
  await player.visit();
  await arrive(page, "paste", ninefold("convert --to csv", EASY).replaceAll(",", "\t"));
  await player.shows(EASY);
  await arrive(page, "drop", ninefold("convert --to sdk", TINY));
  await player.shows(TINY);
  await arrive(page, "paste", EASY.replace("5", "%"));
  await player.warns("row 1, column 5");
  await player.visit(`#p=${EASY.slice(1)}`);
  await player.warns("80 cells");
  await player.shows(TINY);
});

test("a collection is a list to pick from, and its titles stay text", async ({ player }) => {
  await (await player.visit()).click("Menu", "Open a puzzle");
  await player.choose(`${EASY}\n`.repeat(210) + JSON.stringify({ givens: TINY, title: "<img src=x>" }));
  await player.click("Later");
  await player.dialog.getByRole("button", { name: "<img src=x>" }).click();
  await player.shows(TINY);
});

test("the page asks when a grid can be read two ways", async ({ player }) => {
  await (await player.visit()).paste(",1,,,\n,,2,,\n,,,3,\n,4,,,");
  await player.dialog.getByRole("button", { name: /field 2/ }).click();
  await player.shows("1....2....3.4...");
});

test("a killer opens, hints, lights a cage and exports as it came", async ({ player }) => {
  const killer = ninefold("generate --size 6 --variant killer,jigsaw,diagonal --seed 1");
  await (await player.visit()).paste(killer);
  await expect(player.cells).toHaveCount(36);
  await player.showProof();
  await player.click("Menu", "Share or print");
  expect(JSON.parse(await player.download("JSON"))).toEqual(JSON.parse(killer));
  await (await player.open("1...............&k=3-ABAC")).enter(1, "Digit4");
  await expect(player.cells.nth(2)).toHaveAttribute("data-conflict", "cage");
});

test("a shared position carries its entries and notes", async ({ player, page, browser }) => {
  await (await player.open(TINY)).enter(1, "Digit2", "ArrowRight", "ArrowRight", "Shift+Digit4");
  await player.click("Menu", "Share or print", "My position, with notes");
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel("The link").inputValue());
  await expect(friend.getByRole("gridcell").nth(1)).toHaveAttribute("data-value", "2");
  await expect(friend.getByRole("gridcell").nth(3)).toHaveAttribute("data-notes", "4");
  await friend.close();
});

test("a sheet prints on one page, with its solutions on another", async ({ player, page }) => {
  const pages = async () => (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  await player.visit("studio.html#print");
  await expect(page.locator("figure")).toHaveCount(12);
  expect(await pages()).toBe(2);
  await player.visit(`studio.html#print/p=${EASY}`);
  await expect(page.locator("figure")).toHaveCount(1);
  expect(await pages()).toBe(1);
});

test("a screen that is being left does not write over the next address", async ({ player, page }) => {
  await player.visit("studio.html#print");
  await expect(page.locator("figure")).toHaveCount(12);
  await page.evaluate((line) => {
    location.hash = `print/p=${line}`;
    dispatchEvent(new Event("beforeprint"));
  }, EASY);
  await expect(page.locator("figure")).toHaveCount(1);
});
