// Games in the browser's storage. Each puzzle has its own key, which all tabs that show it share.

import { keys, load, remove, store } from "./storage.js";
import { caption } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Description } from "./ninefold/src/index.js" */
/** @import { Facts } from "./words.js" */
/** @import { Change, History, Work } from "./work.js" */

/**
 * The games of the first release lack the optional fields.
 * @typedef {object} Header
 * @property {number} version
 * @property {string} puzzle in line form
 * @property {string} caption
 * @property {number} emptyCells
 * @property {number} savedAt in milliseconds since 1970
 * @property {Facts} [facts]
 * @property {boolean} [isSolved]
 * @property {number[][]} [ruledOut]
 * @typedef {Header & Omit<Work, "ruledOut"> & History} SavedGame
 */

const VERSION = 1;
/** How many moves can still be undone, or redone, after a reload. */
const MOVES_KEPT = 100;
const PREFIX = "ninefold.game.";
/** Where a game that cannot be read is kept, for a later version of the page or for repair. */
const ASIDE = "ninefold.unreadable.";

/** Saves and restores the game of one puzzle. */
export class SaveSlot {
  #game;
  #key;
  /** What this tab last read or wrote. @type {string | undefined} */
  #text;
  /** @type {Partial<Facts>} */
  facts = {};
  /** Why the game that was here has been set aside. @type {"newerGame" | "damagedGame" | undefined} */
  problem;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#key = PREFIX + game.layout.puzzle;
  }

  /** Gives the game the saved work, if that is new to this tab. Says whether it was. */
  restore() {
    const [game, text] = [this.#game, load(this.#key)];
    if (!text || text === this.#text) return false;
    this.#text = text;
    const saved = parse(text);
    if (saved?.version !== VERSION || !fits(saved, game.layout)) {
      store(ASIDE + game.layout.puzzle, text);
      this.problem = saved && saved.version > VERSION ? "newerGame" : "damagedGame";
      return false;
    }
    const { entries, marks, completeMarks, undo, redo } = saved;
    const ruledOut = marks.map((_, cell) => saved.ruledOut?.[cell] ?? []);
    const isNew =
      JSON.stringify(game.work) !== JSON.stringify({ entries, marks, ruledOut, completeMarks });
    if (isNew) game.work = { entries, marks, ruledOut, completeMarks };
    game.history = { undo, redo };
    this.facts = saved.facts ?? { level: /, (\w+)$/.exec(saved.caption)?.[1] };
    return isNew;
  }

  /**
   * @param {Facts} facts
   * @returns {boolean} whether the browser took it
   */
  save(facts) {
    const { layout, work, history, emptyCells, isSolved } = this.#game;
    const [undo, redo] = [history.undo, history.redo].map((changes) => changes.slice(-MOVES_KEPT));
    const header = { version: VERSION, puzzle: layout.puzzle, caption: caption(facts), facts };
    /** @type {SavedGame} */
    const saved = { ...header, emptyCells, isSolved, savedAt: Date.now(), ...work, undo, redo };
    const text = JSON.stringify(saved);
    const isStored = store(this.#key, text);
    this.#text = isStored ? text : load(this.#key);
    return isStored;
  }
}

/** The games that can be resumed, the latest first. */
export function savedGames() {
  const texts = keys().flatMap((key) => (key.startsWith(PREFIX) && load(key)) || []);
  return texts
    .flatMap((text) => parse(text) ?? [])
    .filter(({ version, puzzle }) => version === VERSION && typeof puzzle === "string")
    .sort((one, other) => other.savedAt - one.savedAt);
}

/**
 * Work that was erased or taken back counts too, since Undo or Redo brings it back.
 * @param {SavedGame} saved
 */
export function isBegun({ entries, marks, undo, redo }) {
  return [entries, marks, undo, redo].flat(2).some(Boolean);
}

/**
 * @param {SavedGame} saved
 * @returns {() => void} brings it back
 */
export function forget(saved) {
  remove(PREFIX + saved.puzzle);
  return () => store(PREFIX + saved.puzzle, JSON.stringify(saved));
}

/** Forgets older games that hold nothing to go on with: those that are solved or were never begun. */
export function forgetOldGames() {
  const KEPT = 10;
  const older = savedGames().slice(KEPT);
  older.filter((saved) => saved.isSolved || !isBegun(saved)).forEach(forget);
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
 * @param {SavedGame} saved
 * @param {Description} layout
 */
function fits({ entries, marks, ruledOut = [], completeMarks, undo, redo }, { clues, digits }) {
  const isDigit = (/** @type {number} */ digit) =>
    Number.isInteger(digit) && digit >= 1 && digit <= digits;
  const fitsCell = (/** @type {Change["cells"][0]} */ { cell, entry, marks, ruledOut = [] }) => {
    if (!Number.isInteger(cell) || clues[cell] === undefined) return false;
    if (![marks, ruledOut].every(Array.isArray)) return false;
    const written = [...(entry === 0 ? [] : [entry]), ...marks, ...ruledOut];
    return clues[cell] === 0 ? written.every(isDigit) : written.length === 0;
  };
  const fitsChange = (/** @type {Change} */ change) =>
    typeof change?.completeMarks === "boolean" &&
    Array.isArray(change.cells) &&
    change.cells.every((each) => each && fitsCell(each));

  if (![entries, marks, ruledOut, undo, redo].every(Array.isArray)) return false;
  if (entries.length !== clues.length || marks.length !== clues.length) return false;
  const cells = entries.map((entry, cell) => ({
    cell,
    entry,
    marks: marks[cell],
    ruledOut: ruledOut[cell],
  }));
  return [{ cells, completeMarks }, ...undo, ...redo].every(fitsChange);
}
