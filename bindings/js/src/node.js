// The entry for Node, which cannot fetch files. It awaits nothing, so `require` can load it too.

import { readFileSync } from "node:fs";

import { initSync } from "../wasm/engine.js";
import { bookFunction } from "./book.js";

/** @param {string} name */
function compiled(name) {
  return { module: readFileSync(new URL(`../wasm/${name}_bg.wasm`, import.meta.url)) };
}

initSync(compiled("engine"));

export * from "./api.js";
export const book = bookFunction((module) => module.initSync(compiled("book")));
