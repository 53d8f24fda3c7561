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
  /** For a generated puzzle, the seed of its run. */
  readonly seed: string | undefined;
  /** For a generated puzzle, its number in the run. */
  readonly index: number | undefined;
  get kind(): results.Kind;
  /** A number for a Sudoku; rows and columns, as in `"10x10"`, for a Kakuro. */
  get size(): number | string;
  /** How many digits of a Sudoku are given. */
  get clues(): number | undefined;
  /** Worked out on first use, as by {@link solve}. */
  get solution(): Puzzle;
  /** Worked out on first use, as by {@link rate}. */
  get level(): results.Level;
  /** A Sudoku's Sudoku Explainer rating, worked out on first use. */
  get rating(): results.Rated["rating"];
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
  record: (Partial<results.Explained> & { position?: string }) | undefined;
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
export type Batch<Result> = (Result | NinefoldError)[];

/** Makes `count` puzzles. A seed gives the same ones as in the command and in Python. */
export function generate(count?: number, options?: options.GenerateOptions): Puzzle[];
/** Makes a list of one puzzle. */
export function generate(options: options.GenerateOptions): Puzzle[];

/** The solution, once it is proved to be the only one. */
export function solve(puzzle: Input, options?: options.SolveOptions): Puzzle;
/** Whether there is one solution, none or several, and why. None of the three throws. */
export function check(puzzle: Input, options?: options.CheckOptions): results.Checked;
/** The number of solutions, or `limit` if there are at least that many. */
export function count(puzzle: Input, options?: options.CountOptions): number;
/** The level, the hardest technique, and a Sudoku's ratings. */
export function rate(
  puzzle: Input,
  options?: options.ReadOptions & options.BudgetOptions,
): results.Rated;
/** Every step from the player's position to the solution. */
export function explain(
  puzzle: Input,
  options?: options.ExplainOptions & options.PlayerOptions,
): results.Explained;
/** The player's mistakes, or else the easiest next step. */
export function hint(
  puzzle: Input,
  options?: options.HintOptions & options.PlayerOptions,
): results.Hinted;
/** Marks an answer. A wrong one does not throw. */
export function verify(
  puzzle: Input,
  entries?: options.PlayerOptions["entries"],
  options?: options.RecordOptions & options.BudgetOptions,
): results.Verified;

/** {@link solve} for many puzzles, which go through the vector lanes together. */
export function solveAll(puzzles: Inputs, options?: options.SolveOptions): Batch<Puzzle>;
/** {@link check} for many puzzles. */
export function checkAll(puzzles: Inputs, options?: options.CheckOptions): Batch<results.Checked>;
/** {@link count} for many puzzles. */
export function countAll(puzzles: Inputs, options?: options.CountOptions): Batch<number>;
/** {@link rate} for many puzzles. */
export function rateAll(
  puzzles: Inputs,
  options?: options.ReadOptions & options.BudgetOptions,
): Batch<results.Rated>;
/** {@link explain} for many puzzles. */
export function explainAll(
  puzzles: Inputs,
  options?: options.ExplainOptions & options.RecordOptions,
): Batch<results.Explained>;
/** {@link hint} for many puzzles. */
export function hintAll(
  puzzles: Inputs,
  options?: options.HintOptions & options.RecordOptions,
): Batch<results.Hinted>;
/** {@link verify} for many records, each with its `puzzle` and `entries`. */
export function verifyAll(
  puzzles: Inputs,
  options?: options.RecordOptions & options.BudgetOptions,
): Batch<results.Verified>;

/** The clues of every puzzle in `text`, which may be in any format. */
export function read(text: Input, options?: options.ReadOptions): Puzzle[];
/** The text of a file in `format` that holds every puzzle of the input. */
export function convert(puzzles: Input, format?: string, options?: options.ConvertOptions): string;
/** The sets of digits that can fill a Kakuro's run. */
export function sums(sum: number, length: number, options?: options.SumsOptions): number[][];
/** The techniques, in the teaching order. */
export function techniques(kind?: results.Kind): results.Lesson[];

/** The cells, houses and runs of a position, for an app that shows it in its own way. */
export function describe(puzzle: Input, options?: options.PlayerOptions): results.Description;
/** The position as SVG, drawn as in the books. */
export function draw(puzzle: Input, options?: options.DrawOptions): string;
/** The steps of {@link explain}, each able to draw itself. */
export function drawSteps(
  puzzle: Input,
  options?: options.DrawOptions & options.RuleOptions,
): results.DrawnStep[];
/** The steps of {@link hint}, each able to draw itself; none while the position has mistakes. */
export function drawHint(
  puzzle: Input,
  options?: options.DrawOptions & options.BudgetOptions,
): results.DrawnStep[];

/** Generates and typesets a book. The first call loads a second module, which has the fonts. */
export function book(options?: options.BookOptions): Promise<results.Book>;
