// One blank of an exercise, which marks itself.
/** @import {Blank, Verdict} from "./requests.js" */
import { button, element, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { announce, inWords } from "./alerts.js";
import { ask } from "./core.js";
import { documentOf } from "./documents.js";
import { playablePegs } from "./playable-pegs.js";
import { Stopped, askWithPython } from "./running.js";

/**
 * @param {Blank} blank @param {boolean} saysItsForm
 * @param {Record<string, unknown>} which How the core knows it.
 * @param {{text: string, verdict: Verdict | null}} saved It is changed in place, and then `save` is called.
 * @param {() => void} save
 */
export function answerField({ label, form, kind, start }, saysItsForm, which, saved, save) {
  const feedback = withAttributes(element("p", "feedback"), { role: "status" });
  const reportHolder = element("div", "");
  /** @param {{verdict: Verdict | null, text: string | null, report?: string}} mark */
  const tell = ({ verdict, text, report }) => {
    reportHolder.replaceChildren(...report ? [documentOf(report, false)] : []);
    Object.assign(feedback, { textContent: text, className: `feedback ${verdict ?? ""} ${verdict === "shown" ? kind : ""}` });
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
  withAttributes(field, { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false });
  if (kind === "open") withAttributes(field, { rows: 4 });
  if (kind === "program") withAttributes(field, { class: "program", rows: 9, wrap: "off" });
  field.value = saved.text || start;
  const check = async () => {
    const request = { ...which, answer: field.value };
    if (!field.value.trim() && kind !== "open") return tell({ verdict: "unclear", text: form ? say("answer-form", { form }) : say("answer-first") });
    try {
      const mark = kind === "program" ? (await askWithPython("mark", request)).answer : ask("mark", request);
      // It may have been edited while it ran.
      if (request.answer !== field.value) return undefined;
      tell(mark);
      return record(mark.verdict);
    } catch (error) {
      return error instanceof Stopped ? undefined : announce(inWords(error));
    }
  };
  field.addEventListener("input", () => {
    saved.text = field.value;
    tell({ verdict: null, text: "" });
    record(null);
  });
  const row = element("form", "row", element("label", "", element("span", "", label || say("answer")), field), element("button", "", say("check")));
  row.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  // The lesson may have changed since. A program is not run unasked.
  if (saved.verdict && saved.text && kind !== "program") check();
  return element("div", "blank", ...saysItsForm && form ? [element("p", "faint", say("answer-form", { form }))] : [], row, feedback, reportHolder, giveUp);
}
