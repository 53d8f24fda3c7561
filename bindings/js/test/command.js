// The `ninefold` command, against which the package is held.

import { spawnSync } from "node:child_process";

/** @type {import("ninefold").GenerateOptions[]} */
export const SEEDED = [
  { seed: 7 },
  { seed: 7, level: "any", skip: 5_000_000_000 },
  { seed: "2026-12-25", level: "hard", symmetry: "rotate180", extraClues: 2 },
  { seed: "größe 数独", level: "extreme" },
  { seed: 7, rating: "4.2..5.0", fill: "shuffle" },
  { seed: 7, technique: "xy-wing" },
  { seed: 7, size: 6 },
  { seed: 7, size: 16, level: "easy" },
  { seed: 7, kind: "kakuro" },
  { seed: 7, kind: "kakuro", size: "8x11", level: "hard" },
  { seed: 7, kind: "kakuro", size: "8x8", level: "expert" },
];

/**
 * What the command writes to standard output.
 * @param {string[]} args
 */
export function ninefold(...args) {
  const binary = process.env.NINEFOLD_BIN;
  if (!binary) throw new Error("set NINEFOLD_BIN to the path of a built ninefold binary");
  const { error, status, stdout, stderr } = spawnSync(binary, args, { encoding: "utf8" });
  if (status !== 0 && status !== 1) throw error ?? new Error(stderr);
  return stdout;
}

/**
 * The arguments that say the same as `options`.
 * @param {object} options
 */
export function flags(options) {
  return Object.entries(options).map(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    if (name === "kind") return String(value);
    return value === true ? flag : `${flag}=${value}`;
  });
}
