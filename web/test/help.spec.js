import { ninefold } from "../../bindings/js/test/command.js";
import {
  button,
  cell,
  expect,
  made,
  message,
  more,
  requestNew,
  SUDOKU,
  test,
  visit,
} from "./page.js";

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
  await more(page, "My pencil marks list every candidate");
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
    const { steps } = JSON.parse(
      ninefold("explain", puzzle, "--short", "--repertoire=full", "--format=jsonl"),
    );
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

/** Its next step is pointing, which removes marks and places no digit. */
const STUCK = "7823.46.1..9.16.4.614..2...9.1.25.6...86.912.4261.8...1952.738.8.79.3.1.2.3.819..";
const removal = () => JSON.parse(ninefold("hint", STUCK, "--format=jsonl")).steps[0];

async function showStep(page) {
  for (const name of ["Hint", "Which technique?", "Show the step"])
    await button(page, name).click();
  await expect(picture(page)).toBeVisible();
}

test("a mark that is removed by hand ends its hint", async ({ page }) => {
  const step = removal();
  await visit(page, STUCK);
  const toggleAll = async () => {
    for (const { row, col, digit } of step.eliminate) {
      await cell(page, row, col).click();
      await page.keyboard.press(`Shift+Digit${digit}`);
    }
  };
  await toggleAll();
  await showStep(page);
  await expect(message(page)).toContainText(step.text);
  await button(page, "Close").click();
  await toggleAll();
  await page.reload();
  await showStep(page);
  await expect(message(page)).not.toContainText(step.text);
});

test("playing a removal keeps the player's notes, which stay no mistake", async ({ page }) => {
  const step = removal();
  await visit(page, STUCK);
  const [, row, col] = /Row (\d), column (\d)/.exec(
    await page.getByRole("gridcell", { name: "empty" }).last().getAttribute("aria-label"),
  );
  await cell(page, row, col).click();
  await page.keyboard.press("Shift+Digit7");
  await showStep(page);
  await button(page, "Play this step").or(button(page, "Play up to here")).click();
  await expect(cell(page, row, col)).toHaveText("7");
  await expect(page.getByRole("gridcell", { name: "pencil marks" })).toHaveCount(
    1 + step.eliminate.length,
  );
  await expect(page.getByLabel("My pencil marks list every candidate")).not.toBeChecked();
  await page.keyboard.press("k");
  await expect(message(page)).toContainText("No mistakes");
  await showStep(page);
  await expect(message(page)).not.toContainText(step.text);
});

test("mending one mistake leaves the others flagged, and Space then takes the pencil", async ({
  page,
}) => {
  await visit(page, SUDOKU);
  for (const key of ["1", "ArrowRight", "2", "k"]) await page.keyboard.press(key);
  await expect(message(page)).toContainText("r1c3, r1c4");
  await page.keyboard.press("6");
  await expect(message(page)).toContainText("Wrong digit in r1c3.");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/mistake/);

  await button(page, "Take back").press("Enter");
  await page.keyboard.press("Space");
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Share").press("Enter");
  await page.keyboard.press("Escape");
  await expect(cell(page, 1, 4)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "false");
});

test("a double click plays a step and nothing else", async ({ page }) => {
  await visit(page, SUDOKU);
  await showStep(page);
  await button(page, "Play this step").dblclick({ position: { x: 20, y: 10 } });
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(message(page)).toBeEmpty();
});

test("what is said of a cell goes with the selection, and hides no combinations", async ({
  page,
}) => {
  await visit(page, String.raw`# 3\ 4\ / \3 . . / \4 . .`);
  for (const key of ["2", "ArrowRight", "Shift+Digit2"]) await page.keyboard.press(key);
  await expect(message(page)).toContainText("already sees");
  await expect(page.getByText("Across 3 in 2: 12")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("ArrowDown");
  await expect(message(page)).toBeEmpty();
});

test("filling in the marks keeps to a Kakuro's sums", async ({ page }) => {
  await visit(page, String.raw`# 3\ 4\ / \3 . . / \4 . .`);
  await more(page, "Fill in pencil marks");
  await expect(page.getByRole("gridcell", { name: "pencil marks" })).toHaveText([
    "12",
    "1",
    "1",
    "13",
  ]);
});

for (const [kind, technique, name] of [
  ["sudoku", "x-wing", "X-wing"],
  ["sudoku", "finned-x-wing", "finned X-wing"],
  ["killer", "innie-outie", "innie-outie"],
  ["kakuro", "naked-pair", "naked pair"],
]) {
  test(`a ${kind} offers a position in which to practise ${technique}`, async ({ page }) => {
    await visit(page, made("--size=4", "--level=easy"));
    await requestNew(page, { kind, technique, seed: "1" });
    await expect(message(page)).toContainText(`The next step here: ${name}`);
    await page.reload();
    await button(page, "Hint").click();
    await button(page, "Which technique?").click();
    await expect(message(page).locator("strong")).toHaveText(name[0].toUpperCase() + name.slice(1));
  });
}

test("a right mark that was once taken back is not lost to a played removal", async ({ page }) => {
  const [{ row, col }] = removal().eliminate;
  const digit = ninefold("solve", STUCK)[(row - 1) * 9 + col - 1];
  await visit(page, STUCK);
  await cell(page, row, col).click();
  for (const key of ["Space", digit, digit]) await page.keyboard.press(key);
  await showStep(page);
  await button(page, "Play this step").or(button(page, "Play up to here")).click();
  await expect(cell(page, row, col)).toContainText(digit);
});
