// How digits, sums and puzzles are named on the page.

import { lang, nameOf, text } from "./language.js";

/** @import { Description, Region, Repertoire } from "./ninefold/src/index.js" */

/**
 * What is known of a puzzle besides its line. All of it is saved with the game.
 * @typedef {object} Facts
 * @property {string} kind `sudoku`, `kakuro`, a variant's name, or `some-variant`
 * @property {string} size
 * @property {string} [level]
 * @property {Repertoire} [repertoire] that of a practice position, which hints follow
 */

/** The variants that are one rule, by its name in the line form. */
const VARIANT_OF_RULE = new Map([
  ["anti-king", "anti-king"],
  ["anti-knight", "anti-knight"],
  ["arrow", "arrow"],
  ["cage", "killer"],
  ["diagonal", "diagonal"],
  ["disjoint-groups", "disjoint"],
  ["greater", "greater-than"],
  ["little-killer", "little-killer"],
  ["renban", "renban"],
  ["sandwich", "sandwich"],
  ["thermo", "thermo"],
  ["whisper", "whisper"],
  ["windoku", "windoku"],
]);

/**
 * What the puzzle itself shows, however it came to the page.
 * @param {Description} layout
 * @returns {Facts}
 */
export function factsOf(layout) {
  const { kind, rows, cols, digits } = layout;
  const size = kind === "kakuro" ? `${rows}×${cols}` : `${digits}×${digits}`;
  return { kind: kindOf(layout), size };
}

/** @param {Description} layout */
function kindOf({ kind, puzzle, regions }) {
  // In the line form, a plus starts each further rule.
  const [rule, ...others] = new Set(puzzle.match(/(?<=\+)[a-z-]+/g));
  if (!rule) return kind;
  if (others.length > 0) return "some-variant";
  if (rule === "regions" && regions.some((region) => region.kind === "region")) return "jigsaw";
  return VARIANT_OF_RULE.get(rule) ?? "some-variant";
}

/** @param {number} digit from 1 to 16 */
export function symbol(digit) {
  return digit.toString(17).toUpperCase();
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {Facts} facts */
export function caption({ kind, size, level }) {
  const rest = level ? `, ${nameOf("levels", level).toLocaleLowerCase(lang)}` : "";
  return `${nameOf("kinds", kind)} ${size}${rest}`;
}

/** @param {Region} region one with a sum */
export function sumName({ kind, sum, cells }) {
  const name = text(kind === "across" || kind === "down" ? kind : "cage");
  return text("sumIn", { kind: name, sum: sum ?? 0, length: cells.length });
}

/** @param {number} last */
export function oneTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}
