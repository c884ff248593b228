// The call tree: the stack is a path in it, and results flow back up. Only what is in view is drawn.
/** @import {Moment, Part, TreeNode} from "./model.js" */
/** @import {Placed} from "./tree-layout.js" */
import { Camera } from "./camera.js";
import { byId, element, refill, shape, withAttributes } from "./dom.js";
import { hidesFuture, settings } from "./settings.js";
import { layOut } from "./tree-layout.js";
import { say } from "./words.js";

/** In em. `tree.css` has the same height for a node. */
const [NODE_HEIGHT, REMARK_HEIGHT, NODE_PADDING, NODE_GAP, TREE_MARGIN] = [1.5, 1.1, 0.9, 0.35, 0.7];
/** Between two levels, in em. */
const [GAP_WITH_RESULTS, GAP_WITHOUT, WIDEST_GAP] = [1.55, 0.8, 2.2];

export class CallTree {
  pane = byId("tree");
  /** What the reader has folded or unfolded, by first steps. @type {Map<string, boolean>} */
  folds = new Map();
  /** Whether every call that is not on the stack is folded, so that the stack stays in view. */
  isFocused = false;
  /** The reader's word on that. Without one, it is for a tree that is far too wide. @type {boolean | null} */
  wantsFocus = null;
  /** @type {Part | null} */
  part = null;
  /** @type {Placed[]} */
  placed = [];
  /** @type {Map<Placed, {box: HTMLElement, edge: Element}>} */
  drawn = new Map();
  step = 0n;
  isAtALine = false;
  /** The calls on the stack and what is happening now, the innermost last. @type {Placed[]} */
  path = [];
  /** The first step of the node that the keyboard is on. @type {string | null} */
  chosen = null;
  ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas", "").getContext("2d"));
  /** @type {Map<string, number>} */
  widths = new Map();
  /** In pixels. */
  metrics = { em: 16, height: 0, pitch: 0, top: 0 };

  /** @param {(step: string) => void} goTo */
  constructor(goTo) {
    this.goTo = goTo;
    this.camera = new Camera(() => this.draw(), () => this.follow(this.path.at(-1), false));
    byId("focus").addEventListener("click", () => {
      this.wantsFocus = !this.isFocused;
      this.folds.clear();
      this.rearrange();
      this.follow(this.path.at(-1), false);
    });
    this.pane.addEventListener("blur", () => this.choose(undefined));
  }

  /** For another run. */
  forget() {
    this.folds.clear();
    this.camera.chosen = this.part = this.wantsFocus = null;
    this.path = [];
  }

  /** @param {Part} part @param {Moment} moment @param {number} duration Of any motion, in milliseconds. */
  show(part, moment, duration) {
    const [wasAt, before] = [this.step, this.path.at(-1)];
    [this.isAtALine, this.step] = [moment.isLine, BigInt(moment.step)];
    for (const animation of this.pane.getAnimations({ subtree: true })) animation.finish();
    if (part !== this.part) {
      this.part = part;
      byId("tree-key").textContent = [part.signature, part.above].filter(Boolean).join(" · ");
      this.rearrange(before);
    } else if (this.isFocused) {
      this.arrange(this.path.findLast((one) => one.first <= this.step && this.step <= one.last));
    }
    this.findPath();
    const current = this.path.at(-1);
    this.follow(current, duration > 0);
    if (current && duration && this.step > wasAt) this.animate(current, duration);
  }

  /** For another part, size of type or pane. @param {Placed} [anchor] */
  rearrange(anchor) {
    const { fontSize, fontFamily } = getComputedStyle(this.pane);
    this.metrics.em = parseFloat(fontSize);
    this.ruler.font = `600 ${fontSize} ${fontFamily}`;
    this.widths.clear();
    const { width } = layOut(this.part?.nodes ?? [], () => false, this.widthOf, NODE_GAP * this.metrics.em);
    // A part of a longer run is not measured, or the tree would change its manner from part to part.
    this.isFocused = this.wantsFocus ?? (Boolean(this.part?.above) || width > (settings.isProjector ? 1.3 : 2.2) * this.pane.offsetWidth);
    this.camera.holdsZoom = this.isFocused;
    withAttributes(byId("focus"), { "aria-pressed": this.isFocused });
    this.arrange(anchor);
  }

  /** @param {TreeNode} node */
  widthOf = ({ text, remark, result }) => {
    const measured = [text, remark, result].map((shown) => this.widths.get(shown) ?? this.widths.set(shown, this.ruler.measureText(shown).width).get(shown) ?? 0);
    return Math.max(...measured) + NODE_PADDING * this.metrics.em;
  };

