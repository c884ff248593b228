// Work and progress, kept in the browser. A later format gets keys of its own.
import { withUsual } from "../../web/viewer/settings.js";
import { say } from "../../web/viewer/words.js";
import { announce } from "./alerts.js";

/** For as long as the page is open, where the browser keeps nothing. @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} name */
const keyOf = (name) => `recursee.site.1.${name}`;

/**
 * @template {Record<string, unknown>} Kept
 * @param {string} name @param {Kept} usual @returns {Kept}
 */
export function kept(name, usual) {
  try {
    return withUsual(JSON.parse(unkept.get(name) ?? localStorage.getItem(keyOf(name)) ?? "{}"), usual);
  } catch {
    return { ...usual };
  }
}

/** @param {string} name @param {object} value */
export function keep(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    unkept.delete(name);
  } catch {
    if (!unkept.has(name)) announce(say("work-not-kept"));
    unkept.set(name, JSON.stringify(value));
  }
}
