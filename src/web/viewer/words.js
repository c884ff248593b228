// The sentences of the catalogue, in the language on show.

/** @type {Record<string, string>} */
const words = {};

/** Also puts them wherever the document names one. @param {Record<string, string>} given */
export function learnWords(given) {
  Object.assign(words, given);
  for (const item of document.querySelectorAll("[data-word]")) {
    item.textContent = say(item.getAttribute("data-word") ?? "");
  }
  for (const item of document.querySelectorAll("[data-label]")) {
    const label = say(item.getAttribute("data-label") ?? "");
    item.setAttribute("aria-label", label);
    if (item instanceof HTMLButtonElement) item.title = label;
  }
}

/** @param {string} name @param {Record<string, string | number>} values */
export function say(name, values = {}) {
  if (!(name in words)) throw new Error(`no message ${name}`);
  return words[name].replace(/\{(\w+)\}/g, (whole, variable) => String(values[variable] ?? whole));
}
