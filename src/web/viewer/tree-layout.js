// Where the nodes of the call tree stand: each call centred over what it does, and neighbouring
// subtrees as close as their outlines allow.
/** @import {TreeNode} from "./model.js" */

/**
 * @typedef {object} Placed
 * @property {TreeNode} node
 * @property {bigint} first
 * @property {bigint} last
 * @property {Placed | null} parent
 * @property {Placed[]} children
 * @property {boolean} isFolded
 * @property {number} width
 * @property {number} x Of its middle.
 */

/** How far a subtree reaches on each level, the deepest first, before `shift`. @typedef {{left: number[], right: number[], shift: number}} Outline */

/**
 * Leaves out what is inside a folded call. A chain may be thousands deep, so nothing here recurses.
 * @param {TreeNode[]} nodes @param {(node: TreeNode) => boolean} isFolded @param {(node: TreeNode) => number} widthOf @param {number} gap
 */
export function layOut(nodes, isFolded, widthOf, gap) {
  const placed = linkedNodes(nodes, isFolded, widthOf);
  /** @type {Map<Placed, Outline>} */
  const outlines = new Map();
  /** Sets their places relative to their middle. @param {Placed[]} siblings */
  const sideBySide = (siblings) => {
    /** @type {Outline} */
    let all = { left: [], right: [], shift: 0 };
    for (const sibling of siblings) {
      const outline = /** @type {Outline} */ (outlines.get(sibling));
      sibling.x = all.left.length ? clearance(all, outline) + gap : 0;
      outline.shift += sibling.x;
      all = joinedOutline(all, outline);
    }
    centreLeaves(siblings);
    const middle = (siblings.at(-1)?.x ?? 0) / 2;
    for (const sibling of siblings) sibling.x -= middle;
    all.shift -= middle;
    return all;
  };
  for (const one of [...placed].reverse()) {
    const outline = sideBySide(one.children);
    outline.left.push(-one.width / 2 - outline.shift);
    outline.right.push(one.width / 2 - outline.shift);
    outlines.set(one, outline);
  }
  const whole = sideBySide(placed.filter(({ parent }) => !parent));
  const [left, right] = placed.length ? [Math.min(...whole.left), Math.max(...whole.right)] : [0, 0];
  for (const one of placed) one.x += one.parent ? one.parent.x : -left - whole.shift;
  return { placed, width: right - left, levels: whole.left.length };
}

/** @param {TreeNode[]} nodes @param {(node: TreeNode) => boolean} isFolded @param {(node: TreeNode) => number} widthOf */
function linkedNodes(nodes, isFolded, widthOf) {
  /** @type {Placed[]} */
  const placed = [];
  /** @type {Placed[]} */
  const path = [];
  for (const [place, node] of nodes.entries()) {
    path.length = Math.min(path.length, node.level);
    const parent = path.at(-1) ?? null;
    if (parent?.isFolded) continue;
    const [first, last] = [BigInt(node.first), BigInt(node.last)];
    const one = { node, first, last, parent, children: [], isFolded: nodes[place + 1]?.level > node.level && isFolded(node), width: widthOf(node), x: 0 };
    for (const list of [parent?.children, placed, path]) list?.push(one);
  }
  return placed;
}

/** A leaf between two wide subtrees would otherwise cling to the left one. @param {Placed[]} siblings */
function centreLeaves(siblings) {
  for (let place = siblings.length - 2; place > 0; place--) {
    const [before, one, after] = siblings.slice(place - 1, place + 2);
    if (!one.children.length) one.x = Math.max(one.x, (before.x + before.width / 2 + after.x - after.width / 2) / 2);
  }
}

/** How far right `next` must go to touch `before` nowhere. @param {Outline} before @param {Outline} next */
function clearance(before, next) {
  let most = -Infinity;
  for (let level = 1; level <= Math.min(before.left.length, next.left.length); level++) {
    most = Math.max(most, before.right[before.right.length - level] - next.left[next.left.length - level]);
  }
  return most + before.shift - next.shift;
}

/** The deeper one is changed and given back. @param {Outline} before @param {Outline} next */
function joinedOutline(before, next) {
  const [deeper, other, side] = before.left.length > next.left.length
    ? /** @type {const} */ ([before, next, "right"])
    : /** @type {const} */ ([next, before, "left"]);
  const extra = deeper[side].length - other[side].length;
  other[side].forEach((reach, level) => (deeper[side][extra + level] = reach + other.shift - deeper.shift));
  return deeper;
}
