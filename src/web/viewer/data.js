// A program's data: lists and grids as tables, and linked nodes as a tree.
/** @import {Branches, Cell, Cells, Data} from "./model.js" */
import { element, shape, withAttributes } from "./dom.js";
import { say } from "./words.js";

/** @type {Record<string, string>} */
const EMPHASES = { c: "current", n: "near", w: "on-stack", " ": "" };
/** In em. */
const BRANCH_LEVEL = 2.6;
const BRANCH_MIDDLE = 0.8;

/** @param {Data} scene */
export function drawData({ figures, legend }) {
  const drawn = figures.map((figure) => (figure.kind === "tree" ? drawBranches(figure, legend) : drawCells(figure, legend)));
  const samples = legend.map((cell) => element("span", "", drawCell("span", cell.slice(0, 2), []), cell.slice(2)));
  return [element("div", "figures", ...drawn), withAttributes(element("p", "legend", ...samples), { "aria-hidden": true })];
}

/** @param {"td" | "span"} tag @param {Cell} cell @param {Cell[]} legend */
function drawCell(tag, cell, legend) {
  const drawn = element(tag, `cell ${EMPHASES[cell[0]]}${cell[1] === "*" ? " changed" : ""}`, cell.slice(2));
  for (const sample of cell.startsWith("  ") ? [] : legend) {
    const applies = sample[0] === " " ? cell[1] === "*" : sample[0] === cell[0];
    if (applies) drawn.append(element("span", "unseen", ` (${sample.slice(2)})`));
  }
  return drawn;
}

/** @param {Cells} cells @param {Cell[]} legend */
function drawCells({ kind, name, remark, headings, rows, pointers, span, isCutBefore, isCutAfter }, legend) {
  /** @param {string} text @param {string} scope */
  const heading = (text, scope) => (text ? withAttributes(element("th", "", text), { scope }) : element("td", ""));
  /** @param {string} label @param {HTMLElement[]} items */
  const row = (label, items, isData = false) => element("tr", "",
    ...(kind === "grid" ? [heading(label, "row")] : []),
    ...(isCutBefore ? [element("td", "faint", isData ? "…" : "")] : []),
    ...items,
    ...(isCutAfter && isData ? [element("td", "faint", "…")] : []));
  const body = rows.map(({ number, cells }) => row(String(number), cells.map((cell) => drawCell("td", cell, legend)), true));
  if (headings.length) body.unshift(row("", headings.map((text) => heading(text, "col"))));
  // The row is there without pointers too, so that the picture does not jump when they come.
  const names = new Map(pointers);
  const length = Math.max(1, ...[...names.keys(), ...span].map((column) => column + 1));
  const under = Array.from({ length }, (_, column) =>
    element("td", span.includes(column) ? "pointer within" : "pointer", names.get(column) ?? ""));
  if (kind !== "grid" || pointers.length) body.push(row("", under));
  const caption = element("caption", "", element("b", "", name), " ", element("span", "faint", remark));
  return element("table", kind, caption, element("tbody", "", ...body));
}

/** @param {Branches} tree @param {Cell[]} legend */
function drawBranches({ nodes }, legend) {
  let width = 0;
  const places = nodes.map(({ cell, level }) => {
    const own = Math.max(1.6, 0.62 * (cell.length - 2) + 0.8);
    width += own;
    return { x: width - own / 2, y: 1.1 + BRANCH_MIDDLE + level * BRANCH_LEVEL };
  });
  const height = Math.max(...places.map(({ y }) => y)) + BRANCH_MIDDLE + 0.2;
  const lines = nodes.flatMap(({ children }, parent) =>
    children.map((child) => `M${places[parent].x} ${places[parent].y}L${places[child].x} ${places[child].y}`));
  const links = shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  links.append(shape("path", { d: lines.join("") }));
  const drawn = nodes.map(({ cell, names, children }, place) => {
    const item = element("div", "branch", drawCell("span", cell, legend), element("span", "names", names));
    const below = children.map((child) => nodes[child].cell.slice(2)).join(", ");
    if (below) item.append(element("span", "unseen", ` ${say("children", { children: below })}`));
    Object.assign(item.style, { left: `${places[place].x}em`, top: `${places[place].y}em` });
    return item;
  });
  const picture = element("div", "branches", links, ...drawn);
  Object.assign(picture.style, { width: `${width}em`, height: `${height}em` });
  return picture;
}
