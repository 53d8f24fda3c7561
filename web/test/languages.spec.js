import { ninefold } from "../../bindings/js/test/command.js";
import * as TEXTS from "../public/texts/index.js";
import { button, expect, message, SUDOKU, test, visit } from "./page.js";

test("each language has every text, with the same blanks", () => {
  const blanks = (texts) =>
    Object.entries(texts).map(([id, text]) => [
      id,
      new Set(JSON.stringify(text).match(/\{\w+\}/g)),
    ]);
  for (const texts of Object.values(TEXTS)) expect(blanks(texts)).toEqual(blanks(TEXTS.en));
});

test.describe(() => {
  test.use({ locale: "ru-RU", viewport: { width: 375, height: 553 } });
  test("the page speaks the browser's language, or the chosen one", async ({ page }) => {
    await visit(page, SUDOKU);
    await page.keyboard.press("4");
    await button(page, "Проверить").click();
    await expect(message(page)).toHaveText("Пока ошибок нет: осталось 50 клеток.");
    expect(await page.locator("body").innerText()).not.toMatch(/\b(?!Ninefold)[a-z]{3}/i);
    await expect(button(page, "Печать")).toBeInViewport({ ratio: 1 });

    await button(page, "Ещё").click();
    await page.getByLabel("Язык").selectOption({ label: "Deutsch" });
    await button(page, "Schließen").click();
    await expect(page.getByRole("gridcell", { name: "Zeile 1, Spalte 3, 4" })).toBeVisible();
    await page.reload();
    await button(page, "Tipp").click();
    await expect(message(page)).toHaveText(
      ninefold("hint", `534${SUDOKU.slice(3)}`, "--reveal=where", "--lang=de"),
    );
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});
