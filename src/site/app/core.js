// The Rust core, which does all the thinking. `exports.rs` is its other side.
/** @import {Answers} from "./requests.js" */

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, ask: (length: number) => number}} Core */

/** The first screen's, which shows the built-in subjects, and the whole one. @type {{first?: Core, whole?: Core}} */
const cores = {};
const FIRST_SCREENS = ["start", "example", "moment", "part", "loop", "link"];

export class NotFetched extends Error {}

/** Why the core cannot do what was asked, in words for the user. */
export class Refusal extends Error {
  /** @param {string} html */
  constructor(html) {
    super(html);
    this.html = html;
  }
}

/** The core first needs Python to make this run. */
export class Order extends Error {}

/** Unless it is there already. @param {"first" | "whole"} which @param {string} language */
export async function loadCore(which, language) {
  if (!cores[which]) {
    const fetching = fetch(which === "first" ? BUILT.firstCore : BUILT.core).then((file) => (file.ok ? file.arrayBuffer() : Promise.reject(file.status)));
    // Not streamed, since a school's server may not know WebAssembly's media type.
    const { instance } = await WebAssembly.instantiate(await fetching.catch((cause) => Promise.reject(new NotFetched(which, { cause }))));
    cores[which] ??= /** @type {Core} */ (instance.exports);
    if (which === "whole") ask("start", { language, isOwn: true });
  }
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name @param {Record<string, unknown>} fields @param {Uint8Array} bytes
 * @returns {Answers[Name]}
 */
export function ask(name, fields = {}, bytes = new Uint8Array()) {
  const core = /** @type {Core} */ (FIRST_SCREENS.includes(name) && !fields.isOwn ? cores.first : cores.whole);
  // Half of a character is no text to Rust.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
  const request = new TextEncoder().encode(JSON.stringify({ ...fields, ask: name }, whole));
  const given = buffer(core, request.length + bytes.length);
  given.set(request);
  given.set(bytes, request.length);
  const { value, problem, order } = JSON.parse(new TextDecoder().decode(buffer(core, core.ask(request.length))));
  if (order !== undefined) throw new Order(order);
  if (problem !== undefined) throw new Refusal(problem);
  return value;
}

/** @param {Core} core @param {number} length */
function buffer(core, length) {
  const start = core.buffer(length) >>> 0;
  return new Uint8Array(core.memory.buffer, start, length);
}
