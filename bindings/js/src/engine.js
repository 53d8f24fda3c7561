// Running a command, and telling its answers from its failures. A `command` may have a flag, as in
// "solve --all", which decides what counts as a failure.

import * as wasm from "../wasm/engine.js";
import { checked, fittingOptions, inputLines, inputText, isList, toJson } from "./arguments.js";
import { engineError, InvalidInput, NinefoldError } from "./errors.js";

/** @import * as api from "./index.js" */

/** A record of any command; index.d.ts has the fields of each. @typedef {any} Answer */

/**
 * @typedef {object} Output
 * @property {string} text
 * @property {string[]} notes
 * @property {string | null} failure why some input was refused, or why `generate` stopped short
 * @property {number} generator its version
 * @property {api.Repertoire | null} repertoire the one that the options of `generate` imply
 */

/**
 * @param {string} command
 * @param {object} options
 * @param {string} [text]
 * @returns {Output}
 */
export function run(command, options, text = "") {
  return JSON.parse(wasm.run(command, toJson(options), text));
}

/** @param {string} output */
export function lines(output) {
  return output.split("\n").slice(0, -1);
}

/**
 * @param {string} command
 * @param {object} options
 * @param {string} [text]
 * @returns {Answer[]}
 */
export function records(command, options, text) {
  const output = run(command.split(" ")[0], { ...checked(options), format: "jsonl" }, text);
  if (/** @type {api.VerifyOptions} */ (options)?.summary) console.warn(output.notes.at(-1));
  if (output.failure !== null && output.text === "") throw engineError("invalid", output.failure);
  return lines(output.text).map((line) => JSON.parse(line));
}

/**
 * The text of `input`, and `options` with the player's lists as text.
 * @param {api.Input | api.Puzzle[]} input
 * @param {api.PlayerOptions} given
 * @returns {[string, object]}
 */
export function prepare(input, given) {
  const [text, options] = [inputText(input), fittingOptions(input, given)];
  const { entries, marks, from, column, alphabet } = options;
  if (!isList(entries) && !isList(marks)) return [text, { ...options }];
  const entryList = isList(entries)
    ? Array.from(/** @type {Iterable<unknown>} */ (entries)).flat()
    : undefined;
  const markList = isList(marks) ? marks : undefined;
  const [entryText, markText] = wasm.listsAsText(
    text,
    toJson({ from, column, alphabet, entries: entryList, marks: markList }),
  );
  return [
    text,
    { ...options, entries: entryList ? entryText : entries, marks: markList ? markText : marks },
  ];
}

/**
 * The record if it holds an answer, or else its error.
 * @param {string} command
 * @param {Answer} record
 * @returns {Answer | NinefoldError}
 */
export function recordOrError(command, record) {
  const error = wasm.recordError(command, record.status, String(record.reason));
  return error ? Object.assign(error, { partial: record }) : record;
}

/**
 * The record for one puzzle.
 * @param {string} command
 * @param {api.Input} input
 * @param {api.PlayerOptions} [options]
 * @returns {Answer}
 */
export function ask(command, input, options = {}) {
  const [text, ready] = prepare(input, options);
  return onlyOne(command, records(command, ready, text));
}

/**
 * The records for one puzzle, from a command that writes several for each.
 * @param {string} command
 * @param {api.Input} input
 * @param {api.PlayerOptions} options
 * @returns {Answer[]}
 */
export function askForMany(command, input, options) {
  const [text, ready] = prepare(input, options);
  const groups = byPuzzle(records(command, ready, text));
  onlyOne(
    command,
    groups.map((group) => group.at(-1)),
  );
  return groups[0];
}

/**
 * The one answer among `answers`. Throws if there are several, or if it is an error.
 * @param {string} command
 * @param {Answer[]} answers
 */
function onlyOne(command, answers) {
  const unreadable = answers.find((record) => record.status === "invalid");
  if (answers.length !== 1 && !unreadable) {
    const [name] = command.split(" ");
    throw new InvalidInput(
      `the input holds ${answers.length} puzzles, and ${name} takes one; use ${name}All`,
    );
  }
  const answer = recordOrError(command, unreadable ?? answers[0]);
  if (answer instanceof NinefoldError) throw answer;
  return answer;
}

/**
 * The records of each puzzle, which are numbered from 1. A failure is the last of its group.
 * @param {Answer[]} answers
 */
function byPuzzle(answers) {
  /** @type {Answer[][]} */
  const groups = [];
  for (const record of answers) {
    if (record.number > 1) groups[groups.length - 1].push(record);
    else groups.push([record]);
  }
  return groups;
}

/**
 * A result or an error for each puzzle.
 * @template Result
 * @param {string} command
 * @param {api.Inputs} inputs
 * @param {object} [options]
 * @param {(record: Answer) => Result} [result]
 * @returns {(Result | NinefoldError)[]}
 */
export function askAll(command, inputs, options = {}, result = (record) => record) {
  const answers = batch(command, inputs, options).map((record) => recordOrError(command, record));
  return answers.map((answer) => (answer instanceof NinefoldError ? answer : result(answer)));
}

/**
 * Like `askAll`, from a command that writes several records for each puzzle.
 * @template Result
 * @param {string} command
 * @param {api.Inputs} inputs
 * @param {object} options
 * @param {(record: Answer) => Result} result
 * @returns {(Result[] | NinefoldError)[]}
 */
export function askAllForMany(command, inputs, options, result) {
  return byPuzzle(batch(command, inputs, options)).map((group) => {
    const last = recordOrError(command, group.at(-1));
    return last instanceof NinefoldError ? last : group.map((record) => result(record));
  });
}

/**
 * @param {string} command
 * @param {api.Inputs} inputs
 * @param {object} options
 */
function batch(command, inputs, options) {
  if (typeof inputs === "string") return records(command, options, inputs);
  if (!isList(inputs)) {
    const [name] = command.split(" ");
    throw new InvalidInput(`${name}All takes a list of puzzles, or the text of a file`);
  }
  const items = [...inputs];
  const ready = { ...fittingOptions(items, options), from: "jsonl" };
  return items.length === 0 ? [] : records(command, ready, inputLines(items));
}
