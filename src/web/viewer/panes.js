// The panes that are lists of text.
/** @import {Line, Part, Titled, Variable} from "./model.js" */
import { byId, element, refill, reveal, withAttributes } from "./dom.js";
import { say } from "./words.js";

/** Earlier lines of output are left out of the document. */
const MOST_OUTPUT_LINES = 300;

/** @param {string} id @param {Titled} titled */
export function showLines(id, { title, lines }, showsRemarks = true) {
  const pane = byId(id);
  byId(`${id}-title`).textContent = title;
  refill(pane, [lines, showsRemarks], () => lines.map((line) => paneLine(line, showsRemarks)));
  reveal(pane, pane.querySelector(".current"));
}

/** @param {Line} line @param {boolean} showsRemarks */
function paneLine({ text, remark, tone, isCurrent }, showsRemarks) {
  const item = element("li", isCurrent ? `${tone} current` : tone, element("span", "", text));
  if (remark && showsRemarks) item.append(" ", element("span", "remark", remark));
  return withAttributes(item, { "aria-current": isCurrent || null });
}

/** @param {Variable[]} variables */
export function showVariables(variables) {
  const pane = byId("variables");
  refill(pane, [variables], () => variables.flatMap(({ name, value, isChanged, isOutside }, place) => {
    const item = element("li", isChanged ? "variable changed" : "variable", element("b", "", name), " ", value);
    if (isChanged) item.append(element("span", "unseen", ` (${say("changed")})`));
    return isOutside && !variables[place - 1]?.isOutside ? [element("li", "faint", say("outside")), item] : [item];
  }));
  reveal(pane, pane.querySelector(".changed"));
}

/** @param {Part["output"]} output @param {bigint} step */
export function showOutput(output, step) {
  const pane = byId("output");
  pane.dataset.empty = say("no-output-yet");
  const count = output.findLastIndex((line) => BigInt(line.step) <= step) + 1;
  const first = Math.max(0, count - MOST_OUTPUT_LINES);
  refill(pane, [output, count], () => [
    ...(first > 0 ? [element("li", "faint", "…")] : []),
    ...output.slice(first, count).map(({ text, isGap }) => element("li", isGap ? "faint" : "", text)),
  ]);
  pane.lastElementChild?.classList.toggle("fresh", BigInt(output[count - 1].step) === step);
  pane.scrollTop = pane.scrollHeight;
}
