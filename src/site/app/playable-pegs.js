// Pegs to play on, by touch, mouse or keyboard. The core is the referee.
/** @import {Verdict} from "./requests.js" */
import { button, element, mayMove, withAttributes } from "../../web/viewer/dom.js";
import { discPlaces, drawPegs, flyDiscs } from "../../web/viewer/pegs.js";
import { say } from "../../web/viewer/words.js";
import { ask } from "./core.js";

/** In milliseconds. */
const FLIGHT = 350;

/**
 * @param {object} which @param {{text: string}} saved The moves, as two digits each.
 * @param {(mark: {verdict: Verdict | null, text: string | null}) => void} tell
 * @param {(verdict: Verdict | null) => void} record
 */
export function playablePegs(which, saved, tell, record) {
  /** @type {number | null} */
  let lifted = null;
  const board = element("div", "");
  const status = withAttributes(element("span", ""), { role: "status" });
  const pegButtons = [0, 1, 2].map((peg) => button("", () => choose(peg)));
  const moves = () => (saved.text.match(/[012]{2}/g) ?? []).map((pegs) => [...pegs].map(Number));

  function show() {
    const played = ask("play", { ...which, moves: moves() });
    if (played.refusal) saved.text = saved.text.slice(0, -2);
    const before = discPlaces(board);
    board.replaceChildren(...drawPegs(played.pegs));
    if (mayMove()) flyDiscs(board, before, FLIGHT);
    if (lifted !== null) board.querySelectorAll(".pile")[lifted].lastElementChild?.classList.add("lifted");
    withAttributes(board, { "aria-hidden": true });
    played.pegs.inWords.split("\n").forEach((words, peg) => withAttributes(pegButtons[peg], { "aria-label": words, "aria-pressed": peg === lifted }));
    status.textContent = lifted === null ? say("moves-made", { moves: moves().length }) : say("peg-lifted");
    tell(played.refusal ? { verdict: "wrong", text: played.refusal } : played);
    return played.verdict;
  }

  /** @param {string} text */
  function play(text) {
    [saved.text, lifted] = [text, null];
    record(show());
  }

  /** @param {number} peg */
  function choose(peg) {
    if (lifted !== null && lifted !== peg) return play(`${saved.text}${lifted}${peg}`);
    const hasDiscs = board.querySelectorAll(".pile")[peg].hasChildNodes();
    lifted = lifted === null && hasDiscs ? peg : null;
    show();
  }

  const whole = element("div", "",
    element("p", "faint", say("pegs-help")),
    element("div", "playing", board, element("div", "peg-buttons", ...pegButtons)),
    element("p", "row", button(say("undo"), () => play(saved.text.slice(0, -2))), button(say("start-again"), () => play("")), status));
  whole.addEventListener("keydown", ({ code }) => {
    const digit = /^(?:Digit|Numpad)([123])$/.exec(code)?.[1];
    if (digit) choose(Number(digit) - 1);
  });
  show();
  return whole;
}
