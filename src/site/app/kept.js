// Work and progress, kept in the browser. A later format gets keys of its own.
import { say } from "../../web/viewer/words.js";
import { announce } from "./alerts.js";

/** For as long as the page is open, where the browser keeps nothing. @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} name */
const keyOf = (name) => `recursee.site.1.${name}`;

/**
 * A field that is missing, or of another type, is as in `usual`.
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

/**
 * @template {Record<string, unknown>} Kept
 * @param {Record<string, unknown>} given @param {Kept} usual @returns {Kept}
 */
export function withUsual(given, usual) {
  const pairs = Object.entries(usual).map(([field, value]) => [field, typeof given[field] === typeof value ? given[field] ?? value : value]);
  return Object.fromEntries(pairs);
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
