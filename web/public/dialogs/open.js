// The dialog for a pasted puzzle, with the list of saved games.

import { byId, dialog, make, onClick } from "../dom.js";
import { Cancelled } from "../engine.js";
import { lang, text } from "../language.js";
import { linkTo } from "../link.js";
import { forget, isBegun, savedGames } from "../saved.js";
import { caption } from "../words.js";

/** @import { SavedGame } from "../saved.js" */

/** @param {(source: string) => Promise<void>} open */
export function offerOpen(open) {
  const pasted = byId("pasted", HTMLTextAreaElement);
  /** @param {string} refusal */
  const show = (refusal) => {
    byId("refusal").textContent = refusal;
    const games = savedGames().sort((one, other) => rank(one) - rank(other));
    byId("saved").replaceChildren(...games.map(item));
    dialog("open").showModal();
  };
  // The dialog is closed meanwhile, so that a long wait can be cancelled.
  const submit = async () => {
    try {
      await open(pasted.value);
      pasted.value = "";
    } catch (error) {
      if (error instanceof Error && !(error instanceof Cancelled)) show(error.message);
    }
  };

  onClick({ open: () => show("") });
  byId("open-form").onsubmit = submit;
  document.onpaste = ({ clipboardData }) => {
    const source = clipboardData?.getData("text");
    if (!source || document.querySelector("dialog[open]")) return;
    pasted.value = source;
    submit();
  };
}

/**
 * Games to go on with come first, and solved ones last.
 * @param {SavedGame} saved
 */
function rank(saved) {
  if (saved.isSolved) return 2;
  return isBegun(saved) ? 0 : 1;
}

/** @param {SavedGame} saved */
function progress(saved) {
  if (saved.isSolved) return text("done");
  if (!isBegun(saved)) return text("notBegun");
  return saved.emptyCells === 0 ? text("full") : text("toGo", { count: saved.emptyCells });
}

/** @param {SavedGame} saved */
function item(saved) {
  const day = new Date(saved.savedAt).toLocaleDateString(lang, { day: "numeric", month: "short" });
  const name = saved.facts ? caption(saved.facts) : saved.caption;
  const onclick = () => dialog("open").close();
  const link = make(
    "a",
    { href: linkTo(saved.puzzle), onclick },
    `${name} · ${progress(saved)} · ${day}`,
  );
  const button = make("button", { type: "button" }, text("delete"));
  // Deleting can be undone until the dialog is closed.
  /** @type {(() => void) | void} */
  let bringBack;
  button.onclick = () => {
    bringBack = bringBack ? void bringBack() : forget(saved);
    link.inert = !!bringBack;
    button.textContent = text(bringBack ? "restore" : "delete");
  };
  return make("li", {}, link, button);
}
