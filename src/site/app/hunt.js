// The hunt for a wrong call: one question at a time, about the last run.
import { button, element, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { ask } from "./core.js";
import { documentOf } from "./documents.js";

/** As the command line takes them. */
const ANSWERS = { "hunt-right": "y", "hunt-wrong": "n", "hunt-unsure": "?" };

export function huntPanel() {
  /** @type {string[]} */
  const answers = [];
  const [opening, question] = [element("p", ""), withAttributes(element("div", ""), { "aria-live": "polite" })];
  const prompt = element("b", "", say("hunt-question"));
  const choices = Object.entries(ANSWERS).map(([word, answer]) => button(say(word), () => {
    answers.push(answer);
    show();
  }));
  const undo = button(say("undo"), () => {
    answers.pop();
    show();
  });

  function show() {
    const next = ask("hunt", { answers });
    opening.textContent = next.opening;
    question.replaceChildren(documentOf(next.html));
    if (next.isOver) question.scrollIntoView({ block: "start" });
    const focused = document.activeElement;
    for (const part of [opening, prompt, ...choices]) part.hidden = next.isOver;
    undo.hidden = answers.length === 0;
    if (focused instanceof HTMLElement && focused.hidden) (next.isOver ? undo : choices[0]).focus({ preventScroll: true });
  }

  show();
  return element("div", "hunt", opening, question, element("p", "row", prompt, ...choices, undo));
}
