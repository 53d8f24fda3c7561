// The page's side of the workers, each of which answers its jobs in order.

import { text } from "./language.js";

/** @import { Jobs } from "./worker.js" */

/** The errors after which the engine is still sound. Each is also the id of a text that introduces its message. */
const REFUSALS = /** @type {const} */ ([
  "InvalidInput",
  "NoSolution",
  "MultipleSolutions",
  "OutOfBudget",
  "Stuck",
]);

export class Cancelled extends Error {}

class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (result: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @returns {Promise<ReturnType<Jobs[Job]>>}
   */
  ask(job, ...args) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ job, args });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends all jobs that are not done yet. */
  cancel() {
    if (this.#waiting.length > 0) this.#stop(new Cancelled());
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#stop(new Error(text("notStarted")));
    worker.onmessage = ({ data: { result, failure } }) => {
      if (worker !== this.#worker) return;
      if (!failure) return this.#waiting.shift()?.resolve(result);
      const refusal = REFUSALS.find((name) => name === failure.name);
      const words =
        failure.name === "CutOff"
          ? `${text("cutOff")} (${failure.message})`
          : refusal && `${text(refusal)}: ${failure.message}`;
      if (words) this.#waiting.shift()?.reject(new Error(words));
      else this.#stop(new Error(`${text("engineFailed")}: ${failure.message}`));
    };
    return worker;
  }

  /** @param {Error} cause */
  #stop(cause) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(cause);
  }
}

/** For the game on the board. */
export const gameEngine = new Engine();
/** For the next puzzle, so that the game goes on while that is made or read. */
export const puzzleEngine = new Engine();
