// Books, which have a WebAssembly module of their own.

import { checked, inputLines, optionsJson, seedText } from "./arguments.js";
import { lines } from "./engine.js";
import { puzzleOf } from "./puzzle.js";

/** @import * as api from "./index.js" */
/** @import * as Module from "../wasm/book.js" */

/**
 * @param {(module: typeof Module) => unknown} load fetches or reads the module's WebAssembly
 * @returns {typeof api.book}
 */
export function bookFunction(load) {
  /** @type {Promise<typeof Module> | undefined} */
  let loading;
  const loadOnce = async () => {
    try {
      const module = await import("../wasm/book.js");
      await load(module);
      return module;
    } catch (error) {
      loading = undefined;
      throw error;
    }
  };

  return async (options = {}) => {
    const { puzzles, font, ...rest } = checked(options);
    const seed = seedText(rest.seed);
    const own = !puzzles || typeof puzzles === "string" ? puzzles : inputLines(puzzles);
    const module = await (loading ??= loadOnce());
    const finished = module.book(optionsJson({ ...rest, seed }), own, font);
    const { pdf, list, notes } = finished;
    finished.free();
    return { pdf, seed, puzzles: lines(list).map((line) => puzzleOf(JSON.parse(line))), notes };
  };
}
