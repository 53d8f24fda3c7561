// The digits that can make up the sums through a Kakuro's selected cell.

import { report } from "./coach.js";
import { byId } from "./dom.js";
import { ask } from "./engine.js";
import { capitalised } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Region } from "./ninefold/src/index.js" */

/**
 * @param {Game} game
 * @param {number} cell
 */
export function showCombinations(game, cell) {
  const line = async (/** @type {Region} */ { kind, sum, cells }) => {
    if (sum === null) return [];
    const placed = cells.map((peer) => game.digit(peer)).filter((digit) => digit > 0);
    const sets = await ask("sums", sum, cells.length, { with: placed });
    const list = sets.map((digits) => digits.join("")).join(", ") || "none with these digits";
    return [`${capitalised(kind)} ${sum} in ${cells.length}: ${list}`];
  };
  Promise.all(game.regions(cell).map(line)).then((lines) => {
    byId("combinations").textContent = lines.flat().join("\n");
  }, report);
}
