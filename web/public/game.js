// A puzzle and the player's work on it, with undo. It knows nothing of the page.

import { oneTo } from "./words.js";
import { blankWork, changed, difference } from "./work.js";

/** @import { Cell, Description, Mistake, Region, Step } from "./ninefold/src/index.js" */
/** @import { Change, History, Work } from "./work.js" */

export class Game {
  /** @type {Region[][]} */
  #regions;
  #solution;
  /**
   * Called after every change of `work`, which is replaced and never edited.
   * @type {(touched: number[]) => void}
   */
  onChange = () => {};
  /** @type {History} */
  history = { undo: [], redo: [] };

  /**
   * @param {Description} layout of the puzzle without the player's work
   * @param {number[]} solution the entries that solve it
   */
  constructor(layout, solution) {
    this.layout = layout;
    this.work = blankWork(layout);
    this.#solution = solution;
    this.#regions = layout.clues.map(() => []);
    // Sorted, so that each cell lists its run across before its run down.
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

  get isSolved() {
    return this.#solution.every((digit, cell) => digit === this.work.entries[cell]);
  }

  /** The work as the engine should see it. */
  get position() {
    const { entries, ruledOut, completeMarks } = this.work;
    const candidates = (/** @type {number[]} */ digits, /** @type {number} */ cell) => {
      if (completeMarks && this.marks(cell).length > 0) return this.work.marks[cell];
      // Notes that are not complete are never a mistake, so only right removals are passed on.
      const gone = digits.filter((digit) => digit !== this.#solution[cell]);
      return gone.length === 0 || this.digit(cell)
        ? []
        : oneTo(this.layout.digits).filter((digit) => !gone.includes(digit));
    };
    return { entries, marks: ruledOut.map(candidates) };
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
    const { marks, ruledOut } = this.work;
    const goes = marks[cell].includes(digit);
    this.replace({
      marks: marks.with(cell, toggled(marks[cell], digit, !goes)),
      ruledOut: ruledOut.with(cell, toggled(ruledOut[cell], digit, goes)),
    });
  }

  /**
   * Erases the entry, or else the marks.
   * @param {number} cell
   */
  erase(cell) {
    if (this.digit(cell)) this.enter(cell, 0);
    else if (this.marks(cell).length > 0) this.replace({ marks: this.work.marks.with(cell, []) });
  }

  /**
   * Marks all that can still stand in each cell, but for what the player has ruled out.
   * @param {number[][]} candidates the engine's, for the player's entries
   */
  fillMarks(candidates) {
    const fill = (/** @type {number[]} */ open, /** @type {number} */ cell) => {
      const isHidden = (/** @type {number} */ digit) => this.digit(cell) || this.sees(cell, digit);
      return open.filter((digit) => isHidden(digit) || candidates[cell].includes(digit));
    };
    this.replace({ marks: this.#openDigits().map(fill), completeMarks: true });
  }

  restart() {
    this.replace(blankWork(this.layout));
  }

  /**
   * Plays `steps` as one move. A removal takes that digit from the player's notes. If the last step
   * places no digit, its cells without notes get their candidates, so that its result shows.
   * @param {Step[]} steps
   */
  apply(steps) {
    const [entries, marks, ruledOut] = [
      [...this.work.entries],
      [...this.work.marks],
      [...this.work.ruledOut],
    ];
    const [last, open] = [steps[steps.length - 1], this.#openDigits()];
    const shown = last.place.length > 0 ? [] : last.eliminate.map((removed) => this.index(removed));
    for (const cell of shown.filter((cell) => this.marks(cell).length === 0))
      marks[cell] = open[cell];
    for (const placed of steps.flatMap((step) => step.place))
      entries[this.index(placed)] = placed.digit;
    for (const removed of steps.flatMap((step) => step.eliminate)) {
      const cell = this.index(removed);
      marks[cell] = toggled(marks[cell], removed.digit, false);
      ruledOut[cell] = toggled(ruledOut[cell], removed.digit, true);
    }
    this.replace({ entries, marks, ruledOut });
  }

  /**
   * Adds progress that came with the puzzle, as a move. The player's own stays where it has none.
   * @param {Pick<Work, "entries" | "marks">} progress
   */
  adopt(progress) {
    const { clues } = this.layout;
    const entries = this.work.entries.map(
      (own, cell) => (clues[cell] === 0 && progress.entries[cell]) || own,
    );
    const hasMarks = (/** @type {number} */ cell) =>
      clues[cell] === 0 && progress.marks[cell].length > 0;
    const marks = this.work.marks.map((own, cell) => (hasMarks(cell) ? progress.marks[cell] : own));
    const isComplete = clues.every(
      (clue, cell) => clue !== 0 || progress.entries[cell] > 0 || hasMarks(cell),
    );
    const work = {
      ...this.work,
      entries,
      marks,
      completeMarks: this.work.completeMarks || isComplete,
    };
    if (difference(this.work, work).cells.length > 0) this.replace(work);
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
      if (mistake.kind === "removed-mark") marks[cell] = this.layout.candidates[cell];
    }
    this.replace({ entries, marks });
  }

  /** @param {Partial<Work>} parts */
  replace(parts) {
    this.history.redo = [];
    this.#setWork({ ...this.work, ...parts }, this.history.undo);
  }

  undo() {
    this.#replay(this.history.undo, this.history.redo);
  }

  redo() {
    this.#replay(this.history.redo, this.history.undo);
  }

  /** For each cell, the digits that the puzzle's clues allow and the player has not ruled out. */
  #openDigits() {
    return this.position.marks.map((known, cell) =>
      this.layout.candidates[cell].filter((digit) => known.length === 0 || known.includes(digit)),
    );
  }

  /**
   * @param {Change[]} from
   * @param {Change[]} to
   */
  #replay(from, to) {
    const change = from.pop();
    if (change) this.#setWork(changed(this.work, change), to);
  }

  /**
   * @param {Work} work
   * @param {Change[]} undoList gets the change that reverses this one
   */
  #setWork(work, undoList) {
    const change = difference(work, this.work);
    undoList.push(change);
    this.work = work;
    this.onChange(change.cells.map(({ cell }) => cell));
  }
}

/**
 * `digits` in their order, with or without `digit`.
 * @param {number[]} digits
 * @param {number} digit
 * @param {boolean} isIn
 */
function toggled(digits, digit, isIn) {
  const others = digits.filter((other) => other !== digit);
  return isIn ? [...others, digit].sort((one, other) => one - other) : others;
}
