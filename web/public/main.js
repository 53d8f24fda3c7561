// Decides which puzzle the page shows. The address always names it, so a reload, a second tab
// and the back button each find their game.

import { report, waitFor } from "./coach.js";
import { offerNew, offerOpen, share } from "./dialogs.js";
import { onClick } from "./dom.js";
import { ask, cancel } from "./engine.js";
import { linkTo, puzzleIn } from "./link.js";
import { play } from "./play.js";
import { savedGames } from "./saved.js";

/** @import { GenerateOptions } from "./ninefold/src/index.js" */

/**
 * @param {string} text
 * @param {"pushState" | "replaceState"} visit
 * @param {string} [level]
 */
async function open(text, visit, level) {
  cancel();
  const opened = await waitFor("Reading the puzzle…", ask("open", text, level));
  const link = linkTo(opened.description.puzzle);
  play(opened);
  if (link !== location.href) history[visit](null, "", link);
  onClick({ share: () => share(link) });
}

/**
 * @param {GenerateOptions} options
 * @param {"pushState" | "replaceState"} visit
 */
async function generate(options, visit) {
  cancel();
  await open(await waitFor("Making a puzzle…", ask("generate", options)), visit, options.level);
}

function followAddress() {
  const puzzle = puzzleIn(location.href) ?? savedGames().at(0)?.puzzle;
  (puzzle ? open(puzzle, "replaceState") : generate({ level: "easy" }, "replaceState")).catch(
    report,
  );
}

offerNew((options) => generate(options, "pushState").catch(report));
offerOpen((text) => open(text, "pushState"));
onClick({ print: () => window.print() });
window.onhashchange = followAddress;
followAddress();
