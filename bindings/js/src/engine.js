// Running a command, and telling its answers from its failures.

import * as wasm from "../wasm/engine.js";
import {
  checked,
  fittingOptions,
  inputLines,
  inputText,
  isList,
  optionsJson,
} from "./arguments.js";
import { engineError, InvalidInput, NinefoldError } from "./errors.js";

/** @import * as api from "./index.js" */

/** A record of any command; index.d.ts has the fields of each. @typedef {any} Answer */

/**
 * @param {string} command
 * @param {object} options
 * @param {string} [text]
 * @returns {{ text: string, notes: string[], failure: string | null }}
 */
export function run(command, options, text = "") {
  return JSON.parse(wasm.run(command, optionsJson(options), text));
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
  const output = run(command, { ...checked(options), format: "jsonl" }, text);
  if (output.failure !== null && output.text === "") throw engineError("invalid", output.failure);
  return lines(output.text).map((line) => JSON.parse(line));
}

/**
 * The text of `input`, and `options` with the player's lists spelt as text.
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
  const [entryText, markText] = wasm.spell(
    text,
    optionsJson({ from, column, alphabet, entryList, markList }),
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
export function judge(command, record) {
  const error = wasm.fault(command, record.status, String(record.reason));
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
  const answers = records(command, ready, text);
  const unreadable = answers.find((record) => record.status === "invalid");
  if (answers.length !== 1 && !unreadable) {
    throw new InvalidInput(
      `the input holds ${answers.length} puzzles, and ${command} takes one; use ${command}All`,
    );
  }
  const answer = judge(command, unreadable ?? answers[0]);
  if (answer instanceof NinefoldError) throw answer;
  return answer;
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
  let answers;
  if (typeof inputs === "string") {
    answers = records(command, options, inputs);
  } else if (isList(inputs)) {
    const items = [...inputs];
    const ready = { ...fittingOptions(items, options), from: "jsonl" };
    answers = items.length === 0 ? [] : records(command, ready, inputLines(items));
  } else {
    throw new InvalidInput(`${command}All takes a list of puzzles, or the text of a file`);
  }
  const judged = answers.map((record) => judge(command, record));
  return judged.map((answer) => (answer instanceof NinefoldError ? answer : result(answer)));
}
