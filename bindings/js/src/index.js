// The entry for browsers and bundlers. Once it is imported, the engine is ready.

import load from "../wasm/engine.js";
import { bookFunction } from "./book.js";

await load();

export * from "./api.js";
export const book = bookFunction((module) => module.default());
