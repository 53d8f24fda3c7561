// What the page offers, and what it is called, as the engine has it.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import {
  generate,
  InvalidInput,
  language,
  techniques,
  variants,
} from "../../bindings/js/src/node.js";
import * as TEXTS from "../public/texts/index.js";

/** @import { GenerateOptions, Kind } from "../../bindings/js/src/index.js" */

const LEVELS = [...new Set(techniques("sudoku").flatMap((lesson) => lesson.levels))];

/** @param {GenerateOptions} options */
function isOnOffer(options) {
  try {
    return Array.isArray(generate(0, options));
  } catch (error) {
    if (error instanceof InvalidInput) return false;
    throw error;
  }
}

/** @param {Kind} [kind] */
function techniquesOf(kind) {
  return techniques(kind, { repertoire: "full" }).map((lesson) => lesson.technique);
}

/**
 * The sizes with the levels that the generator does not refuse, and the same for the techniques.
 * @param {GenerateOptions} options
 * @param {number[]} sides
 * @param {number} usual
 * @param {string[]} known
 */
function choices(options, sides, usual, known) {
  const levelsAt = (/** @type {number} */ size) =>
    LEVELS.filter((level) => isOnOffer({ ...options, size, level }));
  return {
    options,
    levels: Object.fromEntries(sides.map((side) => [`${side}x${side}`, levelsAt(side)])),
    usualSize: `${usual}x${usual}`,
    techniques: known.filter((technique) => isOnOffer({ ...options, technique, practice: true })),
  };
}

/** @returns {Record<string, ReturnType<typeof choices>>} */
export function menu() {
  const sudoku = choices({}, [4, 6, 9, 12, 16], 9, techniquesOf("sudoku"));
  const kakuro = choices(
    { kind: "kakuro" },
    [6, 8, 10, 12, 15, 20, 30],
    10,
    techniquesOf("kakuro"),
  );
  // The classic techniques are practised on classic puzzles.
  const further = techniquesOf("sudoku").filter(
    (technique) => !sudoku.techniques.includes(technique),
  );
  const others = variants().map(({ variant, sizes }) => [
    variant,
    choices({ variant }, sizes, 9, further),
  ]);
  return { sudoku, kakuro, ...Object.fromEntries(others) };
}

/** @param {string} lang */
function namesIn(lang) {
  const bundle = new FluentBundle(lang);
  bundle.addResource(new FluentResource(language(/** @type {keyof typeof TEXTS} */ (lang))));
  const say = (/** @type {string} */ id) =>
    bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
  const table = (/** @type {string[]} */ ids, name = say) =>
    Object.fromEntries(ids.map((id) => [id, name(id)]));
  const inProse = (/** @type {string} */ id) => {
    const own = bundle.getMessage(id)?.attributes.prose;
    return own ? bundle.formatPattern(own) : say(id);
  };
  const ofVariants = variants({ lang }).map(({ variant, name }) => [variant, name]);
  return {
    /** @type {Record<string, string>} */
    kinds: { ...table(["sudoku", "kakuro", "some-variant"]), ...Object.fromEntries(ofVariants) },
    levels: table(LEVELS),
    techniques: table(techniquesOf(), (id) => inProse(`name-${id}`)),
  };
}

/** @returns {Record<string, ReturnType<typeof namesIn>>} */
export function names() {
  return Object.fromEntries(Object.keys(TEXTS).map((lang) => [lang, namesIn(lang)]));
}
