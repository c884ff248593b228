// The pane of the scene. It takes the room of the largest one, so that nothing jumps.
/** @import {Scene} from "./model.js" */
import { drawData } from "./data.js";
import { byId, element, refill, reveal } from "./dom.js";
import { discPlaces, drawPegs, flyDiscs } from "./pegs.js";
import { say } from "./words.js";

/** @param {Scene | null} scene */
const drawScene = (scene) => (!scene ? [element("p", "faint caption", say("nothing-to-draw"))] : scene.kind === "pegs" ? drawPegs(scene) : drawData(scene));

/** @param {Scene | null} scene @param {number} flight In milliseconds, or 0 for none. */
export function showScene(scene, flight) {
  const pane = byId("scene");
  const before = flight ? discPlaces(pane) : new Map();
  if (!refill(pane, [scene], () => drawScene(scene))) return;
  if (before.size) flyDiscs(pane, before, flight);
  reveal(pane, pane.querySelector(".figures .changed") ?? pane.querySelector(".figures .current"));
}

/** Roughly, how much there is to draw. @param {Scene} scene */
function bulk(scene) {
  if (scene.kind === "pegs") return scene.caption.length;
  const sizes = scene.figures.map((figure) =>
    (figure.kind === "tree" ? 4 * figure.nodes.length : (figure.rows.length + 2) * (3 + (figure.rows[0]?.cells.length ?? 0))));
  return sizes.reduce((sum, size) => sum + size, scene.legend.length);
}

/** A tall and narrow scene, such as a board, stands beside the tree, and any other above it. @param {Scene[]} samples */
export function makeRoomForScene(samples) {
  if (!samples.length) return;
  const largest = samples.reduce((one, other) => (bulk(other) > bulk(one) ? other : one));
  const [pane, pictures] = [byId("scene"), byId("pictures")];
  refill(pane, [], () => drawScene(largest));
  pictures.classList.remove("upright");
  pictures.classList.add("measuring");
  const { width, height } = pictures.getBoundingClientRect();
  const widest = Math.max(0, ...[...pane.querySelectorAll(".figures > *")].map((figure) => figure.getBoundingClientRect().width));
  const isUpright = widest > 0 && pane.scrollHeight > 0.36 * height && widest < 0.55 * width;
  pictures.style.setProperty("--scene-height", `${pane.scrollHeight + 1}px`);
  pictures.style.setProperty("--scene-width", `${Math.ceil(widest)}px`);
  pictures.classList.remove("measuring");
  pictures.classList.toggle("upright", isUpright);
}
