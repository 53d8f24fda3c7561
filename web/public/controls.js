// The keypad and the buttons that change the game.

import { byId, make, onClick } from "./dom.js";
import { gameEngine } from "./engine.js";
import { text } from "./language.js";
import { report, say } from "./messages.js";
import { oneTo, symbol } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */

export class Controls {
  #game;
  #board;
  #keys;
  #pencil = false;

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    const { digits } = game.layout;
    this.#game = game;
    this.#board = board;
    this.#keys = oneTo(digits).map((digit) =>
      make("button", { onclick: () => this.write(digit) }, symbol(digit)),
    );

    const keypad = byId("keypad");
    keypad.replaceChildren(...this.#keys);
    keypad.style.setProperty("--keys-narrow", String(digits > 9 ? Math.ceil(digits / 2) : digits));
    keypad.style.setProperty("--keys-wide", String(Math.ceil(Math.sqrt(digits))));
    onClick({
      pencil: () => this.togglePencil(),
      erase: () => game.erase(board.selected),
      undo: () => game.undo(),
      redo: () => game.redo(),
      fill: () => this.#fillMarks().catch(report),
      restart: () => game.restart(),
      complete: () => game.replace({ completeMarks: !game.work.completeMarks }),
    });
    this.render();
  }

  /**
   * @param {number} digit
   * @param {boolean} [otherTool] the pencil in place of the pen, or the other way round
   */
  write(digit, otherTool = false) {
    const [game, cell] = [this.#game, this.#board.selected];
    if (this.#pencil === otherTool) game.enter(cell, digit);
    else if (game.sees(cell, digit))
      say(text("alreadySees", { digit: symbol(digit) }), { aboutCell: true });
    else game.toggleMark(cell, digit);
  }

  togglePencil() {
    this.#pencil = !this.#pencil;
    this.render();
  }

  render() {
    const game = this.#game;
    const { kind, digits, clues } = game.layout;
    byId("pencil").ariaPressed = String(this.#pencil);
    byId("keypad").classList.toggle("pencil", this.#pencil);
    byId("undo", HTMLButtonElement).disabled = !game.canUndo;
    byId("redo", HTMLButtonElement).disabled = !game.canRedo;
    byId("complete", HTMLInputElement).checked = game.work.completeMarks;
    const share = clues.filter((clue) => clue !== null).length / digits;
    const marks = game.marks(this.#board.selected);
    this.#keys.forEach((key, index) => {
      const uses = clues.filter((_, cell) => game.digit(cell) === index + 1).length;
      key.classList.toggle("used", kind === "sudoku" && uses >= share);
      key.classList.toggle("marked", marks.includes(index + 1));
      key.title = marks.includes(index + 1) ? text("marked") : "";
    });
  }

  /** @returns {Promise<void>} */
  async #fillMarks() {
    const { layout, work } = this.#game;
    const candidates = await gameEngine.ask("candidates", layout.puzzle, work.entries);
    if (!this.#board.element.isConnected) return;
    // After a move in the meantime, the candidates are others.
    return work === this.#game.work ? this.#game.fillMarks(candidates) : this.#fillMarks();
  }
}
