// The keyboard, and a clicker. The keys step wherever the focus is, except in a field, and in what
// was reached with Tab and has a use of its own for them.
import { byId } from "./dom.js";

/** Letters go by their place, so that they work with the Korean input method on. @type {Record<string, string>} */
const KEY_ACTIONS = {
  ArrowRight: "step", ArrowLeft: "back", PageDown: "step", PageUp: "back", ArrowDown: "line", ArrowUp: "line-back",
  Home: "first", End: "last", Space: "play",
  KeyS: "step", KeyN: "over", KeyA: "predict", KeyV: "loop", KeyO: "language",
};

/**
 * @param {Record<string, () => void>} actions
 * @param {(key: string) => boolean} pressInTree @param {(place: number) => void} answer
 */
export function listenToKeys(actions, pressInTree, answer) {
  const { classList } = byId("viewer");
  window.addEventListener("pointerdown", () => classList.add("pointed"));
  window.addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    if (key === "Tab") classList.remove("pointed");
    const isModified = event.ctrlKey || event.altKey || event.metaKey;
    if (isModified || !byId("viewer").offsetParent || !(target instanceof HTMLElement)) return;
    const isClicker = key === "PageDown" || key === "PageUp";
    if (target.isContentEditable || target.matches("textarea, select") || (target.matches("input:not([type=range])") && !isClicker)) return;
    if (!classList.contains("pointed")) {
      if (target === byId("tree") && pressInTree(key)) return event.preventDefault();
      const scrolls = target.matches(".scroller") && /Arrow(Up|Down)/.test(key) && target.scrollHeight > target.clientHeight;
      if (scrolls || (key === " " && target.matches("button, summary"))) return;
    }
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    const action = actions[KEY_ACTIONS[key === " " ? "Space" : key] ?? KEY_ACTIONS[code]];
    if (action) {
      event.preventDefault();
      action();
    } else if (digit) {
      answer(Number(digit) - 1);
    }
  });
}
