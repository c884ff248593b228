// Which page is on show, and the one viewer that two of them share.
/** @import {Moment, Source} from "../../web/viewer/model.js" */
import { byId, withAttributes } from "../../web/viewer/dom.js";
import { replaceAddress } from "../../web/viewer/location.js";
import { Viewer } from "../../web/viewer/viewer.js";
import { say } from "../../web/viewer/words.js";
import { addressOf } from "./address.js";

/** Each with the entry of the menu that it belongs to. */
const PAGES = { examples: "examples", run: "own", own: "own", list: "list", lessons: "lessons", lesson: "lessons" };

/** @type {Viewer | undefined} */
let viewer;
/** What the address holds besides the step, while the viewer is on show. @type {Record<string, string> | null} */
let linked = null;

/** The `--code` that the next run is to open in. @type {string | null | undefined} */
let wantedCode;

/** @param {typeof wantedCode} code */
export const wantCode = (code) => (wantedCode = code);

/** The address is no longer the viewer's to change. */
export function leavePage() {
  viewer?.pause();
  linked = null;
}

/** @param {keyof typeof PAGES} name */
export function showPage(name, title = say(PAGES[name])) {
  if (byId(`${name}-page`).hidden) document.querySelector("main")?.scrollTo(0, 0);
  for (const page of Object.keys(PAGES)) byId(`${page}-page`).hidden = page !== name;
  for (const entry of Object.values(PAGES)) withAttributes(byId(`to-${entry}`), { "aria-current": entry === PAGES[name] ? "page" : null });
  leavePage();
  byId("viewer").hidden = byId("loading").hidden = true;
  document.title = `${title} · recursee`;
}

/** @param {Moment} moment */
function link({ number }) {
  if (!linked) return;
  const address = addressOf({ ...linked, step: number });
  replaceAddress(address);
  // The menu leads back to the example that was left.
  if (linked.subject) withAttributes(byId("to-examples"), { href: address });
}

// The address follows quick steps with a delay. A click elsewhere may copy it, or leave it for Back.
document.addEventListener("click", (event) => viewer && !event.composedPath().includes(byId("viewer")) && link(viewer.moment), { capture: true });

/** @param {Source} source @param {string} step @param {Record<string, string>} fields */
export function showRun(source, step, fields) {
  linked = fields;
  if (viewer) viewer.open(source, step);
  else viewer = new Viewer(source, step, link);
  viewer.options.linkedCode = source.run.codes.findIndex(({ name }) => name.toLowerCase() === wantedCode);
  if (wantedCode) viewer.arrange();
  wantedCode = null;
  link(viewer.moment);
}

/** @param {string} step */
export const goToStep = (step) => viewer?.goTo(step);
