// A program written against release 0.1. THIS FILE IS NEVER EDITED.
//
// If it stops passing, or passing tsc, so does someone's program: mend the package.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as ninefold from "ninefold";

const SMALL = ".1.....23.....3.";
const SOLVED = "2143431234211234";
const OPEN = ".".repeat(16);
const CLASH = "11".padEnd(16, ".");
const WRONG = "4".padEnd(16, ".");
const HARD = "...8..6.7..5.6..4...4..7.1..8......21..6.2..87......6..6.3..2...5..7.3..3.7..8...";
const KAKURO = "# 3\\ 4\\ / \\3 . . / \\4 . .";
const FLAT = [0, 1, 0, 0, 0, 0, 0, 2, 3, 0, 0, 0, 0, 0, 3, 0];

/**
 * Asserts that `found` has the `expected` fields, beside any others.
 * @template {object} Found
 * @param {Found} found
 * @param {Partial<Found>} expected
 */
function has(found, expected) {
  for (const [name, value] of Object.entries(expected)) {
    assert.deepEqual(Reflect.get(found, name), value, name);
  }
}

test("0.1: every form of a puzzle", () => {
  const rows = [0, 4, 8, 12].map((start) => FLAT.slice(start, start + 4));
  const forms = [SMALL, FLAT, rows, Uint8Array.from(FLAT), { puzzle: SMALL }];
  for (const form of [...forms, ...ninefold.read(SMALL)]) {
    assert.equal(ninefold.solve(form).line, SOLVED);
  }
});

test("0.1: a puzzle's members", () => {
  const [puzzle] = ninefold.read(HARD);
  assert.ok(puzzle instanceof ninefold.Puzzle);
  has(puzzle, { line: HARD, kind: "sudoku", size: 9, clues: 26, seed: undefined });
  has(puzzle, { level: "hard", rating: 2.6, technique: "pointing" });
  assert.deepEqual([String(puzzle), JSON.stringify(puzzle)], [HARD, `"${HARD}"`]);
  assert.equal(puzzle.solution.clues, 81);
  has(ninefold.solve(KAKURO), { kind: "kakuro", size: "3x3", clues: 4 });
});

test("0.1: generate", () => {
  const one = (/** @type {ninefold.GenerateOptions} */ options) => ninefold.generate(options)[0];
  assert.equal(
    one({ level: "hard", symmetry: "rotate180", seed: 1 }).line,
    ".......8...9.6..42...392.1.5.4....9.....7.....9....3.5.1.937...97..2.4...2.......",
  );
  /** @type {ninefold.GenerateOptions} */
  const small = { kind: "sudoku", seed: "7", size: 6, level: "any", budget: 2 };
  const run = ninefold.generate(3, small);
  has(run[2], { seed: "7", index: 2, size: 6, line: one({ ...small, seed: 7n, skip: 2 }).line });
  assert.equal(run[0].fields.generator, 1);
  assert.notEqual(one({ ...small, exclude: run }).line, run[0].line);
  assert.equal(one({ ...small, extraClues: 2 }).clues, run[0].clues + 2);
  assert.equal(one({ seed: 1, rating: [4.2, 4.2] }).rating, 4.2);
  assert.ok(one({ seed: 1, clues: [null, 24] }).clues <= 24);
  assert.equal(one({ seed: 1, technique: "x-wing" }).technique, "x-wing");
  const rules = ["last-cell", "naked-single"];
  assert.equal(ninefold.solve(one({ seed: 1, fill: "shuffle", rules }), { rules }).clues, 81);

  const layout = one({ kind: "kakuro", size: [6, 8], level: "easy", seed: 1 });
  has(one({ kind: "kakuro", layout, level: "easy", seed: 2 }), { size: "6x8", level: "easy" });
});

test("0.1: check, count and rate", () => {
  const check = ninefold.check(SOLVED, { minimal: true });
  has(check, { kind: "sudoku", size: 4, status: "unique", solution: SOLVED, minimal: false });
  has((check.spare ?? [])[0], { row: 1, col: 1, digit: 2 });
  has(ninefold.check(CLASH), { status: "none", puzzle: CLASH });
  assert.equal(typeof ninefold.check(OPEN).reason, "string");
  assert.equal(ninefold.solve(OPEN, { first: true }).clues, 16);
  assert.deepEqual([ninefold.count(OPEN), ninefold.count(OPEN, { limit: 5 })], [288, 5]);
  const grade = ninefold.rate(HARD, { budget: 2 });
  has(grade, { level: "hard", technique: "pointing", rating: 2.6, ep: 1.2, ed: 1.2 });
});

