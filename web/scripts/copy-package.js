// Copies the built package into public/, which is then the whole site.

import { cpSync, rmSync } from "node:fs";

const from = new URL("../../bindings/js/", import.meta.url);
const to = new URL("../public/ninefold/", import.meta.url);

rmSync(to, { recursive: true, force: true });
for (const folder of ["src", "wasm"]) {
  cpSync(new URL(folder, from), new URL(folder, to), { recursive: true });
}
