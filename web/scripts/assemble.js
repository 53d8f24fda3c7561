// Makes public/ the whole site: copies the built package into it, and lists what New offers.

import { cpSync, rmSync, writeFileSync } from "node:fs";

import { generate, InvalidInput, techniques } from "../../bindings/js/src/node.js";

/** @import { Kind } from "../../bindings/js/src/index.js" */

/**
 * The sizes that are offered, each with the levels that the generator does not refuse.
 * @param {Kind} kind
 * @param {number[]} sides
 * @param {number} usual
 */
function choices(kind, sides, usual) {
  const known = [...new Set(techniques(kind).flatMap((lesson) => lesson.levels))];
  return sides.map((side) => {
    const levels = known.filter((level) => {
      try {
        return generate(0, { kind, size: side, level });
      } catch (error) {
        if (error instanceof InvalidInput) return false;
        throw error;
      }
    });
    return { side, isUsual: side === usual, levels };
  });
}

const from = new URL("../../bindings/js/", import.meta.url);
const to = new URL("../public/ninefold/", import.meta.url);

rmSync(to, { recursive: true, force: true });
for (const folder of ["src", "wasm"]) {
  cpSync(new URL(folder, from), new URL(folder, to), { recursive: true });
}
const menu = {
  sudoku: choices("sudoku", [4, 6, 9, 12, 16], 9),
  kakuro: choices("kakuro", [6, 8, 10, 12, 15, 20, 30], 10),
};
writeFileSync(new URL("menu.js", to), `export const MENU = ${JSON.stringify(menu)};\n`);
