import { checked, seedText } from "./arguments.js";
import { lines, run } from "./engine.js";
import { OutOfBudget } from "./errors.js";
import { Puzzle } from "./puzzle.js";

/** @import * as api from "./index.js" */

/**
 * @param {number | api.GenerateOptions} [count]
 * @param {api.GenerateOptions} [options]
 * @returns {api.Puzzle[]}
 */
export function generate(count, options = {}) {
  if (typeof count === "object") return generate(undefined, count);
  const seed = seedText(checked(options).seed);
  // Lines, since a record would cost each puzzle a rating that may never be asked for.
  const { output, interrupted } = run("generate", { count, ...options, seed, format: "line" });
  const first = options?.skip ?? 0;
  const made = lines(output).map((line, offset) => new Puzzle(line, seed, first + offset));
  if (interrupted !== null) throw Object.assign(new OutOfBudget(interrupted), { made });
  return made;
}
