// The panel for messages, the buttons that they offer, and the wait for the engine.

import { byId, make, onClick } from "./dom.js";
import { Cancelled } from "./engine.js";
import { focusBoard } from "./focus.js";
import { text } from "./language.js";

/** Shorter waits show no progress bar. */
const PATIENCE_MS = 250;

/** What is being waited for, and how to cancel it. @type {Map<Promise<unknown>, { cancel(): void }>} */
const waits = new Map();
let isAboutCell = false;

onClick({
  cancel() {
    for (const engine of waits.values()) engine.cancel();
    say(text("cancelled"));
  },
});

/**
 * @typedef {object} Extras
 * @property {string} [title]
 * @property {string} [code]
 * @property {"right" | "wrong"} [tone]
 * @property {Record<string, () => unknown>} [offers] buttons, by their labels
 * @property {boolean} [aboutCell] it holds only for the selected cell
 */

/**
 * @param {string} words
 * @param {Extras} [extras]
 */
export function say(words, { title, code, tone, offers = {}, aboutCell = false } = {}) {
  const message = byId("message");
  message.className = tone ?? "";
  const parts = [title && make("strong", {}, title), words, code && make("code", {}, code)];
  message.replaceChildren(...parts.flatMap((part) => part || []));
  const buttons = Object.entries(offers).map(([label, onclick]) =>
    make("button", { onclick }, label),
  );
  const hadFocus = byId("offers").contains(document.activeElement);
  byId("offers").replaceChildren(...buttons);
  if (hadFocus && buttons.length > 0) buttons[0].focus();
  else if (hadFocus) focusBoard();
  byId("message-panel").scrollTop = 0;
  isAboutCell = aboutCell;
}

/** Withdraws what was said about the cell that was selected until now. */
export function leaveCell() {
  if (isAboutCell) say("");
}

/**
 * Tells the player why something failed, unless it was cancelled.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Cancelled) return;
  say(error instanceof Error ? error.message : String(error), { tone: "wrong" });
}

/**
 * Waits for the `work` of `engine`, and offers to cancel it if it takes long.
 * @template Result
 * @param {string} label
 * @param {{ cancel(): void }} engine
 * @param {Promise<Result>} work
 */
export async function waitFor(label, engine, work) {
  waits.set(work, engine);
  const timer = setTimeout(() => {
    byId("busy").hidden = false;
    byId("busy-text").textContent = label;
    byId("message-panel").scrollTop = 0;
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    waits.delete(work);
    if (waits.size === 0 && byId("busy").contains(document.activeElement)) focusBoard();
    if (waits.size === 0) byId("busy").hidden = true;
  }
}