test("0.1: explain", () => {
  const [puzzle] = ninefold.generate({ seed: 7, technique: "xy-chain" });
  const [told, solution] = [ninefold.explain(puzzle), puzzle.solution.line];
  has(told, { solution, level: puzzle.level, rating: puzzle.rating, technique: "xy-chain" });
  const cells = [...puzzle.line];
  const index = (/** @type {ninefold.Cell} */ { row, col }) => row * 9 + col - 10;
  for (const step of told.steps) {
    assert.ok(step.text && step.eliminate.every((it) => solution[index(it)] !== `${it.digit}`));
    for (const it of step.place) cells[index(it)] = `${it.digit}`;
  }
  assert.equal(cells.join(""), solution);

  const houses = told.steps.flatMap((step) => step.houses);
  assert.ok(houses.some((house) => house.kind === "box" && house.number >= 1));
  const [chain] = told.steps.filter((step) => step.technique === "xy-chain");
  const [{ from, to }] = chain.links.filter((link) => link.strong);
  assert.ok(chain.notation && to.length > 0 && chain.cells.map(index).includes(index(from[0])));
  assert.equal(ninefold.explain(SMALL, { compact: true }).steps[0].text, undefined);
});

test("0.1: hint and verify", () => {
  const { mistakes } = ninefold.hint(SMALL, { entries: WRONG });
  has(mistakes[0], { row: 1, col: 1, digit: 4, kind: "wrong-entry" });
  const marks = FLAT.map((_, cell) => (cell === 0 ? [4] : []));
  assert.equal(ninefold.hint(SMALL, { marks }).mistakes[0].kind, "removed-mark");
  const { steps } = ninefold.hint(SMALL, { marks, ignoreMarks: true });
  assert.ok(steps.some((step) => step.place.length > 0));
  assert.equal(ninefold.hint(SMALL, { reveal: "where" }).steps[0].technique, null);

  has(ninefold.verify(SMALL, SOLVED), { verdict: "correct", empty: 0, mistakes: [] });
  has(ninefold.verify(SMALL, "2143............"), { verdict: "incomplete", empty: 9 });
  assert.equal(ninefold.verify({ puzzle: SMALL, entries: WRONG }).verdict, "wrong");
});

test("0.1: batches", () => {
  const { Puzzle, MultipleSolutions, NoSolution, InvalidInput } = ninefold;
  assert.deepEqual(
    ninefold.solveAll([SMALL, OPEN, CLASH, "123"]).map((each) => each.constructor),
    [Puzzle, MultipleSolutions, NoSolution, InvalidInput],
  );
  assert.deepEqual(ninefold.countAll(`${SMALL}\n${OPEN}\n`, { limit: 100 }), [1, 100]);
  assert.deepEqual(ninefold.checkAll(new Set([SMALL])), [ninefold.check(SMALL)]);
  assert.deepEqual(ninefold.rateAll([HARD, KAKURO]), [ninefold.rate(HARD), ninefold.rate(KAKURO)]);
  assert.deepEqual(ninefold.explainAll([SMALL]), [ninefold.explain(SMALL)]);
  assert.deepEqual(ninefold.hintAll([SMALL]), [ninefold.hint(SMALL)]);
  const answer = { puzzle: SMALL, entries: SOLVED };
  assert.deepEqual(ninefold.verifyAll([answer]), [ninefold.verify(SMALL, SOLVED)]);
});

