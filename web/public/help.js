// What the engine tells a player: mistakes, hints in three stages, and the explanation.

import { onClick } from "./dom.js";
import { Cancelled, gameEngine } from "./engine.js";
import { lang, nameOf, text } from "./language.js";
import { report, say, waitFor } from "./messages.js";
import { Stepper } from "./stepper.js";
import { capitalised } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { House, Mistake, Repertoire, Step } from "./ninefold/src/index.js" */
/** @import { StepsRequest } from "./worker.js" */

export class Help {
  #game;
  #board;
  #stepper;
  #repertoire;
  /** How often a hint was asked for since the last move. */
  #hintStage = 0;
  /** Counts the moves. An answer that was asked for before the last one is out of date. */
  #moveCount = 0;
  /** The mistakes that were pointed out, and that the player has not touched since. @type {Mistake[]} */
  #mistakes = [];

  /**
   * @param {Game} game
   * @param {Board} board
   * @param {Repertoire} [repertoire] for hints
   */
  constructor(game, board, repertoire) {
    this.#game = game;
    this.#board = board;
    this.#repertoire = repertoire;
    this.#stepper = new Stepper(game, board);
    onClick({
      hint: () => this.#hint().catch(report),
      check: () => this.#check().catch(report),
      explain: () => this.#explain().catch(report),
    });
  }

  /**
   * Withdraws the help that a move has outdated, and checks the grid if it is full.
   * @param {number[]} touched
   */
  afterMove(touched) {
    const game = this.#game;
    this.#moveCount += 1;
    this.#hintStage = 0;
    this.#stepper.close();
    const stands = (/** @type {Mistake} */ mistake) =>
      !touched.includes(game.index(mistake)) &&
      (mistake.kind !== "removed-mark" || game.work.completeMarks);
    this.#showMistakes(this.#mistakes.filter(stands));
    if (game.emptyCells === 0) this.#check().catch(report);
  }

  async #check() {
    if (!(await this.#nextStep())) return;
    const toGo = text("toGo", { count: this.#game.emptyCells });
    say(text("noMistakes", { toGo }), { tone: "right" });
  }

  /** @returns {Promise<void>} */
  async #hint() {
    const stage = (this.#hintStage = Math.min(this.#hintStage + 1, 3));
    const step = await this.#nextStep();
    if (!step) return;
    if (stage === 3)
      return this.#showSteps("drawHint", { ...this.#game.position, repertoire: this.#repertoire });
    const cells = [
      ...step.houses.flatMap((house) => this.#cellsOf(house)),
      ...step.cells.map((cell) => this.#game.index(cell)),
    ];
    this.#board.flag(cells, "hinted");
    this.#board.reveal(cells);
    const more = () => this.#hint().catch(report);
    if (stage === 1) return say(step.text ?? "", { offers: { [text("whichTechnique")]: more } });
    const lessons = await this.#awaitFresh(
      gameEngine.ask("techniques", this.#game.layout.kind, { repertoire: "full", lang }),
    );
    const summary = lessons.find((lesson) => lesson.technique === step.technique)?.summary ?? "";
    say(`${step.text} ${summary}`, {
      title: capitalised(nameOf("techniques", step.technique ?? "")),
      offers: { [text("showStep")]: more },
    });
  }

  /** From the player's position, or from the start once the puzzle is solved. */
  async #explain() {
    const options = /** @type {const} */ ({ short: true, repertoire: "full" });
    if (this.#game.isSolved) await this.#showSteps("drawSteps", options);
    else if (await this.#nextStep())
      await this.#showSteps("drawSteps", { ...this.#game.position, ...options });
  }

  /**
   * Where the next step is and what it is called. If there are mistakes, or nothing is left to
   * do, it tells the player that instead.
   * @returns {Promise<Step | undefined>}
   */
  async #nextStep() {
    const { layout, position } = this.#game;
    const options = { ...position, lang, repertoire: this.#repertoire };
    const { mistakes, steps } = await this.#awaitFresh(
      gameEngine.ask("hint", layout.puzzle, { ...options, reveal: "technique" }),
    );
    if (mistakes.length > 0) {
      this.#showMistakes(mistakes);
      this.#board.reveal(mistakes.map((mistake) => this.#game.index(mistake)));
    } else if (steps.length === 0) {
      say(text("solved"), { tone: "right" });
    }
    return steps[0];
  }

  /** @param {Mistake[]} mistakes */
  #showMistakes(mistakes) {
    this.#mistakes = mistakes;
    this.#board.flag(
      mistakes.map((mistake) => this.#game.index(mistake)),
      "wrong",
    );
    if (mistakes.length === 0) return say("");
    const sentence = (/** @type {"wrongDigits" | "missingMarks"} */ id) => {
      const own = mistakes.filter(
        ({ kind }) => (kind === "removed-mark") === (id === "missingMarks"),
      );
      return own.length > 0
        ? text(id, { cells: own.map(({ row, col }) => `r${row}c${col}`).join(", ") })
        : "";
    };
    say(`${sentence("wrongDigits")} ${sentence("missingMarks")}`.trim(), {
      title: text("mistakes", { count: mistakes.length }),
      tone: "wrong",
      offers: { [text("takeBack")]: () => this.#game.mend(mistakes) },
    });
  }

  /**
   * @param {StepsRequest["command"]} command
   * @param {StepsRequest["options"]} options
   */
  async #showSteps(command, options) {
    const background = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "white";
    /** @type {StepsRequest} */
    const request = {
      command,
      puzzle: this.#game.layout.puzzle,
      options: { ...options, lang, background },
    };
    const steps = await this.#awaitFresh(gameEngine.ask("steps", request));
    this.#board.flag([], "hinted");
    if (steps.length > 0) await this.#stepper.open(request, steps);
  }

  /**
   * A clue that is no region, such as an arrow, is pointed out by its first cell.
   * @param {House} house
   */
  #cellsOf(house) {
    const game = this.#game;
    const regions = game.layout.regions.filter(({ kind }) => kind === house.kind);
    if ("number" in house) return regions[house.number - 1].cells;
    const first = game.index(house);
    return (
      regions.find(({ cells }) => cells[0] === first)?.cells ??
      (first in game.layout.clues ? [first] : [])
    );
  }

  /**
   * The result of `job`, unless the player has moved or left the game in the meantime.
   * @template Result
   * @param {Promise<Result>} job
   */
  async #awaitFresh(job) {
    const moveCount = this.#moveCount;
    const result = await waitFor(text("thinking"), gameEngine, job);
    if (moveCount !== this.#moveCount || !this.#board.element.isConnected) throw new Cancelled();
    return result;
  }
}
