// What an app needs to show a puzzle.

import * as wasm from "../wasm/engine.js";
import { toJson } from "./arguments.js";
import { prepare } from "./engine.js";

/** @import * as api from "./index.js" */

/**
 * @param {api.Input} input
 * @param {api.PlayerOptions} [options]
 * @returns {[string, string]}
 */
function engineArguments(input, options = {}) {
  const [text, ready] = prepare(input, options);
  return [text, toJson(ready)];
}

/**
 * The engine's memory for `steps` is freed once the garbage collector has taken the list.
 * @param {wasm.DrawnSteps} steps
 * @returns {api.DrawnStep[]}
 */
function drawable(steps) {
  /** @type {api.Step[]} */
  const list = JSON.parse(steps.json());
  return list.map((step, index) => {
    const key = () => JSON.parse(steps.key(index));
    // `key` is not enumerable, so that a copy without `svg` is plain data, which a worker can post.
    return Object.defineProperty({ ...step, svg: () => steps.svg(index), key }, "key", {
      enumerable: false,
    });
  });
}

/** @type {typeof api.describe} */
export const describe = (puzzle, options) =>
  JSON.parse(wasm.describe(...engineArguments(puzzle, options)));

/** @type {typeof api.draw} */
export const draw = (puzzle, options) => wasm.draw(...engineArguments(puzzle, options));

/** @type {typeof api.drawSteps} */
export const drawSteps = (puzzle, options) =>
  drawable(new wasm.DrawnSteps("explain", ...engineArguments(puzzle, options)));

/** @type {typeof api.drawHint} */
export const drawHint = (puzzle, options) =>
  drawable(new wasm.DrawnSteps("hint", ...engineArguments(puzzle, options)));
