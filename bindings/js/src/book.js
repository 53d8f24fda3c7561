// Books, which have a WebAssembly module of their own.

import { checked, inputLines, toJson, seedText } from "./arguments.js";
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
    const { puzzles, font, boldFont, logo, coverPicture, ...rest } = checked(options);
    const seed = seedText(rest.seed);
    const own = !puzzles || typeof puzzles === "string" ? puzzles : inputLines(puzzles);
    const module = await (loading ??= loadOnce());
    const json = toJson({ ...rest, seed });
    const finished = module.book(json, own, font, boldFont, logo, coverPicture);
    const { pdf, cover, list, notes } = finished;
    finished.free();
    const listed = lines(list).map((line) => puzzleOf(JSON.parse(line)));
    return { pdf, ...(cover && { cover }), seed, puzzles: listed, notes };
  };
}
