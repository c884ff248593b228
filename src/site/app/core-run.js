// A run whose moments the core works out as they are asked for.
/** @import {Moment, Source} from "../../web/viewer/model.js" */
/** @import {Answers, OpenedRun} from "./requests.js" */
import { inWords } from "./alerts.js";
import { Refusal, ask } from "./core.js";
import { askWithPython } from "./running.js";

const MOST_NOTCHES = 2000n;

/** @param {unknown} error */
const asText = (error) => [...inWords(error).querySelectorAll("p, pre")].map((part) => part.textContent).join(" ") || inWords(error).textContent;

/** @param {OpenedRun} opened @param {boolean} isOwn @returns {Source} */
export function coreRun(opened, isOwn) {
  const span = BigInt(opened.steps) - 1n;
  const notches = span < MOST_NOTCHES ? span : MOST_NOTCHES;
  /** @param {string} at */
  const momentAt = (at) => /** @type {Moment} */ (ask("moment", { isOwn, at }));
  /** @type {Answers["part"] | undefined} */
  let around;
  /** @type {WeakMap<Moment, Record<string, Moment | null>>} */
  const neighbours = new WeakMap();

  async function makeLoop() {
    try {
      source.run = (isOwn ? (await askWithPython("loop", { isOwn })).answer : ask("loop")).run;
      source.makeLoop = undefined;
    } catch (error) {
      source.run = { ...source.run, whyNoLoop: asText(error) };
    }
  }

  /** @type {Source} */
  const source = {
    run: opened.run,
    sampleScenes: opened.sampleScenes,
    notches: Number(notches),
    atNotch: (notch) => momentAt(String(1n + (notches ? (span * BigInt(notch)) / notches : 0n))),
    notchOf: ({ step }) => (span && step !== "0" ? Number(((BigInt(step) - 1n) * notches + span / 2n) / span) : 0),
    find(text) {
      try {
        return { moment: momentAt(text), note: "" };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { moment: null, note: asText(error) ?? "" };
      }
    },
    beside(moment, direction, byLine) {
      const [known, way] = [neighbours.get(moment) ?? {}, `${direction} ${byLine}`];
      neighbours.set(moment, known);
      return (known[way] ??= ask("moment", { isOwn, at: moment.number, direction, byLine }));
    },
    partAround({ step }) {
      if (!around || BigInt(step) < BigInt(around.first) || BigInt(step) > BigInt(around.last)) around = ask("part", { isOwn, step });
      return around.part;
    },
    makeLoop: opened.hasLoop ? undefined : makeLoop,
  };
  return source;
}
