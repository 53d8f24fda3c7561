// Games as release 0.2 saved them. Players have games in this form, so the files are never edited.

import { readFileSync } from "node:fs";

import { button, expect, shown, test } from "./page.js";

/** Between them they have every optional field: `facts`, with `repertoire`; `isSolved`; `ruledOut`. */
const GAMES = ["killer", "jigsaw", "samurai", "practice"];

for (const name of GAMES) {
  test(`the saved game ${name}-0.2 opens whole`, async ({ page }) => {
    const text = readFileSync(new URL(`fixtures/${name}-0.2.json`, import.meta.url), "utf8");
    const game = JSON.parse(text);
    const key = `ninefold.game.${game.puzzle}`;
    const stored = () => page.evaluate((key) => JSON.parse(localStorage[key]), key);
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [key, text]);

    await page.goto(`/#${new URLSearchParams({ puzzle: game.puzzle, v: "1" })}`);
    await expect(page.getByRole("grid")).toBeVisible();
    expect(shown(page)).toBe(game.puzzle);

    // Each move makes the page write what it holds, so anything that it did not read would be gone.
    await button(page, "Undo").click();
    await expect.poll(async () => (await stored()).undo.length).toBe(game.undo.length - 1);
    await button(page, "Redo").click();
    const whole = { ...game, caption: expect.any(String), savedAt: expect.any(Number) };
    await expect.poll(stored).toMatchObject(whole);
  });
}
