// What can be done with the learner's program: run it, hunt in it, convert it, check it.
/** @import {Source} from "../../web/viewer/model.js" */
/** @import {Link, Start, Traced} from "./requests.js" */
import { button, byId, element, fieldById, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { addressOf, packed, unpacked } from "./address.js";
import { announce, showResult } from "./alerts.js";
import { checkHanoi } from "./checking.js";
import { coreRun } from "./core-run.js";
import { documentOf } from "./documents.js";
import { copy } from "./files.js";
import { huntPanel } from "./hunt.js";
import { askWithPython } from "./running.js";
import { goToStep, showPage, showRun } from "./stage.js";
import { saveWork, showLine, showWork, startWork, takeFromLink, work, workAddress } from "./work.js";

/** The run that the core holds, with the link to its program. @type {{code: string, source: Source} | null} */
let lastRun = null;
/** The step that a link names, until its program is run. @type {{code: string, step: string} | null} */
let linkedStep = null;

/** @param {() => Promise<Node[]>} action */
const act = (action) => fieldById("run").disabled || showResult(byId("own-result"), action);

/** @param {Start} start */
export function startOwn({ program }) {
  startWork(program, () => act(run));
  const check = () => checkHanoi(work().code, true);
  for (const [id, action] of Object.entries({ run, hunt, convert, "check-program": check })) {
    byId(id).addEventListener("click", () => act(() => action()));
  }
  byId("edit").addEventListener("click", () => (location.hash = workAddress()));
  byId("report-button").addEventListener("click", () => showReport(Boolean(byId("report").hidden)));
  // On a phone there is room to read it, or to step, but not for both.
  byId("transport").addEventListener("click", () => matchMedia("(max-width: 760px)").matches && showReport(false));
}

/** @param {"own" | "linked"} slot */
export async function showEditor(slot) {
  showPage("own");
  byId("own-options").append(byId("hanoi-options"));
  await showWork(slot);
}

/** A link's program is never run here: that takes a press of Run. @param {string} code @param {string} step */
export async function showLinked(code, step) {
  if (lastRun?.code === code) return showLastRun(step);
  /** @type {"own" | "linked"} */
  let slot = "own";
  try {
    slot = takeFromLink(await unpacked(code));
  } catch {
    announce(say("link-damaged"));
  }
  byId("own-result").replaceChildren();
  await showEditor(slot);
  linkedStep = { code: await packed(work()), step };
}

export const linkToWork = async () => addressOf({ code: await packed(work()) });

/** A command that a report suggests. The editor may hold other code by now. @param {Link} link */
export async function followToOwn({ own, step }) {
  if (own?.input) fieldById("input").value = own.input;
  if (own?.call) fieldById("call").value = own.call;
  saveWork();
  const code = await packed(work());
  if (lastRun?.code !== code) return act(() => run(step ?? undefined));
  if (byId("run-page").hidden) location.hash = addressOf({ code, step });
  else goToStep(step ?? "1");
}

/** @param {string} step */
function showLastRun(step) {
  if (!lastRun) return;
  showPage("run");
  showRun(lastRun.source, step || "1", { code: lastRun.code });
}

/** @param {boolean} isShown */
function showReport(isShown) {
  byId("report").hidden = !isShown;
  withAttributes(byId("report-button"), { "aria-expanded": isShown });
}

async function trace() {
  const given = work();
  lastRun = null;
  const { answer, errors } = await askWithPython("trace", given, true);
  const report = () => {
    const made = documentOf(answer.report);
    if (errors) made.append(element("details", "", element("summary", "", say("errors")), element("pre", "", errors)));
    return made;
  };
  const line = answer.findings.find((finding) => finding.line)?.line;
  if (line) showLine(line);
  if (answer.opened) {
    lastRun = { code: await packed(given), source: coreRun(answer.opened, true) };
    fillReport(report(), answer);
  }
  return { answer, report: [report()] };
}

/** The one above the viewer. @param {HTMLElement} report @param {Traced} traced */
function fillReport(report, { findings, isFaulty, hasFinished }) {
  const step = findings[0]?.step;
  if (step && !report.querySelector("button")) report.append(button(say("go-there", { step }), () => goToStep(step), "suggested"));
  byId("report").replaceChildren(report);
  Object.assign(byId("report-button"), {
    hidden: !report.hasChildNodes(),
    textContent: say(isFaulty ? "fault-found" : "remarks"),
    className: isFaulty ? "trouble strong" : "",
  });
  showReport(report.hasChildNodes() && (isFaulty || !hasFinished));
}

/** @param {string} [step] */
async function run(step) {
  const { answer, report } = await trace();
  if (!lastRun || byId("own-page").hidden && byId("run-page").hidden) return report;
  const start = step ?? (linkedStep?.code === lastRun.code ? linkedStep.step : "");
  history.pushState(null, "", addressOf({ code: lastRun.code }));
  showLastRun(start);
  byId(answer.isFaulty ? "report" : "step").focus();
  return answer.isFaulty ? report : [];
}

/** A run that never finished has no results to ask about. */
async function hunt() {
  const { answer, report } = await trace();
  return answer.hasFinished && answer.opened ? [huntPanel()] : report;
}

async function convert(jumpsAtTails = false) {
  const { answer } = await askWithPython("convert", { code: work().code, jumpsAtTails });
  const program = element("div", "");
  program.innerHTML = answer.program;
  const copying = button(say("copy"), async () => {
    if (await copy(`${program.textContent}\n`)) copying.textContent = say("copied");
    else getSelection()?.selectAllChildren(program);
  });
  const jumps = withAttributes(button(say("jumps"), () => act(() => convert(!jumpsAtTails))), { "aria-pressed": jumpsAtTails });
  return [element("p", "row", copying, jumps), program, documentOf(answer.notes)];
}
