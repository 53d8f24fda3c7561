import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import * as api from "ninefold";

import { ninefold } from "./command.js";
import { inInstalledPackage, readmeExample } from "./install.js";

/** @param {string} path */
const file = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const engineBytes = gzipSync(readFileSync(file("wasm/engine_bg.wasm"))).length;

test("the engine is under 800 kB gzipped", { todo: "it misses this target" }, () => {
  assert.ok(engineBytes < 800_000, `${engineBytes} bytes`);
});

test("the engine grows no further beyond its target", () => {
  assert.ok(engineBytes < 1_060_000, `${engineBytes} bytes`);
});

test("the types declare exactly what is exported", () => {
  const declarations = readFileSync(file("src/index.d.ts"), "utf8");
  const names = [...declarations.matchAll(/^export (?:function|class) (\w+)/gm)].map(
    ([, name]) => name,
  );
  assert.deepEqual(new Set(Object.keys(api)), new Set(names));
});

test("each function has an example, whose comment is its value", async () => {
  const declarations = readFileSync(file("src/index.d.ts"), "utf8");
  const examples = /@example\n \* (.*); \/\/ (.*)\n \*\/\nexport function (\w+)/g;
  const shown = [];
  for (const [, code, value, name] of declarations.matchAll(examples)) {
    const run = new Function(...Object.keys(api), `return (async () => [${code}, ${value}])()`);
    const [found, expected] = await run(...Object.values(api));
    assert.deepEqual(found, expected, code);
    shown.push(name);
  }
  const functions = Object.keys(api).filter((name) => /^[a-z]/.test(name));
  assert.deepEqual(shown.sort(), functions);
});

test("installed elsewhere, it runs and type-checks the examples of the README and the manual", () =>
  inInstalledPackage((project) => {
    const run = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
      execFileSync(program, args, { cwd: project, encoding: "utf8" });
    const manual = readFileSync(file("../../docs/javascript.md"), "utf8");
    const examples = [
      readmeExample("js"),
      ...Array.from(manual.matchAll(/^```js\n([^]*?)^```/gm), ([, code]) => code),
    ];
    const outputs = examples.map((code, number) => {
      writeFileSync(join(project, `${number}.js`), code);
      writeFileSync(join(project, `${number}.ts`), code);
      return run(process.execPath, `${number}.js`);
    });
    assert.ok(outputs[0].startsWith(ninefold("generate", "-n3", "--level=hard", "--seed=7")));

    const types = ["--types", "node", "--typeRoots", file("node_modules/@types")];
    const sources = examples.map((_, number) => `${number}.ts`);
    run(
      file("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      ...types,
      ...sources,
    );
  }));
