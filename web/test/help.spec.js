import { ninefold } from "../../bindings/js/test/command.js";
import { button, cell, expect, message, SUDOKU, test, visit } from "./page.js";

/** @param {import("@playwright/test").Page} page */
const picture = (page) => page.getByAltText("The step, drawn on the board");

test("a hint comes by degrees, and is the command's", async ({ page }) => {
  const [step] = JSON.parse(ninefold("hint", SUDOKU, "--format=jsonl")).steps;
  const [{ row, col, digit }] = step.place;
  const technique = new RegExp(step.technique.replaceAll("-", "."), "i");
  await visit(page, SUDOKU);

  await button(page, "Hint").click();
  await expect(message(page)).toHaveText(ninefold("hint", SUDOKU, "--reveal=where"));
  await expect(cell(page, row, col)).toHaveAccessibleName(/empty, look here/);
  await button(page, "Which technique?").click();
  await expect(message(page)).toContainText(technique);
  await expect(message(page)).not.toContainText(step.text);
  await page.keyboard.press("h");
  await expect(message(page)).toContainText(step.text);
  await expect(picture(page)).toBeVisible();

  await button(page, "Play this step").click();
  await expect(picture(page)).toBeHidden();
  await expect(cell(page, row, col)).toHaveText(String(digit));
});

test("a check finds wrong digits, and wrong marks only where they count", async ({ page }) => {
  await visit(page, SUDOKU);
  await page.keyboard.press("Shift+Digit1");
  await button(page, "Check").click();
  await expect(message(page)).toHaveText("No mistakes so far. 51 cells to go.");

  await cell(page, 1, 4).click();
  await page.keyboard.press("2");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("My pencil marks list every candidate").check();
  await button(page, "Check").click();
  await expect(message(page)).toContainText(
    "Wrong digit in r1c4. The right pencil mark is missing in r1c3.",
  );
  await expect(message(page)).toBeInViewport({ ratio: 1 });
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/2, mistake/);

  await button(page, "Take back").click();
  await button(page, "Check").click();
  await expect(message(page)).toHaveText("No mistakes so far. 51 cells to go.");
});

for (const request of [
  ["sudoku", "--level=expert"],
  ["kakuro", "--level=hard"],
]) {
  test(`the explanation of a ${request[0]} is stepped through, and solves it`, async ({ page }) => {
    const puzzle = ninefold("generate", ...request, "--seed=steps").trim();
    /** @type {{ steps: { text: string, place: unknown[] }[] }} */
    const { steps } = JSON.parse(ninefold("explain", puzzle, "--format=jsonl"));
    await visit(page, puzzle);
    await button(page, "Explain").click();
    await expect(message(page)).toContainText(`Step 1 of ${steps.length}`);
    const first = await picture(page).getAttribute("src");
    await page.keyboard.press("ArrowRight");
    await expect(message(page)).toContainText(steps[1].text);
    expect(await picture(page).getAttribute("src")).not.toBe(first);

    // Stopping at an elimination leaves its result in the pencil marks.
    const elimination = steps.findIndex((step) => step.place.length === 0);
    await page.getByRole("slider").fill(String(elimination));
    await expect(message(page)).toContainText(steps[elimination].text);
    await button(page, "Play up to here").click();
    await expect(page.getByRole("gridcell", { name: "pencil marks" }).first()).toBeVisible();

    await button(page, "Explain").click();
    await page.getByRole("slider").press("End");
    await button(page, "Play up to here").click();
    await expect(message(page)).toHaveText("Solved. Well done!");
  });
}
