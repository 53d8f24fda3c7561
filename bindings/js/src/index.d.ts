import type * as options from "./options.js";
import type { Input, Inputs } from "./options.js";
import type * as results from "./results.js";

export type * from "./options.js";
export type * from "./results.js";

/** A Sudoku or a Kakuro, from {@link generate}, {@link read} or {@link solve}. */
export class Puzzle {
  private constructor();
  /** The line form, which `String` and `JSON.stringify` give too. */
  readonly line: string;
  /** The player's work, a record's other fields, or where a generated puzzle came from. */
  readonly fields: results.Fields;
  /** For a generated puzzle, the seed of its run. */
  get seed(): string | undefined;
  /** For a generated puzzle, its number in the run. */
  get index(): number | undefined;
  /** Sudoku or Kakuro. */
  get kind(): results.Kind;
  /** A number for a Sudoku; rows and columns, as in `"10x10"`, for a Kakuro. */
  get size(): number | string;
  /** How many digits are given. */
  get clues(): number;
  /** Worked out on first use, as by {@link solve}. */
  get solution(): Puzzle;
  /** Worked out on first use, as by {@link rate}. */
  get level(): results.Level;
  /** A Sudoku's Sudoku Explainer rating, worked out on first use. */
  get rating(): results.Grade["rating"];
  /** The hardest technique that it needs, worked out on first use. */
  get technique(): string | null;
  toString(): string;
  toJSON(): string;
}

/** What every function throws. */
export class NinefoldError extends Error {
  /** The status that the command would report. */
  status: results.Status;
  /** The command's record, with what was learnt, where the failure concerns one puzzle. */
  partial: (Partial<results.Explanation> & { position?: string }) | undefined;
}
/** The input cannot be read, an option is wrong, or the request is impossible. */
export class InvalidInput extends NinefoldError {}
/** The puzzle has no solution. */
export class NoSolution extends NinefoldError {}
/** The puzzle has several solutions. */
export class MultipleSolutions extends NinefoldError {}
/** The chosen rules do not finish the puzzle. */
export class Stuck extends NinefoldError {
  /** How far they got, in line form. */
  get position(): string | undefined;
}
/** The work budget ran out. Try again with a larger `budget`. */
export class OutOfBudget extends NinefoldError {
  /** The puzzles that {@link generate} had made by then. */
  made: Puzzle[];
}

/** For each puzzle of a batch, its result or what the single call would have thrown. */
export type Batch<Item> = (Item | NinefoldError)[];

/**
 * Makes `count` puzzles. A seed gives the same ones as in the command and in Python.
 * @example
 * generate(2, { level: "hard", seed: 7 }).map((each) => each.level); // ["hard", "hard"]
 */
export function generate(count?: number, options?: options.GenerateOptions): Puzzle[];
/** Makes a list of one puzzle. */
export function generate(options: options.GenerateOptions): Puzzle[];

/**
 * The solution, once it is proved to be the only one.
 * @example
 * solve(".1.....23.....3.").line; // "2143431234211234"
 */
export function solve(puzzle: Input, options?: options.SolveOptions): Puzzle;
/** Every solution, up to `limit`. */
export function solve(puzzle: Input, options: options.AllSolutionsOptions): Puzzle[];
/**
 * Whether there is one solution, none or several, and why. None of the three throws.
 * @example
 * check(".".repeat(16)).status; // "multiple"
 */
export function check(puzzle: Input, options?: options.CheckOptions): results.Check;
/**
 * The number of solutions, or `limit` if there are at least that many.
 * @example
 * count(".".repeat(16)); // 288
 */
export function count(puzzle: Input, options?: options.CountOptions): number;
/**
 * The level, the hardest technique, and a Sudoku's ratings.
 * @example
 * rate(".1.....23.....3.").level; // "easy"
 */
export function rate(puzzle: Input, options?: options.RateOptions): results.Grade;
/**
 * Every step from the player's position to the solution.
 * @example
 * explain(".1.....23.....3.").steps.length; // 12
 */
export function explain(
  puzzle: Input,
  options?: options.ExplainOptions & options.PlayerOptions,
): results.Explanation;
/**
 * The player's mistakes, or else the easiest next step.
 * @example
 * hint(".1.....23.....3.", { entries: "4..............." }).mistakes[0].kind; // "wrong-entry"
 */
export function hint(
  puzzle: Input,
  options?: options.HintOptions & options.PlayerOptions,
): results.Hint;
/**
 * Marks an answer. A wrong one does not throw.
 * @example
 * verify(".1.....23.....3.", "2143431234211234").verdict; // "correct"
 */
export function verify(
  puzzle: Input,
  entries?: options.PlayerOptions["entries"],
  options?: options.VerifyOptions,
): results.Verification;
/**
 * The one form that all morphs of a puzzle share, for a Kakuro or a Sudoku of size 4, 6 or 9.
 * @example
 * canonical(".".repeat(16)).automorphisms; // 128
 */
export function canonical(puzzle: Input, options?: options.CanonicalOptions): results.Canonical;
/**
 * Random equivalents. The player's work, and a solution among the fields, are changed with each.
 * @example
 * morph(".1.....23.....3.", { count: 2 }).map((each) => each.clues); // [4, 4]
 */
export function morph(puzzle: Input, options?: options.MorphOptions): Puzzle[];

/**
 * {@link solve} for many puzzles, which go through the vector lanes together.
 * @example
 * solveAll([".1.....23.....3.", "1"]).map((each) => each instanceof Error); // [false, true]
 */
