// One blank of an exercise, which marks itself.
/** @import {Blank, Verdict} from "./requests.js" */
import { button, element, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { ask } from "./core.js";
import { playablePegs } from "./playable-pegs.js";

/**
 * @param {Blank} blank @param {boolean} saysItsForm
 * @param {Record<string, unknown>} which How the core knows it.
 * @param {{text: string, verdict: Verdict | null}} saved It is changed in place, and then `save` is called.
 * @param {() => void} save
 */
export function answerField({ label, form, kind }, saysItsForm, which, saved, save) {
  const feedback = withAttributes(element("p", "feedback"), { role: "status" });
  /** @param {{verdict: Verdict | null, text: string | null}} mark */
  const tell = ({ verdict, text }) => {
    Object.assign(feedback, { textContent: text, className: `feedback ${verdict ?? ""}` });
    giveUp.hidden = verdict !== "wrong" && verdict !== "unclear";
  };
  const giveUp = button(say("show-answer"), () => {
    tell(ask("mark", which));
    saved.verdict = "shown";
    save();
    withAttributes(feedback, { tabindex: -1 }).focus();
  });
  /** An answer that was looked up earns no point. @param {Verdict | null} verdict */
  const record = (verdict) => {
    if (saved.verdict !== "shown") saved.verdict = verdict;
    save();
  };
  giveUp.hidden = true;
  if (kind === "moves") return element("div", "blank", playablePegs(which, saved, tell, record), feedback, giveUp);

  const field = kind === "line" ? element("input", "") : element("textarea", "");
  withAttributes(field, { autocomplete: "off", autocapitalize: "off", spellcheck: kind === "open" });
  field.value = saved.text;
  const check = () => {
    const mark = field.value.trim() || kind === "open" ? ask("mark", { ...which, answer: field.value }) : { verdict: /** @type {const} */ ("unclear"), text: say("answer-form", { form }) };
    tell(mark);
    return mark.verdict;
  };
  field.addEventListener("input", () => {
    saved.text = field.value;
    tell({ verdict: null, text: "" });
    record(null);
  });
  const row = element("form", "row", element("label", "", element("span", "", label || say("answer")), field), element("button", "", say("check")));
  row.addEventListener("submit", (event) => {
    event.preventDefault();
    record(check());
  });
  // The lesson may have changed since.
  if (saved.verdict && saved.text) record(check());
  return element("div", "blank", ...saysItsForm ? [element("p", "faint", say("answer-form", { form }))] : [], row, feedback, giveUp);
}
