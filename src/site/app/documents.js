// HTML that the core has written. A command in it that the site can follow gets a button.
/** @import {Link} from "./requests.js" */
import { hanging } from "../../web/viewer/code.js";
import { button, element, withAttributes } from "../../web/viewer/dom.js";
import { say } from "../../web/viewer/words.js";
import { ask } from "./core.js";

/** A picture's words then have about 10 pixels. One that is still too wide scrolls sideways. */
const LEAST_SCALE = .82;

/** @type {(link: Link) => void} */
let follow = () => {};

/** @param {typeof follow} given */
export const followLinksBy = (given) => (follow = given);

/** @param {string} html @param {boolean} isAboutOwn Whether `my.py` in it is the program in the editor. */
export function documentOf(html, isAboutOwn = true) {
  const made = element("div", "");
  made.innerHTML = html;
  for (const block of made.querySelectorAll("pre:not(:has(small))")) {
    const lines = (block.textContent ?? "").split("\n").map((line) => line.trim());
    const links = lines.map((command) => (command.startsWith("recursee ") ? ask("link", { command }) : null));
    if (links.every((link) => link && (isAboutOwn || !link.own))) block.replaceWith(element("p", "row", ...links.flatMap((link) => (link ? [linkButton(link)] : []))));
  }
  for (const holder of made.querySelectorAll("p, li, p > code, li > code")) {
    const command = (holder.matches("code") ? /^(recursee .*)/ : /"(recursee [^"]*)"/).exec(holder.textContent ?? "")?.[1];
    const link = command && ask("link", { command });
    if (!link || link.own) continue;
    holder[holder.matches("code") ? "after" : "append"](" ", button(say("open-command"), () => follow(link), "inline"));
  }
  made.querySelectorAll("pre").forEach(hangLines);
  for (const wide of made.querySelectorAll("table, figure")) {
    const holder = withAttributes(element("div", "overflowing"), { tabindex: 0 });
    wide.replaceWith(holder);
    holder.append(wide);
  }
  for (const picture of made.querySelectorAll("figure > svg")) {
    if (picture instanceof SVGSVGElement) picture.parentElement?.style.setProperty("--least", `${LEAST_SCALE * picture.viewBox.baseVal.width}px`);
  }
  for (const link of made.querySelectorAll("a")) withAttributes(link, { target: "_blank", rel: "noreferrer" });
  return made;
}

/** The core closes every tag on the line that opens it. @param {HTMLElement} block */
function hangLines(block) {
  block.replaceChildren(...block.innerHTML.split(/^/m).map((html) => {
    const line = Object.assign(element("span", "line"), { innerHTML: html });
    return hanging(line, line.querySelector("small")?.textContent?.length);
  }));
}

/** @param {Link} link */
function linkButton(link) {
  const { own, subject, lesson, step } = link;
  const text = own ? (own.call && !step ? say("run-with", { call: own.call }) : say("open-own")) : say("open-named", { name: subject?.replace(/ --.*/, "") ?? lesson ?? "" });
  return button(text, () => follow(link), "suggested");
}
