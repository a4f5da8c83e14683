import { expect, test } from "./player.js";

const RULED = JSON.stringify({
  givens: "...................................6",
  rules: [{ kind: "anti-knight" }, { kind: "thermo", cells: ["r1c1", "r1c2", "r1c3", "r2c3"] }],
});

test("listed rules are drawn, told, checked, hinted, saved and linked", async ({ player, page, browser }) => {
  await (await player.visit()).paste(RULED);
  await expect(page.locator(".overlay .rule > *")).toHaveCount(2);
  await expect(player.cells.nth(1)).toHaveAccessibleName(/cell 2 of the thermometer/);
  await player.enter(2, "Digit1");
  await expect(player.cells.nth(0)).toHaveAttribute("data-conflict", "rule");
  await player.click("Undo");
  await player.enter(27, "Digit6");
  await expect(player.cells.nth(35)).toHaveAttribute("aria-invalid", "true");
  await page.reload();
  await expect(player.cells.nth(35)).toHaveAttribute("data-conflict", "box rule");
  await player.click("Undo", "Read this puzzle’s rules");
  await expect(player.dialog).toContainText("knight’s move");
  await player.click("Share or print", "This puzzle");
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel("The link").inputValue());
  await expect(friend.locator(".overlay .rule > *")).toHaveCount(2);
  await friend.close();
  await player.click("Close");
  await player.showProof();
  await expect(player.hint).toContainText("the thermometer at r1c1");
});
