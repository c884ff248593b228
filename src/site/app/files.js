// Files that the user opens, and links that they copy.
import { fieldById } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { announce, clearAlert, inWords } from "./alerts.js";
import { ask } from "./core.js";

/** @param {string} id Of a file field. @param {number} most In megabytes, for all together. @param {(files: {name: string, bytes: Uint8Array}[]) => unknown} take */
export function whenFilesAreChosen(id, most, take) {
  const field = fieldById(id);
  field.addEventListener("change", async () => {
    const files = [...field.files ?? []];
    // Or choosing the same file again, once it is mended, would do nothing.
    field.value = "";
    clearAlert();
    if (files.reduce((sum, { size }) => sum + size, 0) > most * 1e6) return announce(say("file-too-large", { most }));
    try {
      await take(await Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }))));
    } catch (error) {
      announce(inWords(error));
    }
  });
}

/** However it was saved. @param {{name: string, bytes: Uint8Array}} file */
export function textOf({ name, bytes }) {
  const { text, note } = ask("decode", { name }, bytes);
  if (note) announce(note);
  return text;
}

/** Says whether the browser allowed it. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
