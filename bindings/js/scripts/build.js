// Compiles the WebAssembly modules into wasm/. Arguments name the modules; the default is all.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
/** Vector instructions, and as large a stack as the command's main thread has. */
const FLAGS = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"];
/** Each is the crate with the Cargo feature of that name. */
const MODULES = ["engine", "book"];
/** The oldest Binaryen that the build is tested with. Some older ones write a broken module. */
const WASM_OPT_VERSION = 121;

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const folder = resolve(process.env.CARGO_TARGET_DIR ?? "target");

/** @param {string} message */
function fail(message) {
  console.error(message);
  return process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
function run(program, args, variables) {
  const env = { ...process.env, ...variables };
  const { status } = spawnSync(program, args, { stdio: "inherit", env });
  if (status !== 0) fail(`This failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or nothing if it fails or is missing.
 * @param {string} program
 * @param {string[]} args
 */
function answer(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

function hasTarget() {
  return existsSync(answer("rustc", "--print", "target-libdir", "--target", TARGET));
}

function ensureTarget() {
  if (hasTarget()) return;
  spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  if (hasTarget()) return;
  fail(`The build needs Rust with the target ${TARGET} on PATH. Install one of:
  rustup (https://rustup.rs), and then: rustup target add ${TARGET}
  from conda-forge, the packages rust and rust-std-${TARGET}`);
}

/** The `wasm-bindgen` program, which must have the version of the crate. It is built if need be. */
function wasmBindgen() {
  const version = answer("cargo", "pkgid", "wasm-bindgen").split("@")[1];
  const root = join(folder, "tools");
  const own = join(root, "bin", "wasm-bindgen");
  const found = ["wasm-bindgen", own].find(
    (program) => answer(program, "--version").split(" ")[1] === version,
  );
  if (found) return found;
  console.error(`Installing wasm-bindgen ${version} in ${root}`);
  // It runs for seconds, so optimising it would never pay.
  const quickly = ["--debug", "--no-default-features", "--bin", "wasm-bindgen"];
  run("cargo", ["install", "--quiet", "--root", root, ...quickly, `wasm-bindgen-cli@${version}`], {
    CARGO_PROFILE_DEV_DEBUG: "false",
  });
  return own;
}

function hasWasmOpt() {
  if (Number(answer("wasm-opt", "--version").match(/\d+/)?.[0]) >= WASM_OPT_VERSION) return true;
  console.error(`Skipping wasm-opt: Binaryen ${WASM_OPT_VERSION} or later is not on PATH.`);
  return false;
}

/** @param {string} name */
function build(name) {
  const features = ["--no-default-features", "--features", name];
  run("cargo", ["build", "--release", "--target", TARGET, ...features], {
    RUSTFLAGS: FLAGS.join(" "),
  });
  const compiled = join(folder, TARGET, "release", "ninefold_js.wasm");
  const output = ["--target", "web", "--out-dir", "wasm", "--out-name", name];
  // Every page loads the engine. Few load the book's module, which is mostly fonts.
  const shrinks = name === "engine" && hasWasmOpt();
  const names = shrinks ? [] : ["--remove-name-section"];
  run(wasmBindgen(), [compiled, ...output, ...names, "--remove-producers-section"]);
  if (!shrinks) return;
  // Sorted by name, the copies of a generic function stand together, where gzip sees that they are
  // alike. wasm-opt writes no names out.
  const module = "wasm/engine_bg.wasm";
  run("wasm-opt", ["-Oz", "--reorder-functions-by-name", module, "--output", module]);
}

ensureTarget();
const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : MODULES) build(name);
copyFileSync("../../LICENSE-MIT", "LICENSE-MIT");
copyFileSync("../../LICENSE-APACHE", "LICENSE-APACHE");
copyFileSync("../../crates/ninefold-print/fonts/OFL.txt", "LICENSE-OFL");
