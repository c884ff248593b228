// The list of lessons, and one lesson with its exercises.
/** @import {Verdict} from "./requests.js" */
import { byId, element, fieldById, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { addressOf } from "./address.js";
import { announce } from "./alerts.js";
import { answerField } from "./answers.js";
import { ask } from "./core.js";
import { documentOf } from "./documents.js";
import { whenFilesAreChosen } from "./files.js";
import { startHandouts } from "./handouts.js";
import { keep, kept } from "./kept.js";
import { askWithPython } from "./running.js";
import { showPage } from "./stage.js";

/** The name of the teacher's file that the core has been given. */
let openedFile = "";
let current = "";

/** `answers` go by exercise and blank, and `scored` counts the blanks that can be right. @param {string} name */
const progressIn = (name) =>
  kept(`lesson.${name}`, { seed: "", scored: 0, answers: /** @type {Record<string, {text: string, verdict: Verdict | null}>} */ ({}) });

/** @param {ReturnType<typeof progressIn>} progress */
const scoreOf = ({ scored, answers }) =>
  (scored ? say("progress", { right: Object.values(answers).filter((answer) => answer?.verdict === "right").length, all: scored }) : "");

/** @param {() => void} route */
export function startLessons(route) {
  const code = fieldById("lesson-code");
  code.value = kept("lessons", { code: "python" }).code;
  code.addEventListener("change", () => {
    keep("lessons", { code: code.value });
    route();
  });
  byId("another-version").addEventListener("click", () => {
    keep(`lesson.${current}`, { seed: String(Number(progressIn(current).seed) + 1) });
    route();
    byId("lesson-title").focus();
  });
  whenFilesAreChosen("lesson-files", 25, (files) => {
    const lesson = files.find(({ name }) => /\.(md|markdown|txt)$/i.test(name));
    if (!lesson) return announce(say("no-lesson-file"));
    ask("forget-files");
    for (const { name, bytes } of files) ask("file", { name }, bytes);
    openedFile = lesson.name;
    location.hash = addressOf({ lesson: openedFile });
  });
  startHandouts(() => ({ name: current, code: code.value }));
}

export function showLessons() {
  showPage("lessons");
  byId("lesson-list").replaceChildren(...ask("lessons").map(({ name, title, minutes }) => {
    const details = [say("minutes", { minutes }), scoreOf(progressIn(name))].filter(Boolean).join(" · ");
    const link = element("a", "", element("b", "", title), " ", element("span", "faint", details));
    return element("li", "", withAttributes(link, { href: addressOf({ lesson: name }) }));
  }));
}

/** @param {string} name */
export async function showLesson(name) {
  const lessons = ask("lessons");
  const place = lessons.findIndex((lesson) => lesson.name === name);
  if (byId("lesson-page").hidden || name !== current) showLessons();
  if (place < 0 && name !== openedFile) return announce(say("reopen-lesson"));
  const progress = progressIn(name);
  const version = { seed: progress.seed, code: fieldById("lesson-code").value };
  const { answer } = await askWithPython("lesson", { ...version, name, mayRun: fieldById("may-run").checked });
  const save = () => {
    keep(`lesson.${name}`, progress);
    byId("lesson-score").textContent = scoreOf(progress);
  };
  const sections = answer.sections.map(({ html, exercise, blanks }) => {
    const section = documentOf(html);
    if (exercise === null) return section;
    section.className = blanks[0]?.kind === "moves" ? "exercise playable" : "exercise";
    section.append(...blanks.map((blank, index) => {
      const saved = (progress.answers[`${exercise}.${index}`] ??= { text: "", verdict: null });
      return answerField(blank, blank.form !== blanks[index - 1]?.form, { ...version, exercise, blank: index }, saved, save);
    }));
    return section;
  });
  progress.scored = answer.sections.flatMap(({ blanks }) => blanks).filter(({ kind }) => kind !== "open").length;
  current = name;
  byId("lesson-title").textContent = answer.title;
  byId("lesson").replaceChildren(...answer.warnings ? [element("div", "callout", documentOf(answer.warnings))] : [], ...sections);
  byId("lesson-score").textContent = scoreOf(progress);
  byId("another-version").hidden = progress.scored === 0;
  const next = place < 0 ? undefined : lessons[place + 1];
  Object.assign(byId("next-lesson"), { hidden: !next, textContent: say("next-lesson", { title: next?.title ?? "" }), href: addressOf({ lesson: next?.name }) });
  showPage("lesson", answer.title);
}