export function solveAll(puzzles: Inputs, options?: options.SolveOptions): Batch<Puzzle>;
/** Every solution of each puzzle, up to `limit`. */
export function solveAll(puzzles: Inputs, options: options.AllSolutionsOptions): Batch<Puzzle[]>;
/**
 * {@link check} for many puzzles.
 * @example
 * checkAll([".1.....23.....3.", ".".repeat(16)]).map((each) => each.status); // ["unique", "multiple"]
 */
export function checkAll(puzzles: Inputs, options?: options.CheckOptions): Batch<results.Check>;
/**
 * {@link count} for many puzzles.
 * @example
 * countAll([".1.....23.....3.", ".".repeat(16)], { limit: 100 }); // [1, 100]
 */
export function countAll(puzzles: Inputs, options?: options.CountOptions): Batch<number>;
/**
 * {@link rate} for many puzzles.
 * @example
 * rateAll([".1.....23.....3."])[0].level; // "easy"
 */
export function rateAll(puzzles: Inputs, options?: options.RateOptions): Batch<results.Grade>;
/**
 * {@link explain} for many puzzles.
 * @example
 * explainAll([".1.....23.....3."])[0].solution; // "2143431234211234"
 */
export function explainAll(
  puzzles: Inputs,
  options?: options.ExplainOptions,
): Batch<results.Explanation>;
/**
 * {@link hint} for many puzzles.
 * @example
 * hintAll([{ puzzle: ".1.....23.....3.", entries: "2143431234211234" }])[0].steps; // []
 */
export function hintAll(puzzles: Inputs, options?: options.HintOptions): Batch<results.Hint>;
/**
 * {@link verify} for many records, each with its `puzzle` and `entries`.
 * @example
 * verifyAll([{ puzzle: ".1.....23.....3.", entries: "2143............" }])[0].empty; // 9
 */
export function verifyAll(
  puzzles: Inputs,
  options?: options.VerifyOptions,
): Batch<results.Verification>;
/**
 * {@link canonical} for many puzzles.
 * @example
 * canonicalAll([".1.....23.....3."], { split: [100, 0] })[0].split; // "train"
 */
export function canonicalAll(
  puzzles: Inputs,
  options?: options.CanonicalOptions,
): Batch<results.Canonical>;
/**
 * {@link morph} for many puzzles.
 * @example
 * morphAll([".1.....23.....3."], { count: 3 })[0].length; // 3
 */
export function morphAll(puzzles: Inputs, options?: options.MorphOptions): Batch<Puzzle[]>;

/**
 * Every puzzle in `text`, in any format. The player's work and further fields stay with each.
 * @example
 * read("id,puzzle\na,.1.....23.....3.")[0].fields; // { id: "a" }
 */
export function read(text: Input, options?: options.ReadOptions): Puzzle[];
/**
 * The text of a file in `format` that holds every puzzle of the input.
 * @example
 * convert([[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]]); // ".1.....23.....3.\n"
 */
export function convert(
  puzzles: Input | Puzzle[],
  format?: string,
  options?: options.ConvertOptions,
): string;
/**
 * The sets of digits that can fill a Kakuro's run.
 * @example
 * sums(10, 3, { with: 1, without: 2 }); // [[1, 3, 6], [1, 4, 5]]
 */
export function sums(sum: number, length: number, options?: options.SumsOptions): number[][];
/**
 * The techniques in the teaching order, or one technique with a worked example.
 * @example
 * techniques("sudoku")[0].technique; // "last-cell"
 */
export function techniques(
  kindOrName?: string,
  options?: options.TechniquesOptions,
): results.Lesson[];
/**
 * What `generate` takes as its `variant`.
 * @example
 * variants()[0].variant; // "diagonal"
 */
export function variants(options?: options.LanguageOptions): results.Variant[];
/**
 * The Fluent file of a built-in language, from which a translation for `lang` starts.
 * @example
 * language("de").includes("row = Zeile { $number }"); // true
 */
export function language(tag?: "en" | "ru" | "de"): string;

/**
 * The cells, houses and runs of a position, for an app that shows it in its own way.
 * @example
 * describe(".1.....23.....3.").clues.slice(0, 4); // [0, 1, 0, 0]
 */
export function describe(
  puzzle: Input,
  options?: options.PlayerOptions & options.LanguageOptions,
): results.Description;
/**
 * The position as SVG, drawn as in the books.
 * @example
 * draw(".1.....23.....3.", { style: "light" }).startsWith("<svg"); // true
 */
export function draw(puzzle: Input, options?: options.DrawOptions): string;
/**
 * The steps of {@link explain}, each able to draw itself.
 * @example
 * drawSteps(".1.....23.....3.").length; // 12
 */
export function drawSteps(
  puzzle: Input,
  options?: options.DrawOptions & Omit<options.ExplainOptions, "compact">,
): results.DrawnStep[];
/**
 * The steps of {@link hint}, each able to draw itself; none while the position has mistakes.
 * @example
 * drawHint(".1.....23.....3.")[0].svg().startsWith("<svg"); // true
 */
export function drawHint(
  puzzle: Input,
  options?: options.DrawOptions & options.RuleOptions,
): results.DrawnStep[];

/**
 * Generates and typesets a book. The first call loads a second module, which has the fonts.
 * @example
 * (await book({ sections: "sudoku:easy:2", firstNumber: 7 })).puzzles[1].fields.number; // 8
 */
export function book(options?: options.BookOptions): Promise<results.Book>;
