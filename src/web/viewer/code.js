// A listing, with the running line and those on which calls wait.
/** @import {CodeLine, Place} from "./model.js" */
import { element, refill, reveal, withAttributes } from "./dom.js";

/** @param {HTMLElement} pane @param {CodeLine[]} listing @param {Place} place */
export function showCode(pane, listing, { line, waiting }) {
  const isNew = refill(pane, [listing], () => listing.map(codeLine));
  if (isNew) {
    pane.style.setProperty("--margin", `${listing.reduce((most, { place }) => Math.max(most, place.length), 1)}ch`);
  }
  for (const marked of pane.querySelectorAll(".current, .waiting")) {
    withAttributes(marked, { class: null, "aria-current": null });
  }
  for (const number of waiting) pane.children[number - 1]?.classList.add("waiting");
  const current = pane.children[line - 1];
  if (!current) return;
  withAttributes(current, { class: "current", "aria-current": "true" });
  showWholeFunction(pane, listing, line - 1);
  reveal(pane, current);
}

/** @param {CodeLine} line */
function codeLine({ place, pieces }) {
  // A comment at the end of a line gets only the room that the code leaves.
  const [lastKind, lastText] = pieces.at(-1) ?? [];
  const hasAside = lastKind === "comment" && pieces.length > 2;
  const own = hasAside ? pieces.slice(0, -1) : pieces;
  const aside = hasAside ? [withAttributes(element("span", "comment aside", lastText ?? ""), { title: lastText ?? "" })] : [];
  const code = element("code", "", ...own.map(([kind, text], at) =>
    (kind ? element("span", kind, text) : at === own.length - 1 ? text.trimEnd() : text)));
  return element("li", "", element("span", "place", place), hanging(code), ...aside);
}

/**
 * A line that is too long goes on under its own beginning.
 * @param {HTMLElement} line @param {number} margin How many characters come before its indentation.
 */
export function hanging(line, margin = 0) {
  const indentation = (line.textContent ?? "").slice(margin).search(/\S|$/);
  line.style.setProperty("--indent", `${Math.min(16, margin + indentation) + 2}ch`);
  return line;
}

/**
 * Where the function fits the pane it is kept in view, so that the code holds still.
 * @param {HTMLElement} pane @param {CodeLine[]} listing @param {number} index
 */
function showWholeFunction(pane, listing, index) {
  if (!listing[index].isInFunction) return;
  let [first, last] = [index, index];
  while (listing[first - 1]?.isInFunction) first--;
  while (listing[last + 1]?.isInFunction) last++;
  const frame = pane.getBoundingClientRect();
  const [top, bottom] = [pane.children[first].getBoundingClientRect().top, pane.children[last].getBoundingClientRect().bottom];
  const isInView = top >= frame.top - 1 && bottom <= frame.bottom + 1;
  if (!isInView && bottom - top <= pane.clientHeight) pane.scrollTop += top - frame.top;
}
