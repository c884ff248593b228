// The options. They are all buttons: a list or a radio group would keep the arrow keys for itself.
import { button, byId, element, fieldById, withAttributes } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{text: string, isOn: () => boolean, choose: () => void}} Option */

/** @type {[HTMLElement, Option][]} */
let optionButtons = [];

/** @param {(text: string) => void} goTo */
export function startMenu(goTo) {
  /** @param {boolean} isOpen */
  const open = (isOpen) => {
    const hadFocus = byId("menu").contains(document.activeElement);
    byId("menu").hidden = !isOpen;
    withAttributes(byId("menu-button"), { "aria-expanded": isOpen });
    if (hadFocus && !isOpen) byId("menu-button").focus();
  };
  byId("menu-button").addEventListener("click", () => open(Boolean(byId("menu").hidden)));
  window.addEventListener("keydown", ({ key }) => key === "Escape" && open(false));
  for (const kind of ["pointerdown", "focusin"]) {
    window.addEventListener(kind, ({ target }) => target instanceof Element && !target.closest("#menu, #menu-button") && open(false));
  }
  byId("go-form").addEventListener("submit", (event) => {
    event.preventDefault();
    open(false);
    goTo(fieldById("go-text").value);
  });
}

/** @param {Record<string, Option[]>} groups By the words for them. One with a single option is left out. */
export function fillMenu(groups) {
  optionButtons = [];
  const rows = Object.entries(groups).filter(([, options]) => options.length > 1).map(([name, options]) => {
    const buttons = options.map((option) => {
      const made = button(option.text, option.choose);
      optionButtons.push([made, option]);
      return made;
    });
    const row = element("div", "option", element("span", "", say(name)), element("div", "", ...buttons));
    return withAttributes(row, { role: "group", "aria-label": say(name) });
  });
  byId("options").replaceChildren(...rows);
}

export function markOptions() {
  for (const [made, { isOn }] of optionButtons) withAttributes(made, { "aria-pressed": isOn() });
}
