// The package as a user gets it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/**
 * Packs the built package, and installs it in a new project outside the checkout.
 * @param {(project: string) => unknown} use
 */
export async function inInstalledPackage(use) {
  const project = mkdtempSync(join(tmpdir(), "ninefold-"));
  const npm = (/** @type {string[]} */ ...args) =>
    execFileSync("npm", [...args, "--silent", "--ignore-scripts"], {
      cwd: project,
      encoding: "utf8",
    });
  try {
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    npm("install", "--offline", "--no-audit", `./${npm("pack", PACKAGE).trim()}`);
    await use(project);
  } finally {
    rmSync(project, { recursive: true });
  }
}

/**
 * The README's first block of code in `language`.
 * @param {string} language
 */
export function readmeExample(language) {
  const readme = readFileSync(join(PACKAGE, "README.md"), "utf8");
  return readme.split(`\n\`\`\`${language}\n`)[1].split("```")[0];
}
