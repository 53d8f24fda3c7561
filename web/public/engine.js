// The page's side of the worker, which answers its jobs in order.

/** @import { Jobs } from "./worker.js" */

/** What the page says before the engine's own words, by the name of the error. */
const REFUSALS = new Map([
  ["InvalidInput", "That did not work"],
  ["NoSolution", "This puzzle has no solution"],
  ["MultipleSolutions", "This puzzle has several solutions"],
  ["OutOfBudget", "The engine gave up"],
]);

export class Cancelled extends Error {}

/** @type {Worker | undefined} */
let worker;
/** @type {{ resolve: (result: any) => void, reject: (error: Error) => void }[]} */
const waiting = [];

/**
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>} args
 * @returns {Promise<ReturnType<Jobs[Job]>>}
 */
export function ask(job, ...args) {
  worker ??= start();
  worker.postMessage({ job, args });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/** Ends all jobs that are not done yet. */
export function cancel() {
  if (waiting.length > 0) stop(new Cancelled());
}

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = () => stop(new Error("The engine could not be started."));
  started.onmessage = ({ data: { result, failure } }) => {
    if (started !== worker) return;
    if (!failure) return waiting.shift()?.resolve(result);
    const refusal = REFUSALS.get(failure.name);
    // After any other failure, the engine's memory is not to be trusted.
    if (!refusal) return stop(new Error(`The engine failed: ${failure.message}`));
    waiting.shift()?.reject(new Error(`${refusal}: ${failure.message}`));
  };
  return started;
}

/** @param {Error} cause */
function stop(cause) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(cause);
}
