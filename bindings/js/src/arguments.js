// From a caller's values to the text and JSON that the engine takes.

import { InvalidInput } from "./errors.js";

/** @import * as api from "./index.js" */

/**
 * @param {unknown} value
 * @returns {value is Iterable<unknown>}
 */
export function isList(value) {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/**
 * JSON, with any iterable as an array.
 * @param {unknown} root
 */
export function toJson(root) {
  return JSON.stringify(root, (name, value) => {
    // JSON would make null of these, which stands for a default or an empty cell.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new InvalidInput(`${name}: ${value} is not a finite number`);
    }
    if (typeof value === "bigint" || typeof value === "function") {
      throw new InvalidInput(`${name}: a ${typeof value} is not accepted here`);
    }
    return isList(value) && !Array.isArray(value) ? [...value] : value;
  });
}

/**
 * @template {object} Options
 * @param {Options} options
 */
export function checked(options) {
  if (typeof options !== "object" || isList(options)) {
    throw new InvalidInput("options go in an object, as in { budget: 10 }");
  }
  return options ?? {};
}

/**
 * Known by its shape, since one that comes from a worker has lost its class.
 * @param {unknown} value
 * @returns {value is api.Puzzle}
 */
function isPuzzle(value) {
  return typeof value === "object" && value !== null && "line" in value && !("puzzle" in value);
}

/**
 * `options`, but for a Puzzle without those on how to read text: the engine wrote its line itself.
 * @template {object} Options
 * @param {unknown} input one puzzle, or an array of them
 * @param {Options} options
 * @returns {Options}
 */
export function fittingOptions(input, options) {
  if (!arePuzzles(input)) return checked(options);
  return { ...checked(options), from: null, column: null, entriesColumn: null, alphabet: null };
}

/** @param {unknown} input */
function arePuzzles(input) {
  return Array.isArray(input) ? input.length > 0 && input.every(isPuzzle) : isPuzzle(input);
}

/** @param {api.Input} input */
function asRecord(input) {
  if (isPuzzle(input)) return { puzzle: input.line, ...input.fields };
  const isRecord =
    typeof input === "object" && input !== null && ("puzzle" in input || "givens" in input);
  return isRecord ? input : { puzzle: input ?? null };
}

/** @param {api.Input | api.Puzzle[]} input */
export function inputText(input) {
  if (typeof input === "string") return input;
  if (typeof input !== "object" || input === null) {
    throw new InvalidInput(`a puzzle is text, a Puzzle, rows of numbers or a record, not ${input}`);
  }
  return arePuzzles(input) ? inputLines([input].flat()) : toJson(input);
}

/**
 * A JSON line for each input, so that each gets exactly one answer whatever it holds.
 * @param {Iterable<api.Input>} inputs
 */
export function inputLines(inputs) {
  return Array.from(inputs, (input) => toJson(asRecord(input))).join("\n");
}

/**
 * The seed as text; a fresh one if there is none.
 * @param {unknown} seed
 */
export function seedText(seed) {
  seed ??= crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  // A Date's text, for one, would depend on the time zone.
  if (typeof seed === "object" || Number.isNaN(seed))
    throw new InvalidInput(`seed: ${seed} is neither text nor a number`);
  return String(seed);
}
