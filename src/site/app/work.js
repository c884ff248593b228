// The learner's program, with its input and its call. Changes to one that came from a link are kept
// apart, under that link, so that opening a link never costs anyone their work.
/** @import {Work} from "./requests.js" */
import { byId, fieldById } from "../../web/viewer/dom.js";
import { replaceAddress } from "../../web/viewer/location.js";
import { withUsual } from "../../web/viewer/settings.js";
import { say } from "../../web/viewer/words.js";
import { addressOf, unpacked } from "./address.js";
import { announce } from "./alerts.js";
import { NotFetched } from "./core.js";
import { textOf, whenFilesAreChosen } from "./files.js";
import { keep, kept } from "./kept.js";

/** @type {Record<string, {file: string, endings: RegExp}>} */
const COMPILED = {
  C: { file: "my.c", endings: /\.[ch]$/i },
  "C++": { file: "my.cpp", endings: /\.(cpp|cc|cxx|hpp)$/i },
  Java: { file: "Main.java", endings: /\.java$/i },
};

/** Where a program is kept, and what it is before any change. `link` is empty for the learner's own. @typedef {{link: string, original: Work}} Slot */

/** @type {Slot} */
export let ownSlot;
/** Of the program in the editor. @type {Slot} */
export let slot;
/** @type {ReturnType<typeof import("./editor.js").makeEditor>} */
let editor;
/** @type {() => void} */
let run;

/** @param {Slot} of */
const nameOf = ({ link }) => (link ? `linked.${link}` : "own");
/** @param {Work} one @param {Work} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string} program @param {() => void} runIt */
export function startWork(program, runIt) {
  [ownSlot, run] = [{ link: "", original: { code: program, input: "", call: "", language: "Python", showsAll: false } }, runIt];
  for (const id of ["input", "call", "code-language", "shows-all"]) byId(id).addEventListener("input", saveWork);
  whenFilesAreChosen("program-file", 1, ([file]) => {
    if (/\.ipynb$/i.test(file.name)) return announce(say("notebook"));
    fill({ ...work(), code: textOf(file), language: Object.keys(COMPILED).find((name) => COMPILED[name].endings.test(file.name)) ?? "Python" });
    saveWork();
  });
  byId("undo-changes").addEventListener("click", () => {
    fill(slot.original);
    saveWork();
  });
  // Or the next key pressed here would undo all that was written in another tab.
  window.addEventListener("storage", () => slot && fill(kept(nameOf(slot), slot.original)));
}

/** Nothing else here may be used before this has finished. */
export async function loadEditor() {
  const { makeEditor } = /** @type {typeof import("./editor.js")} */ (
    await import(new URL(BUILT.editor, location.href).href).catch((cause) => Promise.reject(new NotFetched("", { cause }))));
  editor ??= makeEditor(byId("editor"), say("editor"), saveWork, run);
}

/** Throws if the link is damaged. One to the learner's own program is no other program. @param {string} link */
export async function slotOf(link) {
  const original = withUsual(await unpacked(link), ownSlot.original);
  return isSame(original, kept("own", ownSlot.original)) ? ownSlot : { link, original };
}

/** The address at which it is edited. @param {Slot} of */
export const editingAddress = ({ link }) => addressOf({ page: "own", code: link });

/** Says whether it is another program than before. @param {Slot} chosen */
export function showWork(chosen) {
  const [isAnother, given] = [slot?.link !== chosen.link, kept(nameOf(chosen), chosen.original)];
  slot = chosen;
  if (isAnother) editor.startWith(given.code);
  fill(given);
  return isAnother;
}

/** @returns {Work} */
export const work = () => ({
  code: editor.text(),
  input: fieldById("input").value,
  call: fieldById("call").value,
  language: fieldById("code-language").value,
  showsAll: fieldById("shows-all").checked,
});

export function saveWork() {
  keep(nameOf(slot), work());
  if (!byId("own-page").hidden) replaceAddress(editingAddress(slot));
  showRemarks();
}

/** @param {number} line */
export const showLine = (line) => editor.showLine(line);

/** @param {Work} given */
function fill({ code, input, call, language, showsAll }) {
  editor.setText(code);
  [fieldById("input").value, fieldById("call").value, fieldById("shows-all").checked] = [input, call, showsAll];
  fieldById("code-language").value = Object.hasOwn(COMPILED, language) ? language : "Python";
  showRemarks();
}

function showRemarks() {
  const { language } = work();
  const file = COMPILED[language]?.file;
  byId("from-a-link").hidden = !slot.link;
  byId("undo-changes").hidden = isSame(work(), slot.original);
  byId("needs-install").textContent = file ? say("needs-install", { language, file }) : "";
  for (const id of ["run", "hunt", "convert", "check-program"]) fieldById(id).disabled = Boolean(file);
}
