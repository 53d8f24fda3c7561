// The page's languages, by their tags. Each must also be built into the engine.

export { default as de } from "./de.js";
export { default as en } from "./en.js";
export { default as ru } from "./ru.js";
