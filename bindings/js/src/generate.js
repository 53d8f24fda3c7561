import { checked, seedText } from "./arguments.js";
import { lines, run } from "./engine.js";
import { engineError } from "./errors.js";
import { Puzzle } from "./puzzle.js";

/** @import * as api from "./index.js" */

/**
 * @param {number | api.GenerateOptions} [count]
 * @param {api.GenerateOptions} [options]
 * @returns {api.Puzzle[]}
 */
export function generate(count, options = {}) {
  if (typeof count === "object" && count !== null) return generate(undefined, count);
  const seed = seedText(checked(options).seed);
  // Lines, since a record would cost each puzzle a rating that may never be asked for.
  const output = run("generate", { count, ...options, seed, format: "line" });
  const { text, failure, generator, repertoire } = output;
  const first = options?.skip ?? 0;
  const made = lines(text).map((line, offset) => {
    // A position to practise on comes as a record.
    const { puzzle, entries, marks } = options?.practice ? JSON.parse(line) : { puzzle: line };
    const origin = { seed, generator, index: first + offset, ...(repertoire && { repertoire }) };
    return new Puzzle(puzzle, marks ? { entries, marks, ...origin } : origin);
  });
  if (failure !== null) throw Object.assign(engineError("unknown", failure), { made });
  return made;
}
