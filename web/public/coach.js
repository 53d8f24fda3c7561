// The panel that speaks to the player: messages, offers, and the wait for the engine.

import { byId, make, onClick } from "./dom.js";
import { cancel, Cancelled } from "./engine.js";

/** Shorter waits pass without a sign. */
const PATIENCE_MS = 250;

let waits = 0;

onClick({
  cancel() {
    cancel();
    say("Cancelled.");
  },
});

/**
 * @typedef {object} Extras
 * @property {string} [title]
 * @property {string} [code]
 * @property {"right" | "wrong"} [tone]
 * @property {Record<string, () => unknown>} [offers] buttons, by their labels
 */

/**
 * @param {string} text
 * @param {Extras} [extras]
 */
export function say(text, { title, code, tone, offers = {} } = {}) {
  const message = byId("message");
  message.className = tone ?? "";
  const parts = [title && make("strong", {}, title), text, code && make("code", {}, code)];
  message.replaceChildren(...parts.flatMap((part) => part || []));
  const buttons = Object.entries(offers).map(([label, onclick]) =>
    make("button", { onclick }, label),
  );
  const hadFocus = byId("offers").contains(document.activeElement);
  byId("offers").replaceChildren(...buttons);
  if (hadFocus) (buttons[0] ?? byId("hint")).focus();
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
 * Waits for `work`, and offers to cancel it if it takes long.
 * @template Result
 * @param {string} label
 * @param {Promise<Result>} work
 */
export async function waitFor(label, work) {
  waits += 1;
  const timer = setTimeout(() => {
    byId("busy").hidden = false;
    byId("busy-text").textContent = label;
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    waits -= 1;
    if (waits === 0) byId("busy").hidden = true;
  }
}
