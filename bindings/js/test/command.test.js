// The package gives what the command gives.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import {
  book,
  check,
  convert,
  count,
  explain,
  generate,
  hint,
  rate,
  solve,
  sums,
  techniques,
  verify,
} from "ninefold";

import { flags, ninefold, SEEDED } from "./command.js";

/** @param {string[]} args */
const json = (...args) => JSON.parse(ninefold(...args, "--format=json"));

for (const options of SEEDED) {
  test(`generate ${flags(options).join(" ")}`, () => {
    const made = generate(3, options);
    for (const [index, record] of json("generate", "-n3", ...flags(options)).entries()) {
      const { line, kind, size, clues, seed, solution, level, rating, technique } = made[index];
      const fields = { puzzle: line, kind, size, clues, seed, solution, level, rating, technique };
      const ours = { ...fields, ...made[index].fields, status: "unique" };
      assert.deepEqual(JSON.parse(JSON.stringify(ours)), { clues: 0, ...record });
    }
  });
}

for (const options of SEEDED.filter(({ level }) => level === "extreme" || level === "expert")) {
  test(`every answer about a hard ${options.kind ?? "sudoku"}`, () => {
    const [{ line, solution }] = generate(options);
    assert.deepEqual([check(line, { minimal: true })], json("check", line, "--minimal"));
    assert.deepEqual([rate(line)], json("rate", line));
    assert.deepEqual([explain(line)], json("explain", line));
    assert.deepEqual([hint(line, { reveal: "where" })], json("hint", line, "--reveal=where"));
    assert.deepEqual([verify(line, solution)], json("verify", line, `--entries=${solution}`));
    assert.equal(convert(line, "grid"), ninefold("convert", line, "--format=grid"));
  });
}

test("of several solutions, the same is shown and as many are counted", () => {
  const open = "123".padEnd(81, ".");
  assert.equal(`${solve(open, { first: true })}\n`, ninefold("solve", open, "--first"));
  assert.deepEqual([check(open)], json("check", open));
  assert.equal(count(".".repeat(16)), 288);
  assert.equal(count(open, { limit: 50 }), 50);
});

test("sums and techniques", () => {
  assert.deepEqual(sums(10, 3, { with: 1, without: [2] }), [
    [1, 3, 6],
    [1, 4, 5],
  ]);
  assert.deepEqual(techniques("kakuro"), json("techniques", "kakuro"));
});

test("a book is the same file", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [pdf, list] = [join(folder, "book.pdf"), join(folder, "list.json")];
  const options = { seed: 7, title: "Rätsel", page: "a5", firstNumber: 11 };
  const sections = ["sudoku:easy:3", "kakuro:medium:2:8x8"];
  ninefold(
    "book",
    ...flags(options),
    ...sections.map((each) => `--section=${each}`),
    "-o",
    pdf,
    "--list",
    list,
  );

  const ours = await book({ ...options, sections });
  const records = ours.puzzles.map(({ line, fields }) => ({ puzzle: line, ...fields }));
  assert.deepEqual(records, JSON.parse(readFileSync(list, "utf8")));
  assert.ok(readFileSync(pdf).equals(ours.pdf));
});
