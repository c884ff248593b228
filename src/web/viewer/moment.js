// A moment in words: what happens and why, the code, the variables and the stack.
/** @import {Moment, Run} from "./model.js" */
import { showCode } from "./code.js";
import { byId } from "./dom.js";
import { showLines, showVariables } from "./panes.js";
import { hidesFuture, settings } from "./settings.js";
import { say } from "./words.js";

/** @param {Run} run @param {Moment} moment @param {number} code @param {Moment["loop"]} loop Set if the stack version is on show. */
export function tellMoment(run, moment, code, loop) {
  const version = loop ? "paired" : "recursion";
  const [listing, place] = [run.codes[code][version] ?? [], moment.places[code][version] ?? { line: 0, waiting: [] }];
  const line = listing[place.line - 1];
  const lineText = line && `${say("on-line", { line: line.place })}: ${line.pieces.map(([, text]) => text).join("").trim()}`;
  byId("event").textContent = moment.isLine ? lineText ?? "" : loop?.event ?? moment.event;
  byId("progress").textContent = moment.progress;
  byId("detail").textContent = moment.detail;
  byId("fault").textContent = moment.fault;
  // As a call begins, its case says what it will do. Numbered steps say only why it was made.
  const isTelling = settings.isPredicting && moment.end !== null && !moment.generalIdea;
  Object.assign(byId("reason"), { textContent: isTelling ? "" : moment.reason, className: moment.tone });
  byId("idea").classList.toggle("unmarked", settings.isPredicting && !moment.generalIdea);

  byId("code-title").textContent = [run.codes[code].name, ...loop && run.hasOtherTerms ? [say("paired")] : []].join(", ");
  showVariables(moment.variables);
  showLines("stack", { title: moment.stack.title, lines: loop?.frames ?? moment.stack.lines }, !hidesFuture());
  showLines("idea", (hidesFuture() && moment.generalIdea) || moment.idea);
  showCode(byId("code"), listing, place);
  if (loop) {
    showLines("state", loop.state);
    showCode(byId("loop-code"), run.codes[code].loop ?? [], moment.places[code].loop ?? place);
  }
}
