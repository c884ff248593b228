// Printing the lesson on show, or saving it to print later.
import { byId, element, fieldById, withAttributes } from "../../web/viewer/dom.js";
import { announce, clearAlert, inWords } from "./alerts.js";
import { Stopped, askWithPython } from "./running.js";

/** @param {() => {name: string, code: string, mayRun: boolean, files: {name: string, bytes: Uint8Array}[]}} lesson */
export function startHandouts(lesson) {
  /** @param {string} id @param {(html: string, isKey: boolean) => void} deliver */
  const onClick = (id, deliver) => byId(id).addEventListener("click", async () => {
    const [copies, seed, paper] = ["copies", "seed", "paper"].map((field) => fieldById(field).value);
    const [isKey, isExam, variesNumbers] = ["is-key", "is-exam", "varies-numbers"].map((field) => fieldById(field).checked);
    const { files, ...which } = lesson();
    clearAlert();
    try {
      const { answer: { html, notes } } = await askWithPython("handout", { ...which, copies, seed, paper, isKey, isExam, variesNumbers }, { files });
      if (notes.length) announce(notes.join(" "));
      deliver(html, Boolean(isKey));
    } catch (error) {
      if (!(error instanceof Stopped)) announce(inWords(error));
    }
  });
  onClick("print", (html) => {
    document.querySelector("iframe")?.remove();
    const frame = withAttributes(element("iframe", "unseen"), { sandbox: "allow-modals allow-same-origin", "aria-hidden": true, tabindex: -1, srcdoc: html });
    frame.addEventListener("load", () => frame.contentWindow?.print());
    document.body.append(frame);
  });
  onClick("save", (html, isKey) => {
    const download = `${lesson().name.replace(/\.\w+$/, "")}${isKey ? "-key" : ""}.html`;
    Object.assign(element("a", ""), { download, href: URL.createObjectURL(new Blob([html], { type: "text/html" })) }).click();
  });
}
