// Puts a puzzle on the page, and connects the parts that show and change its game.

import { Board } from "./board.js";
import { say } from "./coach.js";
import { showCombinations } from "./combinations.js";
import { Controls } from "./controls.js";
import { byId, imageUrl, make } from "./dom.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { listenToKeys } from "./keyboard.js";
import { forgetSpentGames, restore, save } from "./saved.js";
import { capitalised } from "./words.js";

/** @import { Jobs } from "./worker.js" */

const NOT_SAVED = "This browser did not save the game, so a reload will lose your digits.";

/** @param {ReturnType<Jobs["open"]>} opened */
export function play({ description, level, svg, others }) {
  const { kind, rows, cols, digits } = description;
  const caption = `${capitalised(kind)} ${rows}×${cols}${level ? `, ${level}` : ""}`;
  const { work, history, problem } = restore(description);
  const game = new Game(description, work, history);
  adoptProgress(game);

  const board = new Board(game);
  const [controls, help] = [new Controls(game, board), new Help(game, board)];
  listenToKeys(board, controls, digits);
  board.onSelect = () => showCombinations(game, board.selected);
  game.onChange = () => {
    help.reset();
    controls.render();
    board.onSelect();
    if (!save(game, caption)) say(NOT_SAVED, { tone: "wrong" });
  };

  byId("table").replaceChildren(board.element);
  byId("caption").textContent = caption;
  document.title = `${caption} · Ninefold`;
  byId("sheet").replaceChildren(
    make("figcaption", {}, caption),
    make("img", { src: imageUrl(svg), alt: "The puzzle" }),
  );
  for (const control of document.querySelectorAll("[data-needs-game]"))
    control.removeAttribute("disabled");
  forgetSpentGames();
  game.onChange();
  board.focus();
  if (problem) say(problem, { tone: "wrong" });
  else if (others > 0) say(`This is the first of the ${others + 1} puzzles that you pasted.`);
}

/**
 * Progress that came with a pasted puzzle is a move, so Undo leads back to the saved game.
 * @param {Game} game
 */
function adoptProgress(game) {
  const { clues, ...pasted } = game.layout;
  const entries = pasted.entries.map((entry, cell) => (clues[cell] === 0 ? entry : 0));
  const marks = pasted.marks.map((digits, cell) => (clues[cell] === 0 ? digits : []));
  const completeMarks = marks.every(
    (digits, cell) => clues[cell] !== 0 || entries[cell] > 0 || digits.length > 0,
  );
  if ([entries, marks].flat(2).some(Boolean)) game.replace({ entries, marks, completeMarks });
}
