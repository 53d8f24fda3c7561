// The digits that can make up the sums through the selected cell: its runs, or its cage.

import { byId } from "./dom.js";
import { gameEngine } from "./engine.js";
import { text } from "./language.js";
import { report } from "./messages.js";
import { capitalised, oneTo, sumName } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Region } from "./ninefold/src/index.js" */

/** The highest digit in the engine's table. */
const HIGHEST = 9;

/** The last request. Answers can come out of order, and only its own is shown. @type {Promise<unknown>} */
let latest;

/**
 * @param {Game} game
 * @param {number} cell
 */
export function showCombinations(game, cell) {
  const line = async (/** @type {Region} */ region) => {
    const { sum, cells } = region;
    if (sum === null) return [];
    if (cells.length === 1 || game.layout.digits > HIGHEST) return [capitalised(sumName(region))];
    const placed = cells.map((peer) => game.digit(peer)).filter((digit) => digit > 0);
    const without = oneTo(HIGHEST).slice(game.layout.digits);
    const sets = await gameEngine.ask("sums", sum, cells.length, { with: placed, without });
    const list = sets.map((digits) => digits.join("")).join(", ") || text("noCombination");
    return [`${capitalised(sumName(region))}: ${list}`];
  };
  const lines = (latest = Promise.all(game.regions(cell).map(line)));
  lines.then((found) => {
    if (lines === latest) byId("combinations").textContent = found.flat().join("\n");
  }, report);
}
