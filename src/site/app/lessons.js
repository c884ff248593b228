// The list of lessons, and one lesson with its exercises.
/** @import {Verdict} from "./requests.js" */
import { button, byId, element, fieldById, withAttributes } from "../../web/viewer/dom.js";
import { pushAddress } from "../../web/viewer/location.js";
import { say } from "../../web/viewer/words.js";
import { addressOf, packed } from "./address.js";
import { announce } from "./alerts.js";
import { answerField } from "./answers.js";
import { ask } from "./core.js";
import { documentOf } from "./documents.js";
import { whenFilesAreChosen } from "./files.js";
import { startHandouts } from "./handouts.js";
import { keep, kept } from "./kept.js";
import { askWithPython } from "./running.js";
import { showPage } from "./stage.js";

/** A teacher's lesson, with its pictures and programs. @type {{name: string, bytes: Uint8Array}[]} */
let openedFiles = [];
let current = "";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** How far each lesson was scrolled, for coming back from an example. @type {Map<string, number>} */
const readUpTo = new Map();

/** @typedef {{text: string, verdict: Verdict | null, isOpen?: boolean}} Saved */

/** `answers` go by exercise and blank, and `scored` counts the blanks that can be right. @param {string} name */
const progressIn = (name) =>
  kept(`lesson.${name}`, { seed: "", scored: 0, answers: /** @type {Record<string, Saved>} */ ({}) });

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
    const { seed, answers } = progressIn(current);
    if (Object.values(answers).some((saved) => saved?.verdict === "right" || (saved?.text && !saved.isOpen)) && !confirm(say("lose-score"))) return;
    // What was written in the learner's own words is about no pegs in particular.
    keep(`lesson.${current}`, { seed: String(Number(seed) + 1), answers: Object.fromEntries(Object.entries(answers).filter(([, saved]) => saved?.isOpen)) });
    byId("lesson-title").focus();
    readUpTo.delete(current);
    route();
  });
  whenFilesAreChosen("lesson-files", 25, (files) => {
    const lesson = files.find(({ name }) => /\.(md|markdown|txt)$/i.test(name));
    if (!lesson) return announce(say("no-lesson-file"));
    openedFiles = files;
    pushAddress(addressOf({ lesson: lesson.name }));
    return route();
  });
  main.addEventListener("scroll", () => byId("lesson-page").hidden || readUpTo.set(current, main.scrollTop));
  startHandouts(() => ({ name: current, code: code.value, mayRun: fieldById("may-run").checked, files: openedFiles }));
}

export function showLessons() {
  showPage("lessons");
  byId("lesson-list").replaceChildren(...ask("lessons").map(({ name, title, minutes }) => {
    const details = [say("minutes", { minutes }), scoreOf(progressIn(name))].filter(Boolean).join(" · ");
    const link = element("a", "", element("b", "", title), " ", element("span", "faint", details));
    return element("li", "", withAttributes(link, { href: addressOf({ lesson: name }) }));
  }));
}

/** Beside a command that calls a function of the learner's. It opens as a link's program does, apart from their own. */
function offerToRunAnswers() {
  for (const block of byId("lesson").querySelectorAll("pre")) {
    const call = ask("link", { command: block.textContent?.split("\n")[0] })?.own?.call;
    if (!call) continue;
    const head = `def ${call.split("(")[0]}(`;
    const open = async () => {
      const answers = Array.from(byId("lesson").querySelectorAll("textarea"), ({ value }) => value);
      const code = answers.find((text) => text.includes(head)) ?? `${head}n):\n    `;
      location.hash = addressOf({ page: "own", code: await packed({ code, input: "", call, language: "Python", showsAll: false }) });
    };
    block.after(element("p", "row", button(say("open-answer"), open, "suggested opens-answer")));
  }
}

/** @param {string} name */
export async function showLesson(name) {
  const lessons = ask("lessons");
  const place = lessons.findIndex((lesson) => lesson.name === name);
  if (byId("lesson-page").hidden || name !== current) showLessons();
  if (place < 0 && !openedFiles.some((file) => file.name === name)) return announce(say("reopen-lesson"));
  const progress = progressIn(name);
  const version = { seed: progress.seed, code: fieldById("lesson-code").value };
  // A teacher's programs would run once for each number that they may be given.
  const mayRun = place < 0 && fieldById("may-run").checked;
  const variesNumbers = progress.seed !== "" && !mayRun;
  const { answer } = await askWithPython("lesson", { ...version, name, mayRun, variesNumbers }, { files: openedFiles });
  const scored = answer.sections.flatMap(({ blanks }) => blanks).filter(({ kind }) => kind !== "open").length;
  /** One answer at a time, since another tab may have saved others. @param {string} key @param {Saved} saved */
  const save = (key, saved) => {
    const now = { ...progressIn(name), scored };
    if (now.seed === progress.seed) keep(`lesson.${name}`, { ...now, answers: { ...now.answers, [key]: saved } });
    byId("lesson-score").textContent = scoreOf(progressIn(name));
  };
  const sections = answer.sections.map(({ html, exercise, blanks }) => {
    const section = documentOf(html, false);
    if (exercise === null) return section;
    section.className = blanks[0]?.kind === "moves" ? "exercise playable" : "exercise";
    section.append(...blanks.map((blank, index) => {
      const key = `${exercise}.${index}`;
      const saved = progress.answers[key] ?? { text: "", verdict: null, isOpen: blank.kind === "open" };
      return answerField(blank, blank.form !== blanks[index - 1]?.form, { ...version, exercise, blank: index }, saved, () => save(key, saved));
    }));
    return section;
  });
  current = name;
  byId("lesson-title").textContent = answer.title;
  byId("lesson").replaceChildren(...answer.warnings ? [element("div", "callout", documentOf(answer.warnings))] : [], ...sections);
  offerToRunAnswers();
  byId("lesson-score").textContent = scoreOf({ ...progressIn(name), scored });
  byId("another-version").hidden = scored === 0;
  const next = place < 0 ? undefined : lessons[place + 1];
  Object.assign(byId("next-lesson"), { hidden: !next, textContent: say("next-lesson", { title: next?.title ?? "" }), href: addressOf({ lesson: next?.name }) });
  byId("about-commands").hidden = !/recursee [a-z]+ /.test(byId("lesson").textContent ?? "");
  showPage("lesson", answer.title);
  main.scrollTo(0, readUpTo.get(name) ?? 0);
}
