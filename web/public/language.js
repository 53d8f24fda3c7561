// The page's language: the player's choice, or else the browser's.

import { NAMES } from "./ninefold/menu.js";
import { load, store } from "./storage.js";
import * as byTag from "./texts/index.js";

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Forms */
/** @typedef {Record<keyof typeof byTag.en, string | Forms>} Texts */

/** @type {Record<string, Texts>} */
const TEXTS = byTag;
export const LANGUAGES = Object.keys(TEXTS);
const KEY = "ninefold.language";

const wishes = [load(KEY), ...navigator.languages.map((tag) => tag.split("-")[0])];
export let lang = wishes.find((tag) => tag && LANGUAGES.includes(tag)) ?? "en";

/** @param {string} tag */
export function chooseLanguage(tag) {
  lang = tag;
  store(KEY, tag);
  translatePage();
}

/**
 * @param {keyof Texts} id
 * @param {Record<string, string | number>} [values]
 */
export function text(id, values = {}) {
  const found = TEXTS[lang][id];
  const form = () => new Intl.PluralRules(lang).select(Number(values.count));
  const pattern = typeof found === "string" ? found : (found[form()] ?? found.other);
  return pattern.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * What the engine calls a kind of puzzle, a level or a technique.
 * @param {keyof (typeof NAMES)[string]} sort
 * @param {string} id
 */
export function nameOf(sort, id) {
  return NAMES[lang][sort][id] ?? id;
}

/** Fills in the elements that name their text, label or placeholder by a data attribute. */
export function translatePage() {
  document.documentElement.lang = lang;
  const properties = { text: "textContent", label: "ariaLabel", advice: "placeholder" };
  for (const [attribute, property] of Object.entries(properties)) {
    for (const element of document.querySelectorAll(`[data-${attribute}]`)) {
      const id = /** @type {keyof Texts} */ (element.getAttribute(`data-${attribute}`));
      Object.assign(element, { [property]: text(id) });
    }
  }
}