  /** @param {TreeNode} node */
  isFolded = ({ first, last }) => this.folds.get(first) ?? (this.isFocused && (this.step < BigInt(first) || BigInt(last) < this.step));

  /** Lays it out anew. @param {Placed} [anchor] A node that is to stay where it is on the screen. */
  arrange(anchor) {
    if (!this.part) return;
    const [{ nodes }, { em }] = [this.part, this.metrics];
    const [view, old] = [this.camera.view(), anchor && { x: anchor.x, y: this.topOf(anchor) }];
    const { placed, width, levels } = layOut(nodes, this.isFolded, this.widthOf, NODE_GAP * em);
    const allLevels = nodes.reduce((most, { level }) => Math.max(most, level + 1), 0);
    const hasResults = nodes.some(({ result }) => result);
    const height = (NODE_HEIGHT + (nodes.some(({ remark }) => remark) ? REMARK_HEIGHT : 0)) * em;
    const least = (hasResults ? GAP_WITH_RESULTS : GAP_WITHOUT) * em;
    const top = hasResults ? least : 0.3 * em;
    // A flat tree spreads into the height that it has.
    const zoom = this.camera.ownZoom({ width: width + 2 * TREE_MARGIN * em, height: 1 });
    const spare = (this.pane.offsetHeight / zoom - top - 2 * TREE_MARGIN * em - allLevels * height) / Math.max(1, allLevels - 1);
    const gap = Math.max(least, Math.min(WIDEST_GAP * em, spare));
    this.metrics = { em, height, pitch: height + gap, top };
    for (const one of placed) one.x += TREE_MARGIN * em;
    this.placed = placed;
    this.drawn.clear();
    this.camera.size = { width: width + 2 * TREE_MARGIN * em, height: this.metrics.top + levels * (height + gap) - gap + TREE_MARGIN * em };
    this.camera.apply();
    const same = placed.find(({ first }) => first === anchor?.first);
    if (same && old) {
      const { zoom, margin } = this.camera;
      this.pane.scrollTo((same.x - old.x + view.left) * zoom + margin, (this.topOf(same) - old.y + view.top) * zoom);
    }
    this.findPath();
  }

  /** After its pane has changed size. */
  refit() {
    this.camera.apply();
    this.follow(this.path.at(-1), false);
  }

  findPath() {
    // The lines after a return or a print are the caller's.
    this.path = this.placed.filter((one) =>
      one.first <= this.step && (this.isAtALine ? one.node.isCall && !this.hasFinished(one) : this.step <= one.last));
  }

  /** @param {Placed} one */
  hasFinished = (one) => one.node.ends && one.last <= this.step;

  /** @param {Placed} one */
  topOf = (one) => this.metrics.top + one.node.level * this.metrics.pitch;

  /** @param {Placed} one */
  isShown = (one) => one.first <= this.step || !hidesFuture();

  /** @param {Placed | undefined} one @param {boolean} glides */
  follow(one, glides) {
    if (one) {
      const { em, height, pitch } = this.metrics;
      const [reach, top, view] = [one.width / 2 + 2 * em, this.topOf(one), this.camera.view()];
      const around = Math.max(0, Math.min(pitch, (view.bottom - view.top - height) / 2 - 1));
      const box = { left: one.x - reach, right: one.x + reach, top: top - around, bottom: top + height + around };
      // With as many of its callers as there is room for.
      for (let caller = one.parent; caller; caller = caller.parent) {
        const [left, right] = [Math.min(box.left, caller.x - caller.width / 2 - em / 2), Math.max(box.right, caller.x + caller.width / 2 + em / 2)];
        const above = Math.min(box.top, this.topOf(caller) - em / 4);
        if (right - left > view.right - view.left || box.bottom - above > view.bottom - view.top) break;
        Object.assign(box, { left, right, top: above });
      }
      this.camera.follow(box, glides && !this.isFocused);
    }
    this.draw();
  }

