// Prints N minimal puzzles made by the npm package qqwing: node node_qqwing.mjs N FOLDER
// FOLDER is where `npm install --prefix FOLDER qqwing@1.3.4` has put it.

import { createRequire } from "node:module";
import { resolve } from "node:path";

const [count, folder] = process.argv.slice(2);
const QQWing = createRequire(resolve(folder, "package.json"))("qqwing");

const generator = new QQWing();
generator.setPrintStyle(QQWing.PrintStyle.ONE_LINE);
for (let made = 0; made < Number(count); ) {
  if (generator.generatePuzzle()) {
    process.stdout.write(generator.getPuzzleString());
    made += 1;
  }
}
