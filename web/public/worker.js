// The engine's side of the page. Every job is synchronous, and is cancelled by ending the worker.
// So no job may count on what an earlier one left.

import { readLink } from "./link.js";
import { hasProse, passages } from "./passages.js";

/** @import * as Ninefold from "./ninefold/src/index.js" */

/**
 * @typedef {object} StepsRequest the steps of a hint or an explanation
 * @property {"drawHint" | "drawSteps"} command
 * @property {string} puzzle
 * @property {Ninefold.DrawOptions & Ninefold.ExplainOptions} options
 */

/** A pasted puzzle should open at once, even if it is then shown without its level. */
const RATING_BUDGET = 0.02;
/** Broken rules are found without any search, so this need not allow one. */
const CLASH_BUDGET = 1e-6;

/** @param {typeof Ninefold} ninefold */
function jobsOf(ninefold) {
  /** @type {{ key: string, steps: Ninefold.DrawnStep[] } | undefined} */
  let last;

  /** @param {StepsRequest} request */
  function drawable(request) {
    const key = JSON.stringify(request);
    if (last?.key !== key)
      last = {
        key,
        steps: ninefold[request.command](request.puzzle, {
          ...request.options,
          coordinates: false,
        }),
      };
    return last.steps;
  }

  /**
   * The puzzles of the first passage that has any, and the solution of the first.
   * @param {string} text
   */
  function find(text) {
    const failures = [];
    for (const passage of passages(text)) {
      const link = readLink(passage);
      const source = link?.puzzle ?? passage;
      try {
        const puzzles = ninefold.read(source);
        return { source, puzzles, solution: ninefold.solve(puzzles[0].line) };
      } catch (error) {
        if (!(error instanceof ninefold.NinefoldError)) throw error;
        if (link?.isWhole === false) error.name = "CutOff";
        const isRead = !(error instanceof ninefold.InvalidInput);
        if (isRead && passage === text) throw error;
        // Report the longest passage's error. One that was read, but not solved, counts double.
        const length = passage === text && hasProse(text) ? 0 : passage.length;
        failures.push({ error, weight: isRead ? 2 * length : length });
      }
    }
    const [heaviest] = failures.toSorted((one, other) => other.weight - one.weight);
    throw (failures.find(({ error }) => error.name === "CutOff") ?? heaviest).error;
  }

  /**
   * Whether `source` has other symbols for the digits than `line`.
   * @param {string} source
   * @param {string} line
   */
  function isRelabelled(source, line) {
    try {
      return ninefold.read(source, { alphabet: "1-g" })[0].line !== line;
    } catch {
      return true;
    }
  }

  return {
    /** @param {Ninefold.GenerateOptions} options */
    generate(options) {
      const [{ line, fields }] = ninefold.generate(options);
      const { entries, marks, repertoire } = fields;
      return { text: JSON.stringify({ puzzle: line, entries, marks }), repertoire };
    },

    /**
     * The first puzzle of `text`, which must have exactly one solution.
     * @param {string} text
     * @param {string} lang
     */
    open(text, lang) {
      const { source, puzzles, solution } = find(text);
      const [first] = puzzles;
      const layout = ninefold.describe(first.line, { lang });
      const { entries, marks } = ninefold.describe(first);
      const [light, dark] = /** @type {const} */ (["white", "dark"]).map((background) =>
        ninefold.draw(first.line, { lang, background }),
      );
      return {
        layout,
        solution: ninefold.describe(first.line, { entries: solution }).entries,
        progress: { entries, marks },
        pictures: { light, dark },
        count: puzzles.length,
        isRelabelled: layout.digits > 9 && isRelabelled(source, first.line),
      };
    },

    /** @param {string} puzzle */
    level(puzzle) {
      const [rated] = ninefold.rateAll([puzzle], { budget: RATING_BUDGET });
      return rated instanceof Error ? undefined : rated.level;
    },

    /**
     * The entries that break a rule, and what they break.
     * @param {string} puzzle
     * @param {number[]} entries
     * @param {string} lang
     */
    clashes(puzzle, entries, lang) {
      try {
        const { mistakes, reason } = ninefold.verify(puzzle, entries, {
          lang,
          budget: CLASH_BUDGET,
        });
        // A digit that is only wrong breaks no rule, and is left for Check to find.
        const clashes = mistakes.filter(({ kind }) => kind !== "wrong-entry");
        return { clashes, reason: clashes.length > 0 ? (reason ?? "") : "" };
      } catch (error) {
        if (error instanceof ninefold.OutOfBudget) return { clashes: [], reason: "" };
        throw error;
      }
    },

    /**
     * @param {string} puzzle
     * @param {number[]} entries
     */
    candidates: (puzzle, entries) => ninefold.describe(puzzle, { entries }).candidates,

    /**
     * @param {StepsRequest} request
     * @returns {Ninefold.Step[]}
     */
    steps: (request) => drawable(request).map((step) => ({ ...step, svg: undefined })),

    /**
     * @param {StepsRequest} request
     * @param {number} index
     */
    picture(request, index) {
      const step = drawable(request)[index];
      return { svg: step.svg(), key: step.key() };
    },

    hint: ninefold.hint,
    sums: ninefold.sums,
    techniques: ninefold.techniques,
  };
}

/** @typedef {ReturnType<typeof jobsOf>} Jobs */

// A static import would hold this module up while the engine loads, and lose the first messages.
const loading = import("./ninefold/src/index.js").then(jobsOf);

/** @param {MessageEvent<{ job: keyof Jobs, args: unknown[] }>} event */
self.onmessage = async ({ data: { job, args } }) => {
  try {
    const jobs = await loading;
    self.postMessage({ result: Reflect.apply(jobs[job], undefined, args) });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    self.postMessage({ failure: { name, message } });
  }
};