  draw() {
    const { left, right, top, bottom } = this.camera.view();
    const [onPath, current, { pitch, em }] = [new Set(this.path), this.path.at(-1), this.metrics];
    const inView = this.placed.filter((one) => {
      const [from, y, reach] = [one.parent?.x ?? one.x, this.topOf(one), one.width / 2 + 6 * em];
      const isNear = Math.max(from, one.x) + reach > left && Math.min(from, one.x) - reach < right && y + 2 * pitch > top && y - 2 * pitch < bottom;
      return this.isShown(one) && (isNear || one === current || one.node.first === this.chosen);
    });
    this.drawn = new Map(inView.map((one) => [one, this.drawn.get(one) ?? this.make(one)]));
    for (const [one, { box, edge }] of this.drawn) {
      const { node, isFolded, children } = one;
      const state = one.first > this.step ? "to-come" : this.hasFinished(one) ? "finished" : one === current ? "running" : "waiting";
      const marks = `${state} ${one.first > this.step ? "" : node.tone}${one === current ? " current" : onPath.has(one) ? " on-path" : ""}`;
      const said = box.children[1];
      if (said.textContent !== ` ${say(`node-${state}`)} `) said.textContent = ` ${say(`node-${state}`)} `;
      const isParent = (isFolded && (state !== "running" || !hidesFuture())) || children.some(this.isShown);
      withAttributes(edge, { class: marks });
      withAttributes(box, {
        class: `node ${node.isCall ? "call" : "leaf"} ${marks}${node.first === this.chosen ? " chosen" : ""}`,
        "aria-selected": one === current,
        "aria-expanded": isParent ? !isFolded : null,
      });
    }
    refill(byId("nodes"), inView, () => [...this.drawn.values()].map(({ box }) => box));
    refill(byId("edges"), inView, () => [...this.drawn.values()].map(({ edge }) => edge));
    const active = this.chosen ?? current?.node.first;
    withAttributes(this.pane, { "aria-activedescendant": active ? `node-${active}` : null });
  }

  /** @param {Placed} one */
  make(one) {
    const { node, parent, x, width } = one;
    const [top, { height, pitch }] = [this.topOf(one), this.metrics];
    const fold = element("span", "fold");
    const box = element("div", "", element("span", "label", node.text), element("span", "unseen"), fold);
    if (node.remark) box.append(element("span", "remark", node.remark));
    if (node.result) box.append(element("span", node.isTrouble ? "result trouble" : "result", node.result));
    withAttributes(box, { id: `node-${node.first}`, role: "treeitem", "aria-level": node.level + 1, title: node.title });
    Object.assign(box.style, { left: `${x - width / 2}px`, top: `${top}px`, width: `${width}px` });
    box.addEventListener("click", ({ target }) => {
      if (this.camera.hasDragged) return;
      if (target === fold) this.toggleFold(one);
      else this.goTo(node.first);
    });
    // It arrives upright, so that a result stands on it.
    const from = top - pitch + (parent?.node.remark ? height : NODE_HEIGHT * this.metrics.em);
    const bend = top - from - (node.result ? 0.65 * this.metrics.em : 0);
    const d = parent ? `M${parent.x} ${from}C${parent.x} ${from + bend / 2} ${x} ${from + bend / 4} ${x} ${from + bend}V${top}` : "";
    return { box, edge: shape("path", { d }) };
  }

  /** A new call grows out of its caller, and a result sets off back to it. @param {Placed} one @param {number} duration */
  animate(one, duration) {
    const box = this.drawn.get(one)?.box;
    if (!box || this.isAtALine) return;
    const timing = { duration, easing: "ease-out" };
    if (one.first === this.step && one.parent) {
      const start = `translate(${one.parent.x - one.x}px, ${-this.metrics.pitch}px) scale(.4)`;
      box.animate({ transform: [start, "none"], opacity: [0, 1] }, timing);
    } else if (this.hasFinished(one)) {
      box.querySelector(".result")?.animate({ transform: ["translateY(1.5em)", "none"], opacity: [0, 1] }, timing);
    }
  }

  /** @param {Placed} one */
  toggleFold(one) {
    this.folds.set(one.node.first, !one.isFolded);
    this.arrange(one);
    this.draw();
  }

  /** @param {Placed | undefined | null} one */
  choose(one) {
    this.chosen = one?.node.first ?? null;
    this.follow(one ?? undefined, false);
  }

  /** The keys of any tree. Says whether it was one of them. @param {string} key */
  press(key) {
    const shown = this.placed.filter(this.isShown);
    const one = shown.find(({ node }) => node.first === this.chosen) ?? this.path.at(-1) ?? shown[0];
    if (!one) return false;
    const [place, firstChild] = [shown.indexOf(one), one.children.find(this.isShown)];
    const fold = () => {
      this.chosen = one.node.first;
      this.toggleFold(one);
    };
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowDown: () => this.choose(shown[place + 1] ?? one),
      ArrowUp: () => this.choose(shown[place - 1] ?? one),
      ArrowLeft: () => (firstChild ? fold() : this.choose(one.parent ?? one)),
      ArrowRight: () => (one.isFolded ? fold() : this.choose(firstChild ?? one)),
      Enter: () => this.goTo(one.node.first),
    };
    actions[key]?.();
    return key in actions;
  }
}
