import { ninefold } from "../../bindings/js/test/command.js";
import {
  button,
  cell,
  expect,
  made,
  message,
  paste,
  requestNew,
  shown,
  SUDOKU,
  test,
  visit,
} from "./page.js";

/** The row, the column and the digit of each cell that the player fills. */
function moves(puzzle) {
  const solution = ninefold("solve", puzzle).trim();
  const side = Math.sqrt(solution.length);
  const all = [...solution].map((digit, index) => [
    Math.floor(index / side) + 1,
    (index % side) + 1,
    digit,
  ]);
  return all.filter((_, index) => puzzle[index] === ".");
}

for (const variant of ["killer", "jigsaw", "thermo", "samurai"]) {
  const flags = [`--variant=${variant}`, `--level=${variant === "samurai" ? "beginner" : "easy"}`];

  test(`a ${variant} is played to the end by keyboard`, async ({ page }) => {
    const puzzle = made(...flags);
    const cells = [...puzzle.split("+")[0]];
    const side = Math.sqrt(cells.length);
    await visit(page, puzzle);
    let at = cells.indexOf(".");
    // The arrows pass over what lies between the grids, and go round the edge.
    const press = async (key, next) => {
      await page.keyboard.press(key);
      do at = next(at);
      while (cells[at] === "#");
    };
    const rowOf = (index) => Math.floor(index / side);
    const right = () => press("ArrowRight", (index) => rowOf(index) * side + ((index + 1) % side));
    for (const [row, col, digit] of moves(puzzle)) {
      while (rowOf(at) < row - 1) {
        if (cells[at + side] === "#") await right();
        else await press("ArrowDown", (index) => index + side);
      }
      while (at % side !== col - 1) await right();
      await page.keyboard.press(digit);
    }
    await expect(message(page)).toHaveText("Solved. Well done!");
  });

  test.describe(() => {
    test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });
    test(`a ${variant} is played to the end by touch`, async ({ page }) => {
      const puzzle = made(...flags);
      await visit(page, puzzle);
      const keys = await Promise.all(
        [..."123456789"].map((digit) => button(page, digit).boundingBox()),
      );
      for (const [row, col, digit] of moves(puzzle)) {
        await cell(page, row, col).tap();
        await page.touchscreen.tap(keys[digit - 1].x + 10, keys[digit - 1].y + 10);
      }
      await expect(message(page)).toHaveText("Solved. Well done!");
    });
  });
}

test("every variant is generated, hinted, explained and shared", async ({ page }) => {
  test.slow();
  await visit(page, SUDOKU);
  for (const line of ninefold("variants", "--format=jsonl").trim().split("\n")) {
    const { variant, name, sizes } = JSON.parse(line);
    const size = sizes.includes(6) ? 6 : 9;
    const puzzle = made(`--variant=${variant}`, `--size=${size}`, "--level=easy");
    await requestNew(page, { kind: variant, size: `${size}x${size}`, level: "easy", seed: "page" });
    await expect.poll(() => shown(page)).toBe(puzzle);
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await page.keyboard.press("h");
    await expect(message(page)).toHaveText(ninefold("hint", puzzle, "--reveal=where"));
    await button(page, "Explain").click();
    await page.getByRole("slider").press("End");
    await button(page, "Play up to here").click();
    await expect(message(page)).toHaveText("Solved. Well done!");
  }
});

test("a pasted variant with one rule has that variant's name", async ({ page }) => {
  await visit(page, SUDOKU);
  for (const [puzzle, name] of [
    [`${SUDOKU}+cage~10~r1c3~r1c4`, "Killer Sudoku"],
    [`${SUDOKU}+cage~10~r1c3~r1c4+thermo~r2c3~r2c2`, "Sudoku variant"],
    [made("--variant=jigsaw", "--level=easy"), "Jigsaw Sudoku"],
  ]) {
    await paste(page, puzzle);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});

test("the engine states the rules, names a clash and lists a cage's combinations", async ({
  page,
}) => {
  await visit(page, SUDOKU);
  await paste(page, `${SUDOKU}+cage~10~r1c3~r1c4+thermo~r2c3~r2c2`);
  await expect(page.locator("#rules")).toContainText(
    /dashed cage.*thermometer|thermometer.*dashed cage/,
  );
  await expect(page.locator("#combinations")).toHaveText("Cage 10 in 2: 19, 28, 37, 46");
  await cell(page, 2, 3).click();
  await page.keyboard.press("7");
  await cell(page, 2, 2).click();
  await page.keyboard.press("2");
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/breaks a rule/);
  await expect(page.locator("#clashes")).toContainText("thermometer");
  await expect(message(page)).toBeEmpty();

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet")).toContainText("dashed cage");
  await expect(page.getByAltText("The puzzle")).toBeVisible();
});
