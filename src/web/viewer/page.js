// Starts the viewer on the run that the page holds.
import { byId } from "./dom.js";
import { heldRun } from "./held-run.js";
import { unpack } from "./unpack.js";
import { Viewer } from "./viewer.js";
import { learnWords } from "./words.js";

/** A `+` in it is a plus, as in `1e+3`. */
const linkedStep = () => new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("step");

const [held, ...moments] = unpack(JSON.parse(byId("data").textContent ?? ""));
learnWords(held.words);
document.title = held.run.title;
const viewer = new Viewer(heldRun(held.run, held.part, moments), linkedStep() ?? held.start, ({ number }) =>
  history.replaceState(null, "", `#step=${number}`));
window.addEventListener("hashchange", () => viewer.goTo(linkedStep() ?? held.start));
