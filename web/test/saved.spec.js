import { readFileSync } from "node:fs";

import { button, cell, expect, message, paste, shown, SUDOKU, test, visit } from "./page.js";

const KEY = `ninefold.game.${SUDOKU}`;
/** Players have games in this form, so the file is never edited. A new version gets a new file. */
const VERSION_1 = readFileSync(new URL("fixtures/saved-game-1.json", import.meta.url), "utf8");

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} text
 */
function store(page, text) {
  return page.addInitScript(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
}

test("a reload finds the game again, also without the link", async ({ page }) => {
  await visit(page, SUDOKU);
  for (const key of ["4", "ArrowRight", "Shift+Digit2", "Shift+Digit6"])
    await page.keyboard.press(key);
  for (const comeBack of [() => page.reload(), () => page.goto("/")]) {
    await comeBack();
    await expect(cell(page, 1, 3)).toHaveAccessibleName("Row 1, column 3, 4");
    await expect(cell(page, 1, 4)).toHaveAccessibleName(/pencil marks 2 6/);
  }
  expect(await page.evaluate((key) => JSON.parse(localStorage[key]).version, KEY)).toBe(1);
});

test("a game saved in version 1 opens", async ({ page }) => {
  await store(page, VERSION_1);
  await page.goto("/");
  await expect(cell(page, 1, 3)).toHaveAccessibleName("Row 1, column 3, 4");
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/pencil marks 2 6/);
  await expect(page.getByLabel("My pencil marks list every candidate")).toBeChecked();
});

test("another puzzle does not cost the game", async ({ page }) => {
  await visit(page, SUDOKU);
  await page.keyboard.press("4");
  const fromList = async () => {
    await button(page, "Open").click();
    await page.getByRole("link", { name: "50 cells to go" }).click();
  };
  for (const comeBack of [fromList, () => page.goBack()]) {
    await paste(page, ".1.....23.....3.");
    await expect.poll(() => shown(page)).toBe(".1.....23.....3.");
    await comeBack();
    await expect(cell(page, 1, 3)).toHaveAccessibleName("Row 1, column 3, 4");
  }
});

for (const [what, text, cause] of [
  ["of a later version", VERSION_1.replace('"version":1', '"version":2'), "newer version"],
  ["that is cut short", VERSION_1.slice(0, 200), "damaged"],
  ["with an impossible digit", VERSION_1.replace("[0,0,4,", "[0,0,40,"), "damaged"],
]) {
  test(`a game ${what} is set aside, not overwritten`, async ({ page }) => {
    await store(page, text);
    await visit(page, SUDOKU);
    await expect(message(page)).toContainText(cause);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("a browser that stores nothing still plays, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await visit(page, SUDOKU);
  await page.keyboard.press("4");
  await expect(cell(page, 1, 3)).toHaveText("4");
  await expect(message(page)).toContainText("did not save");
});
