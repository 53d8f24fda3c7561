import { ask } from "./engine.js";

/** @import * as api from "./index.js" */

export class Puzzle {
  /** @type {Puzzle | undefined} */
  #solution;
  /** @type {api.Rated | undefined} */
  #grade;

  /**
   * @param {string} line as the engine wrote it
   * @param {string} [seed]
   * @param {number} [index]
   */
  constructor(line, seed, index) {
    this.line = line;
    this.seed = seed;
    this.index = index;
  }

  get kind() {
    return this.line.includes(" ") ? "kakuro" : "sudoku";
  }

  get size() {
    if (this.kind === "sudoku") return Math.sqrt(this.line.length);
    const rows = this.line.split(" / ");
    return `${rows.length}x${rows[0].split(" ").length}`;
  }

  get clues() {
    return this.kind === "sudoku" ? this.line.replaceAll(".", "").length : undefined;
  }

  /** @returns {Puzzle} */
  get solution() {
    return (this.#solution ??= new Puzzle(ask("solve", this.line).solution));
  }

  get level() {
    return this.#graded().level;
  }

  get rating() {
    return this.#graded().rating;
  }

  get technique() {
    return this.#graded().technique;
  }

  toString() {
    return this.line;
  }

  toJSON() {
    return this.line;
  }

  /** @returns {api.Rated} */
  #graded() {
    return (this.#grade ??= ask("rate", this.line));
  }
}
