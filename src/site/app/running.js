// Requests that need Python: each run that the core orders is made, until it has its answer.
/** @import {Answers, Ending, FromPython} from "./requests.js" */
import { byId, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { Order, ask } from "./core.js";
import { freshPython } from "./python.js";

/** In milliseconds. */
const TIMING_INTERVAL = 100;
const ERRORS = 2;
const MOST_ERROR_CHARACTERS = 6000;

export class Stopped extends Error {}
export class PythonBroke extends Error {}

/** @type {AbortController | null} */
let inHand = null;

export const stopRunning = () => inHand?.abort();

/** Nothing is made of what it has recorded. */
export function abandonRunning() {
  stopRunning();
  if (inHand) ask("forget-runs");
  inHand = null;
  byId("busy").hidden = true;
}

/**
 * Another request stops this one. What the first run wrote to standard error comes too.
 * @template {keyof Answers} Name
 * @param {Name} name @param {Record<string, unknown>} fields
 * @param {{keepsAStoppedRun?: boolean, files?: {name: string, bytes: Uint8Array}[]}} options Whether what was
 *   recorded until Stop is worth an answer, and the files that the request may read.
 */
export async function askWithPython(name, fields, { keepsAStoppedRun = false, files = [] } = {}) {
  const own = new AbortController();
  abandonRunning();
  inHand = own;
  ask("forget-files");
  for (const file of files) ask("file", { name: file.name }, file.bytes);
  /** @type {string | undefined} */
  let firstErrors;
  try {
    for (;;) {
      try {
        return { answer: ask(name, fields), errors: firstErrors ?? "" };
      } catch (order) {
        if (!(order instanceof Order)) throw order;
        const { ending, errors } = await make(order.message, own.signal);
        if (inHand !== own || (own.signal.aborted && (firstErrors !== undefined || !keepsAStoppedRun))) throw new Stopped("", { cause: order });
        ask("ended", ending);
        firstErrors ??= errors;
      }
    }
  } finally {
    if (inHand === own) abandonRunning();
  }
}

/** @param {string} order @param {AbortSignal} stop @returns {Promise<{ending: Ending, errors: string}>} */
async function make(order, stop) {
  if (byId("busy").hidden) showProgress(say("starting-python"), "");
  const starting = freshPython((done, all) => {
    if (stop.aborted) return;
    const megabytes = { done: (done / 1e6).toFixed(1), all: (all / 1e6).toFixed(1) };
    if (done < all) showProgress(say("loading-python"), say("megabytes", megabytes), done / all);
    else showProgress(say("starting-python"), "");
  });
  const worker = await Promise.race([starting, new Promise((resolve) => stop.addEventListener("abort", () => resolve(null)))]);
  if (!(worker instanceof Worker)) {
    starting.then((late) => late.terminate(), () => {});
    throw new Stopped();
  }
  const [startedAt, decoder] = [performance.now(), new TextDecoder()];
  let [timedAt, errors, timer] = [startedAt, "", 0];
  try {
    const ending = await new Promise((resolve, reject) => {
      // Timers wait behind a flood of messages, so each message looks at the time too.
      const time = () => {
        const milliseconds = Math.floor(performance.now() - timedAt);
        if (milliseconds < TIMING_INTERVAL) return;
        timedAt += milliseconds;
        const { mustStop, calls } = ask("time", { milliseconds });
        const values = { seconds: Math.floor((timedAt - startedAt) / 1000), calls: calls?.toLocaleString("en") ?? "" };
        showProgress(say("running"), say(calls === null ? "seconds" : "seconds-and-calls", values));
        if (mustStop) resolve({});
      };
      timer = window.setInterval(time, TIMING_INTERVAL);
      stop.addEventListener("abort", () => resolve({}));
      worker.onerror = ({ message }) => reject(new PythonBroke(message));
      worker.onmessage = (/** @type {MessageEvent<FromPython>} */ { data: { stream, bytes, ended, broke } }) => {
        if (bytes) ask("heard", { stream }, bytes);
        if (stream === ERRORS) errors = (errors + decoder.decode(bytes, { stream: true })).slice(-MOST_ERROR_CHARACTERS);
        if (ended) resolve(ended);
        else if (broke) reject(new PythonBroke(broke));
        else time();
      };
      worker.postMessage(order);
    });
    return { ending, errors };
  } finally {
    clearInterval(timer);
    worker.onmessage = null;
    worker.terminate();
  }
}

/** Only `text` is read aloud. @param {string} text @param {string} detail @param {number} [share] */
function showProgress(text, detail, share) {
  byId("busy").hidden = false;
  if (byId("busy-text").textContent !== text) byId("busy-text").textContent = text;
  byId("busy-detail").textContent = detail;
  withAttributes(byId("busy-progress"), { value: share ?? null });
}
