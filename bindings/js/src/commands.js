// The commands that take puzzles, and those that take none.

import { checked, inputText, seedText } from "./arguments.js";
import {
  ask,
  askAll,
  askAllForMany,
  askForMany,
  recordOrError,
  prepare,
  records,
  run,
} from "./engine.js";
import { engineError } from "./errors.js";
import { puzzleOf, solutionOf } from "./puzzle.js";

/** @import * as api from "./index.js" */

const countOf = (/** @type {{ count: number }} */ record) => record.count;

/**
 * The puzzle of a record, without the fields that the engine wrote.
 * @param {{ puzzle: string } & Record<string, unknown>} record
 * @param {string[]} further
 */
function givenPuzzle(record, ...further) {
  // A variant's record repeats the rules of its line as fields.
  const spelt = record.puzzle.includes("+")
    ? ["rows", "cols", "grids", "regions", "givens", "constraints"]
    : [];
  for (const name of ["kind", "size", "status", ...spelt, ...further]) delete record[name];
  return puzzleOf(record);
}

const morphOf = (/** @type {{ puzzle: string }} */ record) => givenPuzzle(record, "number");
const seeded = (/** @type {api.MorphOptions} */ options = {}) => ({
  ...checked(options),
  seed: seedText(checked(options).seed),
});

/**
 * @param {api.Input} puzzle
 * @param {api.SolveOptions | api.AllSolutionsOptions} [options]
 */
export const solve = (puzzle, options) =>
  options?.all
    ? askForMany("solve --all", puzzle, options).map(solutionOf)
    : solutionOf(ask("solve", puzzle, options));
/** @type {typeof api.check} */
export const check = (puzzle, options) => ask("check", puzzle, options);
/** @type {typeof api.count} */
export const count = (puzzle, options) => countOf(ask("count", puzzle, options));
/** @type {typeof api.rate} */
export const rate = (puzzle, options) => ask("rate", puzzle, options);
/** @type {typeof api.explain} */
export const explain = (puzzle, options) => ask("explain", puzzle, options);
/** @type {typeof api.hint} */
export const hint = (puzzle, options) => ask("hint", puzzle, options);
/** @type {typeof api.verify} */
export const verify = (puzzle, entries, options = {}) =>
  ask("verify", puzzle, { entries, ...checked(options) });
/** @type {typeof api.canonical} */
export const canonical = (puzzle, options) => ask("canonical", puzzle, options);
/** @type {typeof api.morph} */
export const morph = (puzzle, options) => askForMany("morph", puzzle, seeded(options)).map(morphOf);

/**
 * @param {api.Inputs} puzzles
 * @param {api.SolveOptions | api.AllSolutionsOptions} [options]
 */
export const solveAll = (puzzles, options) =>
  options?.all
    ? askAllForMany("solve --all", puzzles, options, solutionOf)
    : askAll("solve", puzzles, options, solutionOf);
/** @type {typeof api.checkAll} */
export const checkAll = (puzzles, options) => askAll("check", puzzles, options);
/** @type {typeof api.countAll} */
export const countAll = (puzzles, options) => askAll("count", puzzles, options, countOf);
/** @type {typeof api.rateAll} */
export const rateAll = (puzzles, options) => askAll("rate", puzzles, options);
/** @type {typeof api.explainAll} */
export const explainAll = (puzzles, options) => askAll("explain", puzzles, options);
/** @type {typeof api.hintAll} */
export const hintAll = (puzzles, options) => askAll("hint", puzzles, options);
/** @type {typeof api.verifyAll} */
export const verifyAll = (puzzles, options) => askAll("verify", puzzles, options);
/** @type {typeof api.canonicalAll} */
export const canonicalAll = (puzzles, options) => askAll("canonical", puzzles, options);
/** @type {typeof api.morphAll} */
export const morphAll = (puzzles, options) =>
  askAllForMany("morph", puzzles, seeded(options), morphOf);

/** @type {typeof api.convert} */
export const convert = (puzzles, format = "line", options = {}) => {
  const { warn = console.warn, ...reading } = checked(options);
  const [text, ready] = prepare(puzzles, reading);
  const output = run("convert", { ...ready, format }, text);
  if (output.failure !== null) throw engineError("invalid", output.failure);
  output.notes.forEach((note) => warn(note));
  return output.text;
};

/** @type {typeof api.read} */
export const read = (text, options = {}) =>
  records("convert", options, inputText(text)).map((record) => {
    if (record.status === "invalid") throw recordOrError("convert", record);
    return givenPuzzle(record);
  });

/** @type {typeof api.sums} */
export const sums = (sum, length, options = {}) =>
  records("sums", { ...checked(options), sum, length }).map((record) => record.digits);

/** @type {typeof api.techniques} */
export const techniques = (kind, options = {}) =>
  records("techniques", { ...checked(options), kind });

/** @type {typeof api.variants} */
export const variants = (options = {}) => records("variants", checked(options));

/** @type {typeof api.language} */
export const language = (tag = "en") => run("language", { lang: tag }).text;
