// A puzzle and the player's work on it, with undo. It knows nothing of the page.

import { oneTo } from "./words.js";

/** @import { Cell, Description, Mistake, Region, Step } from "./ninefold/src/index.js" */

/**
 * The lists have an item for each cell, in reading order.
 *
 * Marks are kept under an entry, and beside the same digit in their house or run. They are only
 * hidden there, so that they come back when a wrong digit is erased.
 * @typedef {object} Work
 * @property {number[]} entries 0 for none
 * @property {number[][]} marks
 * @property {boolean} completeMarks whether a digit that is not marked is ruled out
 */

/**
 * What takes back a move, or makes it again.
 * @typedef {object} Change
 * @property {{ cell: number, entry: number, marks: number[] }[]} cells those that differ
 * @property {boolean} completeMarks
 */

/**
 * In both lists, the last change is the next one to be made.
 * @typedef {{ undo: Change[], redo: Change[] }} History
 */

export class Game {
  /** @type {Region[][]} */
  #regions;
  /** Called after every change of `work`, which is replaced and never edited. */
  onChange = () => {};

  /**
   * @param {Description} layout
   * @param {Work} [work]
   * @param {History} [history]
   */
  constructor(layout, work = blankWork(layout), history = { undo: [], redo: [] }) {
    this.layout = layout;
    this.work = work;
    this.history = history;
    this.#regions = layout.clues.map(() => []);
    // So that every cell tells its run across before its run down.
    const byKind = layout.regions.toSorted((one, other) => one.kind.localeCompare(other.kind));
    for (const region of byKind) {
      for (const cell of region.cells) this.#regions[cell].push(region);
    }
  }

  get canUndo() {
    return this.history.undo.length > 0;
  }

  get canRedo() {
    return this.history.redo.length > 0;
  }

  get emptyCells() {
    return this.layout.clues.filter((clue, cell) => clue === 0 && !this.digit(cell)).length;
  }

  /** The work as the engine should see it. */
  get position() {
    const { entries, marks, completeMarks } = this.work;
    const counts = (/** @type {number} */ cell) => completeMarks && this.marks(cell).length > 0;
    return { entries, marks: marks.map((digits, cell) => (counts(cell) ? digits : [])) };
  }

  /** @param {Cell} cell as the engine names it */
  index({ row, col }) {
    return (row - 1) * this.layout.cols + col - 1;
  }

  /** @param {number} cell */
  regions(cell) {
    return this.#regions[cell];
  }

  /** @param {number} cell */
  digit(cell) {
    return this.layout.clues[cell] || this.work.entries[cell];
  }

  /**
   * Whether `digit` stands elsewhere in a house or run of `cell`.
   * @param {number} cell
   * @param {number} digit
   */
  sees(cell, digit) {
    const holds = (/** @type {number} */ peer) => peer !== cell && this.digit(peer) === digit;
    return this.regions(cell).some((region) => region.cells.some(holds));
  }

  /**
   * The marks that show.
   * @param {number} cell
   */
  marks(cell) {
    return this.digit(cell) ? [] : this.work.marks[cell].filter((mark) => !this.sees(cell, mark));
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    if (this.layout.clues[cell] !== 0 || this.digit(cell) === digit) return;
    this.replace({ entries: this.work.entries.with(cell, digit) });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    if (this.layout.clues[cell] !== 0 || this.digit(cell)) return;
    const old = this.work.marks[cell];
    const marks = oneTo(this.layout.digits).filter(
      (mark) => old.includes(mark) !== (mark === digit),
    );
    this.replace({ marks: this.work.marks.with(cell, marks) });
  }

  /**
   * Erases the entry, or else the marks.
   * @param {number} cell
   */
  erase(cell) {
    if (this.digit(cell)) this.enter(cell, 0);
    else if (this.marks(cell).length > 0) this.replace({ marks: this.work.marks.with(cell, []) });
  }

  fillMarks() {
    this.replace({ marks: this.#allMarks(), completeMarks: true });
  }

  restart() {
    this.replace(blankWork(this.layout));
  }

  /**
   * Plays `steps` as one move. If the last places no digit, only full marks can show its result.
   * @param {Step[]} steps
   */
  apply(steps) {
    const completeMarks = this.work.completeMarks || steps.at(-1)?.place.length === 0;
    const entries = [...this.work.entries];
    const marks = completeMarks ? this.#allMarks() : [...this.work.marks];
    for (const placed of steps.flatMap((step) => step.place))
      entries[this.index(placed)] = placed.digit;
    for (const removed of steps.flatMap((step) => step.eliminate)) {
      const cell = this.index(removed);
      marks[cell] = marks[cell].filter((mark) => mark !== removed.digit);
    }
    this.replace({ entries, marks, completeMarks });
  }

  /**
   * Erases wrong digits. Marks that lack the right digit start afresh, which gives nothing away.
   * @param {Mistake[]} mistakes
   */
  mend(mistakes) {
    const [entries, marks] = [[...this.work.entries], [...this.work.marks]];
    for (const mistake of mistakes) {
      const cell = this.index(mistake);
      entries[cell] = 0;
      if (mistake.kind === "removed-mark") marks[cell] = oneTo(this.layout.digits);
    }
    this.replace({ entries, marks });
  }

  /** @param {Partial<Work>} parts */
  replace(parts) {
    this.history.redo = [];
    this.#become({ ...this.work, ...parts }, this.history.undo);
  }

  undo() {
    this.#travel(this.history.undo, this.history.redo);
  }

  redo() {
    this.#travel(this.history.redo, this.history.undo);
  }

  /**
   * @param {Change[]} from
   * @param {Change[]} to
   */
  #travel(from, to) {
    const change = from.pop();
    if (change) this.#become(changed(this.work, change), to);
  }

  /**
   * @param {Work} work
   * @param {Change[]} wayBack gets the change that leads back
   */
  #become(work, wayBack) {
    wayBack.push(difference(work, this.work));
    this.work = work;
    this.onChange();
  }

  /** Every digit in every cell to fill, but for those that the player has ruled out. */
  #allMarks() {
    const every = oneTo(this.layout.digits);
    const { marks } = this.position;
    return this.layout.clues.map((clue, cell) =>
      clue === 0 && marks[cell].length === 0 ? every : marks[cell],
    );
  }
}

/**
 * @param {Description} layout
 * @returns {Work}
 */
function blankWork({ clues }) {
  return { entries: clues.map(() => 0), marks: clues.map(() => []), completeMarks: false };
}

/**
 * @param {Work} from
 * @param {Work} to
 * @returns {Change}
 */
function difference(from, to) {
  const cells = to.entries
    .map((entry, cell) => ({ cell, entry, marks: to.marks[cell] }))
    .filter(
      ({ cell, entry, marks }) =>
        entry !== from.entries[cell] || `${marks}` !== `${from.marks[cell]}`,
    );
  return { cells, completeMarks: to.completeMarks };
}

/**
 * @param {Work} work
 * @param {Change} change
 * @returns {Work}
 */
function changed(work, { cells, completeMarks }) {
  const [entries, marks] = [[...work.entries], [...work.marks]];
  for (const each of cells) [entries[each.cell], marks[each.cell]] = [each.entry, each.marks];
  return { entries, marks, completeMarks };
}
