// What can be done with the learner's program: run it, hunt in it, convert it, check it.
/** @import {Source} from "../../web/viewer/model.js" */
/** @import {Link, Start, Traced, Work} from "./requests.js" */
/** @import {Slot} from "./work.js" */
import { button, byId, element, fieldById, withAttributes } from "../../web/viewer/dom.js";
import { pushAddress } from "../../web/viewer/location.js";
import { say } from "../../web/viewer/words.js";
import { addressOf, packed } from "./address.js";
import { announce, showResult } from "./alerts.js";
import { checkHanoi } from "./checking.js";
import { coreRun } from "./core-run.js";
import { documentOf } from "./documents.js";
import { copy } from "./files.js";
import { huntPanel } from "./hunt.js";
import { askWithPython } from "./running.js";
import { goToStep, showPage, showRun } from "./stage.js";
import { editingAddress, loadEditor, ownSlot, saveWork, showLine, showWork, slot, slotOf, startWork, work } from "./work.js";

/** The run that the core holds, with the link to its program. @type {{code: string, work: Work, slot: Slot, source: Source} | null} */
let lastRun = null;
/** The step that a link names, until its program is run. @type {{link: string, step: string} | null} */
let linkedStep = null;

/** Whether the run on show was opened from a verdict, to which Back then returns. */
let isFromAVerdict = false;

/** @param {() => Promise<Node[]>} action */
const act = (action) => fieldById("run").disabled || showResult(byId("own-result"), action);

/** @param {Start} start */
export function startOwn({ program }) {
  startWork(program, () => act(run));
  const check = () => checkHanoi(work().code, true);
  for (const [id, action] of Object.entries({ run, hunt, convert, "check-program": check })) {
    byId(id).addEventListener("click", () => act(() => action()));
  }
  byId("edit").addEventListener("click", () => {
    isFromAVerdict = false;
    location.hash = editingAddress(lastRun?.slot ?? ownSlot);
  });
  byId("report-button").addEventListener("click", () => showReport(Boolean(byId("report").hidden)));
  byId("transport").addEventListener("click", makeRoomToStep);
}

/**
 * A link's program is never run here: that takes a press of Run.
 * @param {{page?: string, code?: string, step?: string}} fields @returns {Promise<() => void>} What shows it.
 */
export async function ownPage({ page, code, step = "" }) {
  if (!page && lastRun?.code === code) return () => showLastRun(step);
  await loadEditor();
  const linked = code ? await slotOf(code).catch(() => null) : ownSlot;
  if (linked && step) linkedStep = { link: linked.link, step };
  return () => {
    showEditor(linked ?? ownSlot);
    if (!linked) announce(say("link-damaged"));
    else if (step) byId("own-result").replaceChildren(element("p", "", say("run-to-step", { step })));
  };
}

/** @param {Slot} chosen */
function showEditor(chosen) {
  showPage("own");
  byId("own-options").append(byId("hanoi-options"));
  if (showWork(chosen)) byId("own-result").replaceChildren();
  else if (isFromAVerdict) byId("own-result").scrollIntoView({ block: "nearest" });
  isFromAVerdict = false;
}

export const linkToWork = async () => addressOf({ code: await packed(work()) });

/** A command that a report suggests: a step of the run that it is about, or another input or call. @param {Link} link */
export function followToOwn({ own, showsAll, step }) {
  const given = /** @type {["input" | "call", string][]} */ (Object.entries(own ?? {}).filter(([, text]) => text));
  const isAboutIt = !byId("run-page").hidden || byId("own-result").querySelector(".hunt, .traced");
  // With all functions shown, the steps have other numbers.
  const needsMore = showsAll && !lastRun?.work.showsAll;
  if (lastRun && isAboutIt && !needsMore && given.every(([field, text]) => text.trim() === lastRun?.work[field].trim())) {
    if (byId("run-page").hidden) {
      isFromAVerdict = true;
      location.hash = addressOf({ code: lastRun.code, step });
    } else {
      goToReportedStep(step ?? "1");
    }
    return;
  }
  if (lastRun && byId("own-page").hidden) showEditor(lastRun.slot);
  for (const [field, text] of given) fieldById(field).value = text;
  if (showsAll) fieldById("shows-all").checked = true;
  saveWork();
  act(() => run(step ?? undefined));
}

