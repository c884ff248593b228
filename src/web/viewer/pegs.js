// The pegs. A disc that has changed its peg flies there.
/** @import {Peg, Pegs} from "./model.js" */
import { element, withAttributes } from "./dom.js";

/** @param {Pegs} scene */
export function drawPegs({ caption, inWords, rows, pegs, moved }) {
  const board = element("div", "board", ...pegs.map((peg) => drawPeg(peg, moved)));
  board.style.setProperty("--rows", String(rows));
  withAttributes(board, { role: "img", "aria-label": inWords });
  return caption ? [board, element("p", "caption trouble", caption)] : [board];
}

/** @param {Peg} peg @param {number | null} moved */
function drawPeg({ name, role, discs }, moved) {
  const drawn = discs.map(({ label, percent, disc }) => {
    const item = element("div", disc === null ? "disc several" : disc === moved ? "disc moved" : "disc", label);
    item.style.width = `${16 + 0.8 * percent}%`;
    item.style.setProperty("--hue", String(((disc ?? 0) * 47 + 150) % 360));
    return item;
  });
  const label = element("div", "peg-name", element("b", "", name), " ", element("span", "faint", role));
  return element("div", "peg", element("div", "pile", ...drawn), label);
}

/** Where each single disc is, by its number. @param {HTMLElement} pane */
export function discPlaces(pane) {
  const discs = [...pane.querySelectorAll(".disc:not(.several)")];
  return new Map(discs.map((disc) => [disc.textContent, { disc, box: disc.getBoundingClientRect() }]));
}

/** @param {HTMLElement} pane @param {ReturnType<typeof discPlaces>} before @param {number} duration */
export function flyDiscs(pane, before, duration) {
  for (const [number, { disc, box }] of discPlaces(pane)) {
    const from = before.get(number)?.box;
    const across = from ? from.left + from.width / 2 - box.left - box.width / 2 : 0;
    if (!from || Math.abs(across) < 2) continue;
    const up = Math.min(0, pane.getBoundingClientRect().top + 2 - box.top);
    const path = [[across, from.top - box.top], [across, up], [0, up], [0, 0]];
    disc.animate(path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), { duration, easing: "ease-in-out" });
  }
}
