// Running a command, and telling its answers from its failures.

import * as wasm from "../wasm/engine.js";
import { checked, inputLines, inputText, isList, optionsJson } from "./arguments.js";
import { engineError, InvalidInput, NinefoldError } from "./errors.js";

/** @import * as api from "./index.js" */

/** A record of any command; index.d.ts has the fields of each. @typedef {any} Answer */

/**
 * @param {string} command
 * @param {object} options
 * @param {string} [text]
 * @returns {{ output: string, notes: string[], refused: boolean, interrupted: string | null }}
 */
export function run(command, options, text = "") {
  const outcome = wasm.run(command, optionsJson(options), text);
  const [output, notes, refused, interrupted] = JSON.parse(outcome);
  return { output, notes, refused, interrupted };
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
  const { output, notes, refused } = run(command, { ...checked(options), format: "jsonl" }, text);
  if (refused && output === "") throw new InvalidInput(notes.join("; "));
  return lines(output).map((line) => JSON.parse(line));
}

/**
 * The text of `input`, and `options` with the player's lists spelt as text.
 * @param {api.Input} input
 * @param {api.PlayerOptions} options
 * @returns {[string, object]}
 */
export function prepare(input, options) {
  const text = inputText(input);
  const { entries, marks, from, column, alphabet } = checked(options);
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
 * @param {string} command
 * @param {Answer} record
 * @returns {Answer | NinefoldError}
 */
function judge(command, record) {
  const { status, reason } = record;
  const isAnswer = ["check", "count"].includes(command) && ["none", "multiple"].includes(status);
  if (isAnswer || status === "unique" || status === "unchecked") return record;
  return Object.assign(engineError(status, reason ?? status), { record });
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
    const text = inputLines(inputs).join("\n");
    answers = text === "" ? [] : records(command, { ...checked(options), from: "jsonl" }, text);
  } else {
    throw new InvalidInput(`${command}All takes a list of puzzles, or the text of a file`);
  }
  const judged = answers.map((record) => judge(command, record));
  return judged.map((answer) => (answer instanceof NinefoldError ? answer : result(answer)));
}
