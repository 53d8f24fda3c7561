// Prints N minimal puzzles made by the npm package, which must be built: node node_ninefold.mjs N

import { generate } from "../../bindings/js/src/node.js";

console.log(generate(Number(process.argv[2]), { level: "any", seed: "bench" }).join("\n"));
