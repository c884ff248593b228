// The learner's program, with its input and its call. One that came from a link is kept apart, so
// that opening a link never costs anyone their own.
/** @import {Work} from "./requests.js" */
import { byId, fieldById } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { addressOf } from "./address.js";
import { announce } from "./alerts.js";
import { NotFetched } from "./core.js";
import { textOf, whenFilesAreChosen } from "./files.js";
import { keep, kept, withUsual } from "./kept.js";

/** @type {Record<string, {file: string, endings: RegExp}>} */
const COMPILED = {
  C: { file: "my.c", endings: /\.[ch]$/i },
  "C++": { file: "my.cpp", endings: /\.(cpp|cc|cxx|hpp)$/i },
  Java: { file: "Main.java", endings: /\.java$/i },
};

/** @type {Work} */
let usual;
/** @type {"own" | "linked"} */
let slot = "own";
/** @type {ReturnType<typeof import("./editor.js").makeEditor> | undefined} */
let editor;
/** @type {() => void} */
let run;

/** @param {string} program @param {() => void} runIt */
export function startWork(program, runIt) {
  [usual, run] = [{ code: program, input: "", call: "", language: "Python", showsAll: false }, runIt];
  for (const id of ["input", "call", "code-language", "shows-all"]) byId(id).addEventListener("input", saveWork);
  whenFilesAreChosen("program-file", 1, ([file]) => {
    if (/\.ipynb$/i.test(file.name)) return announce(say("notebook"));
    editor?.setText(textOf(file));
    fieldById("code-language").value = Object.keys(COMPILED).find((name) => COMPILED[name].endings.test(file.name)) ?? "Python";
    saveWork();
  });
}

/** @returns {Work} */
export const work = () => ({
  code: editor?.text() ?? "",
  input: fieldById("input").value,
  call: fieldById("call").value,
  language: fieldById("code-language").value,
  showsAll: fieldById("shows-all").checked,
});

/** The address at which it is edited. */
export const workAddress = () => addressOf({ page: slot });

export function saveWork() {
  keep(slot, work());
  if (!byId("own-page").hidden && location.hash !== workAddress()) history.replaceState(null, "", workAddress());
  showLanguage();
}

/** Where it is kept: with the learner's own, if it is the same. @param {Record<string, unknown>} given */
export function takeFromLink(given) {
  const linked = withUsual(given, usual);
  if (JSON.stringify(linked) === JSON.stringify(kept("own", usual))) return "own";
  keep("linked", linked);
  return "linked";
}

/** @param {"own" | "linked"} chosen */
export async function showWork(chosen) {
  const { makeEditor } = /** @type {typeof import("./editor.js")} */ (
    await import(new URL(BUILT.editor, location.href).href).catch((cause) => Promise.reject(new NotFetched("", { cause }))));
  editor ??= makeEditor(byId("editor"), say("editor"), saveWork, run);
  const { code, input, call, language, showsAll } = kept((slot = chosen), usual);
  editor.setText(code);
  [fieldById("input").value, fieldById("call").value, fieldById("shows-all").checked] = [input, call, showsAll];
  fieldById("code-language").value = Object.hasOwn(COMPILED, language) ? language : "Python";
  byId("from-a-link").hidden = slot === "own";
  showLanguage();
}

/** @param {number} line */
export const showLine = (line) => editor?.showLine(line);

function showLanguage() {
  const { language } = work();
  const file = COMPILED[language]?.file;
  byId("needs-install").textContent = file ? say("needs-install", { language, file }) : "";
  for (const id of ["run", "hunt", "convert", "check-program"]) fieldById(id).disabled = Boolean(file);
}