test("0.1: errors", () => {
  /**
   * @template {ninefold.NinefoldError} Thrown
   * @param {new () => Thrown} Class
   * @param {() => unknown} call
   */
  function thrown(Class, call) {
    try {
      call();
    } catch (error) {
      assert.ok(error instanceof ninefold.NinefoldError && error instanceof Class);
      return error;
    }
    assert.fail(`no ${Class.name}`);
  }
  const impossible = () => ninefold.generate({ level: "easy", technique: "swordfish" });
  has(thrown(ninefold.InvalidInput, impossible), { status: "invalid", name: "InvalidInput" });
  assert.equal(thrown(ninefold.NoSolution, () => ninefold.solve(CLASH)).status, "none");
  assert.equal(thrown(ninefold.MultipleSolutions, () => ninefold.rate(OPEN)).status, "multiple");
  const stuck = thrown(ninefold.Stuck, () => ninefold.explain(HARD, { rules: ["last-cell"] }));
  assert.deepEqual([stuck.status, stuck.position, stuck.partial?.puzzle], ["stuck", HARD, HARD]);
  const tooRare = () => ninefold.generate({ seed: 1, clues: 17, budget: 0.001 });
  has(thrown(ninefold.OutOfBudget, tooRare), { status: "unknown", made: [] });
});

test("0.1: formats and lists", () => {
  const table = `id,quiz\na,${SMALL}\n`;
  has(ninefold.read(table, { from: "csv", column: "quiz" })[0].fields, { id: "a" });
  const answered = `puzzle,answer\n${SMALL},${SOLVED}\n`;
  has(ninefold.verify(answered, undefined, { entriesColumn: "answer" }), { verdict: "correct" });
  assert.equal(ninefold.describe("P".padEnd(256, "."), { alphabet: "a-p" }).clues[0], 16);
  assert.equal(ninefold.convert(FLAT), `${SMALL}\n`);
  assert.equal(ninefold.read(ninefold.convert(KAKURO, "puzz-link"))[0].line, KAKURO);
  /** @type {string[]} */
  const warnings = [];
  const entries = "9".padEnd(81, ".");
  ninefold.convert(HARD, "sdm", { entries, warn: (message) => warnings.push(message) });
  assert.ok(warnings.length > 0);

  assert.equal(
    JSON.stringify(ninefold.sums(10, 3, { with: 1, without: [2] })),
    "[[1,3,6],[1,4,5]]",
  );
  const [lesson] = ninefold.techniques("sudoku").filter((each) => each.technique === "x-wing");
  assert.deepEqual(
    [lesson.kind, lesson.levels, typeof lesson.summary],
    ["sudoku", ["hard"], "string"],
  );
});

test("0.1: showing a puzzle", () => {
  const board = ninefold.describe(KAKURO);
  has(board, { kind: "kakuro", puzzle: KAKURO, rows: 3, cols: 3, digits: 9 });
  assert.deepEqual(board.clues, [null, null, null, null, 0, 0, null, 0, 0]);
  const [run] = board.regions.filter(({ kind, sum }) => kind === "down" && sum === 4);
  assert.deepEqual(run.cells, [5, 8]);
  const marks = FLAT.map((_, cell) => (cell === 2 ? [2, 4] : []));
  const played = ninefold.describe(SMALL, { entries: WRONG, marks });
  assert.deepEqual([played.clues, played.entries[0], played.marks[2]], [FLAT, 4, [2, 4]]);

  const picture = ninefold.draw(SMALL, { style: "light", coordinates: true });
  assert.ok(picture.startsWith("<svg") && picture !== ninefold.draw(SMALL));
  assert.equal(ninefold.drawSteps(SMALL).flatMap((step) => step.place).length, 12);
  assert.ok(ninefold.drawHint(KAKURO)[0].svg().startsWith("<svg"));
});

test("0.1: book", async () => {
  const { pdf, puzzles, seed, notes } = await ninefold.book({
    sections: ["sudoku:easy:2"],
    puzzles: [HARD],
    seed: 7,
    symmetry: "mirror",
    exclude: [SMALL],
    title: "Title",
    author: "Author",
    frontMatter: "All rights reserved.",
    page: "a4",
    perPage: 1,
    largePrint: true,
    style: "light",
    firstNumber: 7,
    bookmarks: true,
  });
  assert.equal(new TextDecoder().decode(pdf.subarray(0, 5)), "%PDF-");
  assert.deepEqual([seed, Array.isArray(notes), puzzles[2].line], ["7", true, HARD]);
  assert.deepEqual([puzzles[2].fields.number, typeof puzzles[2].fields.page], [9, "number"]);
});
