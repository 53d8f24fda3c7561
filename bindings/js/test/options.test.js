// The types have exactly the options of the commands.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import * as ninefold from "ninefold";

/** @param {string} path */
const file = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const SMALL = ".1.....23.....3.";
/** Every command takes these, and the types declare those that matter to it. */
const SETTINGS = ["format", "threads", "budget", "lang"];

/**
 * For each function: its arguments before the options, the keys of its options' type, and the
 * command's options that the type leaves out.
 */
const FUNCTIONS = {
  generate: [[1], "keyof api.GenerateOptions", ["count"]],
  solve: [[SMALL], "keyof api.SolveOptions | keyof api.AllSolutionsOptions", []],
  check: [[SMALL], "keyof api.CheckOptions", []],
  count: [[SMALL], "keyof api.CountOptions", []],
  rate: [[SMALL], "keyof api.RateOptions", []],
  explain: [[SMALL], "keyof (api.ExplainOptions & api.PlayerOptions)", ["boards"]],
  hint: [[SMALL], "keyof (api.HintOptions & api.PlayerOptions)", ["boards"]],
  verify: [[SMALL, SMALL], "keyof api.VerifyOptions", ["entries", "marks"]],
  canonical: [[SMALL], "keyof api.CanonicalOptions", []],
  morph: [[SMALL], "keyof api.MorphOptions", []],
  convert: [[SMALL, "line"], `Exclude<keyof api.ConvertOptions, "warn">`, []],
  sums: [[3, 2], "keyof api.SumsOptions", ["sum", "length"]],
  techniques: [["sudoku"], "keyof api.TechniquesOptions", ["kind"]],
  draw: [[SMALL], "keyof api.DrawOptions", []],
  book: [
    [],
    `Exclude<keyof api.BookOptions, "puzzles" | "font" | "boldFont" | "logo" | "coverPicture">`,
    [],
  ],
};

/** The engine lists a command's options when it refuses one. */
async function optionsOf(name, args) {
  try {
    await ninefold[name](...args, { "?": 1 });
  } catch (error) {
    return error.message.split("the options are: ")[1].split(", ");
  }
  assert.fail(`${name} took an option that it does not have`);
}

test("each type of options has those of its command, and no others", async (context) => {
  const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");
  const lines = [
    `import type * as api from ${JSON.stringify(file("src/index.js"))};`,
    "type Empty<Names extends never> = Names;",
  ];
  for (const [name, [args, declared, leftOut]] of Object.entries(FUNCTIONS)) {
    const [taken, excused] = [await optionsOf(name, args), [...SETTINGS, ...leftOut]].map(union);
    lines.push(`type ${name}Lacks = Empty<Exclude<${taken}, ${declared} | ${excused}>>;`);
    lines.push(`type ${name}HasMore = Empty<Exclude<${declared}, ${taken}>>;`);
  }
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "options.mts"), lines.join("\n"));
  const flags = ["--strict", "--noEmit", "--pretty", "--module", "nodenext", "options.mts"];
  const checked = spawnSync(file("node_modules/.bin/tsc"), flags, { cwd: folder });
  assert.equal(checked.status, 0, String(checked.stdout));
});
