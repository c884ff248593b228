// Telling the user what went wrong.
import { button, byId, element } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { NotFetched, Refusal } from "./core.js";
import { documentOf } from "./documents.js";
import { NotStarted } from "./python.js";
import { PythonBroke, Stopped } from "./running.js";

/** At the top of the page, until it is closed. @param {string | Node} message */
export function announce(message) {
  byId("alert").replaceChildren(element("div", "", message), button(say("close"), clearAlert));
}

export const clearAlert = () => byId("alert").replaceChildren();

/** @param {unknown} error */
export function inWords(error) {
  if (error instanceof Refusal) return documentOf(error.html);
  if (error instanceof Stopped) return element("p", "", say("stopped"));
  console.error(error);
  const kinds = { "needs-the-network": NotFetched, "python-not-started": NotStarted, "python-gave-up": PythonBroke };
  return element("p", "", say(Object.entries(kinds).find(([, kind]) => error instanceof kind)?.[0] ?? "our-fault"));
}

/** Shows in `box` what `work` gives, or why it failed, and takes the reader there. @param {HTMLElement} box @param {() => Promise<Node[]>} work */
export async function showResult(box, work) {
  box.replaceChildren();
  box.replaceChildren(...await work().catch((error) => [element("div", "refusal", inWords(error))]));
  if (!box.hasChildNodes()) return;
  box.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
}
