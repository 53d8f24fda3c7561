// What the engine tells a player: mistakes, hints by degrees, and the explanation.

import { report, say, waitFor } from "./coach.js";
import { onClick } from "./dom.js";
import { ask, Cancelled } from "./engine.js";
import { Stepper } from "./stepper.js";
import { capitalised, counted, techniqueName } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { House, Mistake, Step } from "./ninefold/src/index.js" */

export class Help {
  #game;
  #board;
  #stepper;
  /** How often a hint was asked for since the last move. */
  #degree = 0;
  /** Counts the moves, after each of which an answer that is still due is out of date. */
  #turn = 0;

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    this.#stepper = new Stepper(game, board);
    onClick({
      hint: () => this.#hint().catch(report),
      check: () => this.#check().catch(report),
      explain: () => this.#explain().catch(report),
    });
  }

  /** Withdraws all help, and marks the grid if it is full. */
  reset() {
    this.#turn += 1;
    this.#degree = 0;
    this.#stepper.close();
    this.#board.flag([], "hinted");
    this.#board.element.classList.remove("solved");
    say("");
    if (this.#game.emptyCells === 0) this.#check().catch(report);
  }

  async #check() {
    if (!(await this.#nextStep())) return;
    say(`No mistakes so far. ${counted(this.#game.emptyCells, "cell")} to go.`, { tone: "right" });
  }

  /** @returns {Promise<void>} */
  async #hint() {
    const degree = (this.#degree = Math.min(this.#degree + 1, 3));
    const step = await this.#nextStep();
    if (!step) return;
    if (degree === 3) return this.#showSteps("drawHint", this.#game.position);
    const cells = [
      ...step.houses.flatMap((house) => this.#cellsOf(house)),
      ...step.cells.map((cell) => this.#game.index(cell)),
    ];
    this.#board.flag(cells, "hinted");
    const more = () => this.#hint().catch(report);
    if (degree === 1) return say(step.text ?? "", { offers: { "Which technique?": more } });
    const lessons = await this.#answer(ask("techniques", this.#game.layout.kind));
    const summary = lessons.find((lesson) => lesson.technique === step.technique)?.summary;
    say(`${step.text} ${summary}`, {
      title: capitalised(techniqueName(step.technique)),
      offers: { "Show the step": more },
    });
  }

  /** From the player's position, or from the start once the puzzle is solved. */
  async #explain() {
    if (await this.#nextStep()) await this.#showSteps("drawSteps", this.#game.position);
    else if (this.#board.element.classList.contains("solved"))
      await this.#showSteps("drawSteps", {});
  }

  /**
   * Where the next step is and what it is called. If there are mistakes, or nothing is left to
   * do, it tells the player that instead.
   * @returns {Promise<Step | undefined>}
   */
  async #nextStep() {
    const { layout, position } = this.#game;
    const { mistakes, steps } = await this.#answer(
      ask("hint", layout.puzzle, { ...position, reveal: "technique" }),
    );
    if (mistakes.length > 0) {
      this.#showMistakes(mistakes);
    } else if (steps.length === 0) {
      this.#board.element.classList.add("solved");
      say("Solved. Well done!", { tone: "right" });
    }
    return steps[0];
  }

  /** @param {Mistake[]} mistakes */
  #showMistakes(mistakes) {
    const where = (/** @type {boolean} */ inMarks) =>
      mistakes
        .filter(({ kind }) => (kind === "removed-mark") === inMarks)
        .map(({ row, col }) => `r${row}c${col}`)
        .join(", ");
    const [digits, marks] = [where(false), where(true)];
    const lines = [
      digits && `Wrong digit in ${digits}.`,
      marks && `The right pencil mark is missing in ${marks}.`,
    ];
    this.#board.flag(
      mistakes.map((mistake) => this.#game.index(mistake)),
      "wrong",
    );
    say(lines.join(" ").trim(), {
      title: counted(mistakes.length, "mistake"),
      tone: "wrong",
      offers: { "Take back": () => this.#game.mend(mistakes) },
    });
  }

  /**
   * @param {"drawHint" | "drawSteps"} command
   * @param {Partial<Game["position"]>} position
   */
  async #showSteps(command, position) {
    const steps = await this.#answer(ask("steps", command, this.#game.layout.puzzle, position));
    if (steps.length > 0) await this.#stepper.open(steps);
  }

  /** @param {House} house */
  #cellsOf(house) {
    const game = this.#game;
    const regions = "number" in house ? game.layout.regions : game.regions(game.index(house));
    return regions.filter(({ kind }) => kind === house.kind)[
      "number" in house ? house.number - 1 : 0
    ].cells;
  }

  /**
   * @template Result
   * @param {Promise<Result>} job
   */
  async #answer(job) {
    const turn = this.#turn;
    const result = await waitFor("Thinking…", job);
    if (turn !== this.#turn || !this.#board.element.isConnected) throw new Cancelled();
    return result;
  }
}
