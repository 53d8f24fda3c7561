// Compiles the WebAssembly modules into wasm/. Arguments name the modules; the default is all.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
/** Vector instructions, and as large a stack as the command's threads have. */
const FLAGS = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"];
/** Each is the crate with the Cargo feature of that name. */
const MODULES = ["engine", "book"];
const WASM_OPT = "node_modules/binaryen/bin/wasm-opt";
/**
 * Inlining and merging functions leave gzip fewer repeats. The lowest addresses are unused, since
 * they are the far end of the stack.
 */
const WASM_OPT_FLAGS = [
  "-Oz",
  "--one-caller-inline-max-function-size=0",
  "--skip-pass=merge-similar-functions",
  "--low-memory-unused",
];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} message */
function fail(message) {
  console.error(message);
  return process.exit(1);
}

function hasTarget() {
  const query = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", query, { encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}

function ensureTarget() {
  if (hasTarget()) return;
  spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  if (hasTarget()) return;
  fail(`The build needs Rust with the target ${TARGET} on PATH. Install one of:
  rustup (https://rustup.rs), and then: rustup target add ${TARGET}
  from conda-forge, the packages rust and rust-std-${TARGET}`);
}

/**
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
function cargo(args, variables) {
  const env = { ...process.env, ...variables };
  const { status } = spawnSync("cargo", args, { stdio: "inherit", env });
  if (status !== 0) fail(`This failed: cargo ${args.join(" ")}`);
}

/**
 * The variables that set the compiler's flags. A panic prints nothing in WebAssembly, so its file
 * and line are left out of the download, by an unstable flag, where the compiler has that.
 */
function compilerVariables() {
  const [unlock, noLocations] = [{ RUSTC_BOOTSTRAP: "1" }, "-Zlocation-detail=none"];
  const env = { ...process.env, ...unlock };
  const hasFlag = spawnSync("rustc", [noLocations, "--print", "sysroot"], { env }).status === 0;
  const RUSTFLAGS = [...FLAGS, ...(hasFlag ? [noLocations] : [])].join(" ");
  return { ...unlock, RUSTFLAGS };
}

/** @param {string[]} args */
function bindgen(...args) {
  cargo(["run", "--quiet", "--package", "bindgen", "--", ...args]);
}

/** @param {string} module */
function shrink(module) {
  if (existsSync(WASM_OPT)) {
    const args = [WASM_OPT, ...WASM_OPT_FLAGS, module, "--output", module];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0)
      fail("wasm-opt failed");
  } else {
    console.error(
      "After `npm ci` in bindings/js, wasm-opt would make the engine slightly smaller.",
    );
  }
  bindgen("reorder", module);
}

/** @param {string} name */
function build(name) {
  const folder = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = join(folder, TARGET, "release", "ninefold_js.wasm");
  const features = ["--no-default-features", "--features", name];
  cargo(["build", "--release", "--target", TARGET, ...features], compilerVariables());
  bindgen("glue", compiled, "wasm", name);
  // Every page loads the engine. Few load the book's module, which is mostly fonts.
  if (name === "engine") shrink("wasm/engine_bg.wasm");
}

ensureTarget();
const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : MODULES) build(name);
copyFileSync("../../LICENSE-MIT", "LICENSE-MIT");
copyFileSync("../../LICENSE-APACHE", "LICENSE-APACHE");
copyFileSync("../../crates/ninefold-print/fonts/OFL.txt", "LICENSE-OFL");
