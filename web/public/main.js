// Decides which puzzle the page shows. The address always names it, so a reload, a second tab
// and the back button each find their game.

import { offerNew } from "./dialogs/new.js";
import { offerOpen } from "./dialogs/open.js";
import { share } from "./dialogs/share.js";
import { byId, dialog, make, onClick } from "./dom.js";
import { gameEngine, puzzleEngine } from "./engine.js";
import { guardInput } from "./focus.js";
import { chooseLanguage, lang, LANGUAGES, nameOf, text, translatePage } from "./language.js";
import { linkTo, readLink } from "./link.js";
import { report, say, waitFor } from "./messages.js";
import { play, resume } from "./play.js";
import { savedGames } from "./saved.js";
import { capitalised, factsOf } from "./words.js";

/** @import { GenerateOptions } from "./ninefold/src/index.js" */
/** @import { Facts } from "./words.js" */
/** @typedef {"pushState" | "replaceState"} Visit */

/**
 * @param {string} source any text with a puzzle or a link
 * @param {Visit} visit
 * @param {Partial<Facts>} [known]
 */
async function open(source, visit, known = {}) {
  puzzleEngine.cancel();
  const opened = await waitFor(
    text("reading"),
    puzzleEngine,
    puzzleEngine.ask("open", source, lang),
  );
  const [resumed, { puzzle }] = [resume(opened), opened.layout];
  const facts = { ...factsOf(opened.layout), ...resumed.slot.facts, ...known };
  facts.level ??= await waitFor(text("reading"), puzzleEngine, puzzleEngine.ask("level", puzzle));
  gameEngine.cancel();
  play(opened, resumed, facts);
  const link = linkTo(puzzle);
  if (link !== location.href) history[visit](null, "", link);
  onClick({ share: () => share(link) });
}

/**
 * @param {string} kind as the menu names it
 * @param {GenerateOptions} options
 * @param {Visit} visit
 */
async function generate(kind, options, visit) {
  puzzleEngine.cancel();
  const made = await waitFor(text("making"), puzzleEngine, puzzleEngine.ask("generate", options));
  await open(made.text, visit, { kind, level: options.level, repertoire: made.repertoire });
  if (options.technique)
    say(text("practice", { technique: nameOf("techniques", options.technique) }));
}

function followAddress() {
  const source = readLink(location.href) ? location.href : savedGames().at(0)?.puzzle;
  (source
    ? open(source, "replaceState")
    : generate("sudoku", { level: "easy" }, "replaceState")
  ).catch(report);
}

function offerLanguages() {
  const choice = byId("language", HTMLSelectElement);
  for (const tag of LANGUAGES) {
    const ownName = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    choice.append(make("option", { value: tag, lang: tag }, capitalised(ownName)));
  }
  choice.value = lang;
  choice.onchange = () => {
    chooseLanguage(choice.value);
    followAddress();
  };
}

translatePage();
guardInput();
offerLanguages();
offerNew((kind, options) => generate(kind, options, "pushState").catch(report));
offerOpen((source) => open(source, "pushState"));
onClick({ print: () => window.print(), more: () => dialog("more").showModal() });
for (const button of document.querySelectorAll("[data-closes]"))
  button.addEventListener("click", () => button.closest("dialog")?.close());
window.onhashchange = followAddress;
followAddress();
// Without it the page still plays, but only online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
