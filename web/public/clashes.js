// The entries that break a rule, as the engine finds and names them.

import { byId } from "./dom.js";
import { gameEngine } from "./engine.js";
import { lang } from "./language.js";
import { report } from "./messages.js";
import { capitalised } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */

/**
 * Returns the function that shows the clashes after a move. It asks the engine only if the entries
 * have changed, since marks cannot clash.
 * @param {Game} game
 * @param {Board} board
 */
export function watchClashes(game, board) {
  /** The entries that were last asked about. @type {string | undefined} */
  let asked;
  return async () => {
    const { entries } = game.work;
    const key = entries.join();
    if (key === asked) return;
    asked = key;
    try {
      const { clashes, reason } = await gameEngine.ask(
        "clashes",
        game.layout.puzzle,
        entries,
        lang,
      );
      if (key !== asked || !board.element.isConnected) return;
      board.showClashes(clashes);
      byId("clashes").textContent = capitalised(reason);
    } catch (error) {
      if (key === asked) asked = undefined;
      report(error);
    }
  };
}
