// The built-in subjects.
/** @import {Start} from "./requests.js" */
import { byId, fieldById } from "../../web/viewer/dom.js";
import { pushAddress } from "../../web/viewer/location.js";
import { settings } from "../../web/viewer/settings.js";
import { addressOf } from "./address.js";
import { announce, clearAlert, inWords } from "./alerts.js";
import { ask } from "./core.js";
import { coreRun } from "./core-run.js";
import { showPage, showRun } from "./stage.js";

/** @type {Start["subjects"]} */
let subjects = [];

/** @param {Start} start */
export function startExamples(start) {
  ({ subjects } = start);
  const [subject, form] = [fieldById("subject"), byId("examples-page")];
  subject.append(...subjects.map(({ name, teaches }) => new Option(`${name} · ${teaches}`, name)));
  /** @param {string} typed @param {string} step */
  const open = (typed, step) => {
    clearAlert();
    return showExample(typed, step, () => pushAddress(addressOf({ subject: typed, step })));
  };
  subject.addEventListener("change", () => {
    open(subjects.find(({ name }) => name === subject.value)?.sample ?? "", "");
    // A list would keep the arrow keys. Someone who chooses by keyboard still needs them there.
    if (byId("viewer").classList.contains("pointed")) byId("step").focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const move = byId("move-field").hidden ? "" : fieldById("at-move").value.trim();
    if (open(`${subject.value} ${fieldById("numbers").value}`.trim(), move && `move ${move}`)) byId("step").focus();
  });
}

/**
 * Says whether it could. If not, what was on show stays.
 * @param {string} typed As on the command line. @param {string} step @param {() => void} [beforeShowing]
 */
export function showExample(typed, step, beforeShowing) {
  let opened;
  try {
    opened = ask("example", { subject: typed });
  } catch (error) {
    if (byId("examples-page").hidden) showExample(subjects[0].sample, "");
    announce(inWords(error));
    return false;
  }
  beforeShowing?.();
  const [first, ...rest] = typed.trim().split(/\s+/);
  const named = subjects.find(({ name }) => name === first.toLowerCase());
  const { name, takes } = named ?? subjects[0];
  showPage("examples", typed);
  fieldById("subject").value = name;
  Object.assign(fieldById("numbers"), { value: named ? rest.join(" ") : typed, title: takes });
  fieldById("at-move").value = /^move (.*)/.exec(step)?.[1] ?? "";
  byId("move-field").hidden = name !== "hanoi";
  showRun(coreRun(settings.isBesideLoop && !opened.hasLoop ? ask("loop") : opened, false), step || "1", { subject: typed });
  return true;
}
