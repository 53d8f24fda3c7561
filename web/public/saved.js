// Games in the browser's storage. Each puzzle has its own key, so that neither a new game nor
// a second tab overwrites another.

/** @import { Change, Game, History, Work } from "./game.js" */
/** @import { Description } from "./ninefold/src/index.js" */

/**
 * @typedef {object} Header
 * @property {number} version
 * @property {string} puzzle in line form
 * @property {string} caption
 * @property {number} emptyCells
 * @property {number} savedAt in milliseconds since 1970
 * @typedef {Header & Work & History} SavedGame
 */

const VERSION = 1;
/** How many moves can still be undone, or redone, after a reload. */
const MOVES_KEPT = 100;
const PREFIX = "ninefold.game.";
/** Where a game that cannot be read is kept, for a later version of the page or for repair. */
const ASIDE = "ninefold.unreadable.";

/**
 * @param {Game} game
 * @param {string} caption
 * @returns {boolean} whether the browser took it
 */
export function save({ layout: { puzzle }, work, history, emptyCells }, caption) {
  const [undo, redo] = [history.undo, history.redo].map((changes) => changes.slice(-MOVES_KEPT));
  /** @type {SavedGame} */
  const saved = {
    version: VERSION,
    puzzle,
    caption,
    emptyCells,
    savedAt: Date.now(),
    ...work,
    undo,
    redo,
  };
  try {
    localStorage.setItem(PREFIX + puzzle, JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/**
 * The saved work on a puzzle. What is damaged, or of another version, is set aside.
 * @param {Description} layout
 * @returns {{ work?: Work, history?: History, problem?: string }}
 */
export function restore(layout) {
  const text = storage()?.getItem(PREFIX + layout.puzzle);
  if (!text) return {};
  const saved = parse(text);
  if (saved?.version === VERSION && fits(saved, layout)) {
    const { entries, marks, completeMarks, undo, redo } = saved;
    return { work: { entries, marks, completeMarks }, history: { undo, redo } };
  }
  localStorage.setItem(ASIDE + layout.puzzle, text);
  const cause =
    saved && saved.version > VERSION ? "comes from a newer version of this page" : "is damaged";
  return { problem: `Your saved game of this puzzle ${cause}. It was set aside.` };
}

/** The games that can be resumed, the latest first. */
export function savedGames() {
  const texts = Object.entries(storage() ?? {}).filter(([key]) => key.startsWith(PREFIX));
  const games = texts.flatMap(([, text]) => parse(text) ?? []);
  return games
    .filter(({ version, puzzle }) => version === VERSION && typeof puzzle === "string")
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Forgets older games that hold nothing to go on with: those that are full or were never begun. */
export function forgetSpentGames() {
  const KEPT = 10;
  for (const { puzzle, emptyCells, entries, marks } of savedGames().slice(KEPT)) {
    const isBegun = [entries, marks].flat(2).some(Boolean);
    if (emptyCells === 0 || !isBegun) localStorage.removeItem(PREFIX + puzzle);
  }
}

/** A browser that is set to store nothing throws on any access. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @returns {SavedGame | undefined}
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {Work & History} saved
 * @param {Description} layout
 */
function fits({ entries, marks, completeMarks, undo, redo }, { clues, digits }) {
  const isDigit = (/** @type {number} */ digit) =>
    Number.isInteger(digit) && digit >= 1 && digit <= digits;
  const fitsCell = (/** @type {Change["cells"][0]} */ { cell, entry, marks }) => {
    if (!Number.isInteger(cell) || clues[cell] === undefined || !Array.isArray(marks)) return false;
    const written = entry === 0 ? marks : [entry, ...marks];
    return clues[cell] === 0 ? written.every(isDigit) : written.length === 0;
  };
  const fitsChange = (/** @type {Change} */ change) =>
    typeof change?.completeMarks === "boolean" &&
    Array.isArray(change.cells) &&
    change.cells.every((each) => each && fitsCell(each));

  if (![entries, marks, undo, redo].every(Array.isArray)) return false;
  if (entries.length !== clues.length || marks.length !== clues.length) return false;
  const cells = entries.map((entry, cell) => ({ cell, entry, marks: marks[cell] }));
  return [{ cells, completeMarks }, ...undo, ...redo].every(fitsChange);
}