/** @param {string} step */
function showLastRun(step) {
  if (!lastRun) return;
  showPage("run");
  showRun(lastRun.source, step || "1", { code: lastRun.code });
  if (isFromAVerdict) revealCode();
}

/** A verdict is about lines, and on a phone the pictures come first. */
const revealCode = () => byId("code-pane").scrollIntoView({ block: "nearest" });

/** On a phone there is room to read the report, or to step, but not for both. */
function makeRoomToStep() {
  if (matchMedia("(max-width: 760px), (max-height: 460px)").matches) showReport(false);
}

/** @param {string} step */
function goToReportedStep(step) {
  goToStep(step);
  makeRoomToStep();
  revealCode();
}

/** @param {boolean} isShown */
function showReport(isShown) {
  byId("report").hidden = !isShown;
  withAttributes(byId("report-button"), { "aria-expanded": isShown });
}

async function trace(isForAHunt = false) {
  const [given, itsSlot] = [work(), slot];
  lastRun = null;
  const { answer, errors } = await askWithPython("trace", { ...given, isForAHunt }, { keepsAStoppedRun: true });
  const report = () => {
    const made = documentOf(answer.report);
    if (errors) made.append(element("details", "", element("summary", "", say("errors")), element("pre", "", errors)));
    return made;
  };
  if (answer.line) showLine(answer.line);
  if (answer.opened) {
    lastRun = { code: await packed(given), work: given, slot: itsSlot, source: coreRun(answer.opened, true) };
    fillReport(report(), answer);
  }
  return { answer, report: [element("div", "traced", report())] };
}

/** The one above the viewer. @param {HTMLElement} report @param {Traced} traced */
function fillReport(report, { step, isFaulty, hasLikelyCause, hasFinished, hasRecursed }) {
  if (step && !report.querySelector("button")) report.append(button(say("go-there", { step }), () => goToReportedStep(step), "suggested"));
  byId("report").replaceChildren(report);
  Object.assign(byId("report-button"), {
    hidden: !report.hasChildNodes(),
    textContent: say(isFaulty ? "fault-found" : "remarks"),
    className: isFaulty ? "trouble strong" : "",
  });
  showReport(report.hasChildNodes() && (isFaulty || hasLikelyCause || !hasFinished || !hasRecursed));
}

/** @param {string} [step] */
async function run(step) {
  const { answer, report } = await trace();
  if (!lastRun || byId("own-page").hidden) return report;
  const start = step ?? (linkedStep?.link === lastRun.slot.link ? linkedStep.step : "");
  linkedStep = null;
  pushAddress(addressOf({ code: lastRun.code }));
  showLastRun(start);
  byId(answer.isFaulty ? "report" : "step").focus();
  return answer.isFaulty ? report : [];
}

/** A run that never finished has no results to ask about. */
async function hunt() {
  const { answer, report } = await trace(true);
  return answer.hasFinished && answer.opened ? [...answer.hasLikelyCause ? report : [], huntPanel()] : report;
}

async function convert(jumpsAtTails = false) {
  const { answer } = await askWithPython("convert", { code: work().code, jumpsAtTails });
  const program = documentOf(answer.program);
  const copying = button(say("copy"), async () => {
    if (await copy(`${program.textContent}\n`)) copying.textContent = say("copied");
    else getSelection()?.selectAllChildren(program);
  });
  const jumps = withAttributes(button(say("jumps"), () => act(() => convert(!jumpsAtTails))), { "aria-pressed": jumpsAtTails });
  return [element("p", "row", copying, ...answer.notes ? [jumps] : []), element("p", "faint", say("about-sw")), program, documentOf(answer.notes)];
}
