// Puts a puzzle on the page, and connects the parts that show and change its game.

import { Board } from "./board.js";
import { watchClashes } from "./clashes.js";
import { showCombinations } from "./combinations.js";
import { Controls } from "./controls.js";
import { byId, imageUrl, make } from "./dom.js";
import { focusBoard } from "./focus.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { listenToKeys } from "./keyboard.js";
import { text } from "./language.js";
import { leaveCell, say } from "./messages.js";
import { forgetOldGames, SaveSlot } from "./saved.js";
import { caption } from "./words.js";
import { difference } from "./work.js";

/** @import { Facts } from "./words.js" */
/** @import { Jobs } from "./worker.js" */
/** @typedef {ReturnType<Jobs["open"]>} Opened */

/** The game on the page. @type {Game | undefined} */
let current;
/** Takes over what another tab has played. */
let catchUp = () => {};

// A tab that slept has missed the storage event, so it also looks before each input.
for (const type of ["storage", "pageshow", "focus", "keydown", "click"])
  window.addEventListener(type, () => catchUp(), { capture: true });

/**
 * The game of a puzzle, with the work and the facts that were saved.
 * @param {Opened} opened
 */
export function resume({ layout, solution }) {
  const game = new Game(layout, solution);
  // Where the browser stores nothing, the work survives at least a change of language.
  if (current?.layout.puzzle === layout.puzzle)
    [game.work, game.history] = [current.work, current.history];
  const slot = new SaveSlot(game);
  slot.restore();
  return { game, slot };
}

/**
 * @param {Opened} opened
 * @param {{ game: Game, slot: SaveSlot }} resumed
 * @param {Facts} facts
 */
export function play(opened, { game, slot }, facts) {
  slot.restore();
  const [own, wasBegun] = [game.work, game.canUndo];
  game.adopt(opened.progress);
  current = game;

  showPuzzle(opened, facts);
  const board = new Board(game, opened.pictures);
  const [controls, help] = [new Controls(game, board), new Help(game, board, facts.repertoire)];
  listenToKeys(board, controls, game.layout.digits);
  board.onSelect = () => {
    leaveCell();
    controls.render();
    showCombinations(game, board.selected);
  };
  const showClashes = watchClashes(game, board);
  const show = (/** @type {number[]} */ touched) => {
    help.afterMove(touched);
    showClashes();
    board.onSelect();
  };
  game.onChange = (touched) => {
    show(touched);
    // A move on the whole board, such as filling in the marks, leaves the view where it is.
    board.reveal(
      touched.includes(board.selected) || touched.length > 30 ? [board.selected] : touched,
    );
    if (!slot.save(facts)) say(text("notSaved"), { tone: "wrong" });
  };
  catchUp = () => {
    const before = game.work;
    if (slot.restore()) show(difference(before, game.work).cells.map(({ cell }) => cell));
  };

  game.onChange([board.selected]);
  forgetOldGames();
  focusBoard();
  const notices = [
    slot.problem && text(slot.problem),
    wasBegun && game.work !== own && text("merged"),
    opened.count > 1 && text("firstOf", { count: opened.count }),
    opened.isRelabelled && text("relabelled"),
  ].filter(Boolean);
  if (notices.length > 0) say(notices.join(" "), { tone: slot.problem && "wrong" });
}

/**
 * All that stays the same during a game: its name, its rules, and the sheet for printing.
 * @param {Opened} opened
 * @param {Facts} facts
 */
function showPuzzle({ layout, pictures }, facts) {
  const [name, rules] = [caption(facts), layout.rules.join(" ")];
  byId("caption").textContent = name;
  document.title = `${name} · Ninefold`;
  byId("rules").textContent = rules;
  byId("clashes").textContent = "";
  byId("sheet").replaceChildren(
    make("figcaption", {}, make("strong", {}, name), make("p", {}, rules)),
    make("img", { src: imageUrl(pictures.light), alt: text("puzzlePicture") }),
  );
  for (const control of document.querySelectorAll("[data-needs-game]"))
    control.removeAttribute("disabled");
}
