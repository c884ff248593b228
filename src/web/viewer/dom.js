// Small helpers for the document. Users' text only ever goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => void} action */
export function button(text, action, className = "") {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** @param {string} tag @param {Record<string, string>} attributes */
export function shape(tag, attributes) {
  return withAttributes(document.createElementNS(byId("edges").namespaceURI, tag), attributes);
}

/**
 * @template {Element} Item
 * @param {Item} item @param {Record<string, string | number | boolean | null>} attributes `null` removes one.
 */
export function withAttributes(item, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) item.removeAttribute(name);
    else if (item.getAttribute(name) !== String(value)) item.setAttribute(name, String(value));
  }
  return item;
}

/** @type {WeakMap<Element, unknown[]>} */
const filledFrom = new WeakMap();

/**
 * Fills it anew, unless it was last filled from the same things. Says whether it did.
 * @param {Element} holder @param {unknown[]} from @param {() => (Node | string)[]} make
 */
export function refill(holder, from, make) {
  const last = filledFrom.get(holder);
  if (last?.length === from.length && last.every((thing, place) => thing === from[place])) return false;
  filledFrom.set(holder, from);
  holder.replaceChildren(...make());
  return true;
}

/** Scrolls the pane, and never the page. @param {HTMLElement} pane @param {Element | null | undefined} item */
export function reveal(pane, item) {
  if (!item) return;
  const [outer, inner] = [pane.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top < outer.top - 1 || inner.bottom > outer.top + pane.clientHeight + 1) {
    pane.scrollTop += inner.top - outer.top - Math.max(0, (pane.clientHeight - inner.height) / 2);
  }
  if (inner.width < pane.clientWidth && (inner.left < outer.left || inner.right > outer.right)) {
    pane.scrollLeft += inner.left - outer.left - (pane.clientWidth - inner.width) / 2;
  }
}

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
