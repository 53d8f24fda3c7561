/** @import * as api from "./index.js" */

export class NinefoldError extends Error {
  /** @type {api.Status} */
  status = "invalid";
  /** @type {api.NinefoldError["partial"]} */
  partial;
}

export class InvalidInput extends NinefoldError {
  name = "InvalidInput";
}

export class NoSolution extends NinefoldError {
  name = "NoSolution";
  status = /** @type {const} */ ("none");
}

export class MultipleSolutions extends NinefoldError {
  name = "MultipleSolutions";
  status = /** @type {const} */ ("multiple");
}

export class Stuck extends NinefoldError {
  name = "Stuck";
  status = /** @type {const} */ ("stuck");

  get position() {
    return this.partial?.position;
  }
}

export class OutOfBudget extends NinefoldError {
  name = "OutOfBudget";
  status = /** @type {const} */ ("unknown");
  /** @type {api.Puzzle[]} */
  made = [];
}

/** @type {Partial<Record<string, typeof NinefoldError>>} */
const BY_STATUS = {
  none: NoSolution,
  multiple: MultipleSolutions,
  stuck: Stuck,
  unknown: OutOfBudget,
};

/**
 * The error for a status. The WebAssembly side calls this too.
 * @param {string} status
 * @param {string} message
 */
export function engineError(status, message) {
  return new (BY_STATUS[status] ?? InvalidInput)(message);
}
