// A verdict on an answer to the Tower of Hanoi: a pasted list, or a program.
import { byId, element, fieldById } from "../../web/viewer/dom.js";
import { showResult } from "./alerts.js";
import { documentOf } from "./documents.js";
import { textOf, whenFilesAreChosen } from "./files.js";
import { keep, kept } from "./kept.js";
import { askWithPython } from "./running.js";
import { showPage } from "./stage.js";

/** @param {string} text @param {boolean} isProgram */
export async function checkHanoi(text, isProgram) {
  const [discs, pegs, goal] = ["discs", "peg-names", "goal-peg"].map((id) => fieldById(id).value);
  const { answer } = await askWithPython("check", { text, isProgram, discs, pegs, goal });
  return [element("div", `verdict ${answer.verdict}`, documentOf(answer.html))];
}

export function startList() {
  const moves = fieldById("moves");
  const check = (text = moves.value) => showResult(byId("list-result"), () => checkHanoi(text, false));
  moves.value = kept("list", { text: "" }).text;
  moves.addEventListener("input", () => keep("list", { text: moves.value }));
  byId("check-list").addEventListener("click", () => check());
  whenFilesAreChosen("list-file", 2, ([file]) => {
    moves.value = textOf(file);
    keep("list", { text: moves.value });
    return check();
  });
}

export function showList() {
  showPage("list");
  byId("list-options").append(byId("hanoi-options"));
}
