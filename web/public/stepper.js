// Going through steps, each drawn on the board.

import { byId, imageUrl, make, onClick } from "./dom.js";
import { gameEngine } from "./engine.js";
import { focusBoard } from "./focus.js";
import { nameOf, text } from "./language.js";
import { report, say, waitFor } from "./messages.js";
import { capitalised } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Step } from "./ninefold/src/index.js" */
/** @import { StepsRequest } from "./worker.js" */

const slider = byId("step", HTMLInputElement);

export class Stepper {
  #game;
  #board;
  /** @type {StepsRequest | undefined} */
  #request;
  /** @type {Step[]} */
  #steps = [];
  #index = 0;

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    slider.oninput = () => this.#show(slider.valueAsNumber);
    onClick({
      previous: () => this.#show(this.#index - 1),
      next: () => this.#show(this.#index + 1),
      apply: () => game.apply(this.#steps.slice(0, this.#index + 1)),
      leave: () => {
        this.close();
        say("");
      },
    });
    showPanel(false);
  }

  /**
   * @param {StepsRequest} request
   * @param {Step[]} steps
   */
  open(request, steps) {
    this.#request = request;
    this.#steps = steps;
    slider.max = String(steps.length - 1);
    byId("paging").hidden = steps.length === 1;
    byId("apply").hidden = this.#game.emptyCells === 0;
    byId("apply").textContent = text(steps.length === 1 ? "playStep" : "playSteps");
    showPanel(true);
    byId(steps.length === 1 ? "apply" : "next").focus({ preventScroll: true });
    return this.#show(0);
  }

  close() {
    if (this.#steps.length === 0) return;
    this.#steps = [];
    showPanel(false);
    this.#board.cover();
    focusBoard();
  }

  /** @param {number} index */
  async #show(index) {
    const steps = this.#steps;
    const step = steps[index];
    if (!step || !this.#request) return;
    this.#index = slider.valueAsNumber = index;
    byId("previous").ariaDisabled = String(index === 0);
    byId("next").ariaDisabled = String(index === steps.length - 1);
    try {
      const { svg, key } = await waitFor(
        text("thinking"),
        gameEngine,
        gameEngine.ask("picture", this.#request, index),
      );
      if (steps !== this.#steps || index !== this.#index) return;
      if (!this.#board.element.isConnected) return;
      slider.ariaValueText = text("stepOf", { number: index + 1, count: steps.length });
      const count = steps.length > 1 ? `${slider.ariaValueText}: ` : "";
      say(step.text ?? "", {
        title: capitalised(count + nameOf("techniques", step.technique ?? "")),
        code: step.notation,
      });
      this.#board.cover(svg);
      const signs = key.map((sign) =>
        make("li", {}, make("img", { src: imageUrl(sign.svg), alt: "" }), sign.text),
      );
      byId("legend").replaceChildren(...signs);
      const touched = [...step.place, ...step.eliminate, ...step.cells];
      this.#board.reveal(touched.map((cell) => this.#game.index(cell)));
    } catch (error) {
      this.close();
      report(error);
    }
  }
}

/** @param {boolean} stepping */
function showPanel(stepping) {
  byId("stepper").hidden = !stepping;
  byId("actions").hidden = stepping;
  byId("legend").replaceChildren();
}
