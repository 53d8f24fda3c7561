// What both entries export. index.d.ts documents it.

export * from "./commands.js";
export {
  InvalidInput,
  MultipleSolutions,
  NinefoldError,
  NoSolution,
  OutOfBudget,
  Stuck,
} from "./errors.js";
export { generate } from "./generate.js";
export * from "./pictures.js";
export { Puzzle } from "./puzzle.js";
