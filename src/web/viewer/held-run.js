// A run whose moments are all in the page.
/** @import {Moment, Part, Run, Source} from "./model.js" */
import { say } from "./words.js";

/** @param {Run} run @param {Part} part @param {Moment[]} moments @returns {Source} */
export function heldRun(run, part, moments) {
  const places = new Map(moments.map((moment, place) => [moment, place]));
  const steps = moments.filter(({ isLine }, place) => !isLine || place === 0);
  return {
    run,
    sampleScenes: [...new Set(moments.flatMap(({ scene }) => scene ?? []))],
    notches: steps.length - 1,
    atNotch: (notch) => steps[notch],
    notchOf: (moment) => steps.findLastIndex((step) => (places.get(step) ?? 0) <= (places.get(moment) ?? 0)),
    partAround: () => part,
    beside(moment, direction, byLine) {
      let place = (places.get(moment) ?? 0) + direction;
      while (!byLine && moments[place]?.isLine) place += direction;
      return moments[place] ?? null;
    },
    find(text) {
      const typed = text.normalize("NFKC").trim();
      const [, before, after] = /^(.*)\.(\d+)$/.exec(typed) ?? [];
      /** @param {string} word */
      const read = (word) => (word.toLowerCase() === "last" ? BigInt(steps[steps.length - 1].step) : wholeNumber(word));
      const [step, line] = read(typed) === null && before ? [read(before), Number(after)] : [read(typed), null];
      if (step === null) return { moment: null, note: say("not-a-step", { text: typed.slice(0, 60) }) };
      // A step inside a folded call is shown by that call.
      const holder = steps.find((one) => !one.isLine && BigInt(one.step) >= step) ?? steps[steps.length - 1];
      const isHeld = BigInt(holder.number.split(".")[0]) <= step && step <= BigInt(holder.step);
      const exact = line === null ? isHeld && holder : moments.find(({ number }) => number === `${step}.${line}`);
      return { moment: exact || holder, note: exact ? "" : say("nearest", { text: typed.slice(0, 60) }) };
    },
  };
}

/** As `text/number.rs` reads it, for the one page that has no core to ask. @param {string} text */
function wholeNumber(text) {
  const digits = /\d{1,3}(?:,\d{3})+|\d+/.source;
  const found = new RegExp(`^\\+?(${digits})(?:\\^(\\d{1,3})|(?:\\.(\\d*?)0*)?e\\+?(\\d{1,3}))?$`, "i").exec(text);
  if (!found) return null;
  const [, whole, power = "1", fraction = "", exponent = "0"] = found;
  const zeros = Number(exponent) - fraction.length;
  return zeros < 0 ? null : BigInt(whole.replaceAll(",", "") + fraction) ** BigInt(power) * 10n ** BigInt(zeros);
}
