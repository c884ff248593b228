// Starts the viewer on the run that the page holds.
import { byId } from "./dom.js";
import { heldRun } from "./held-run.js";
import { addressed, replaceAddress, whenLinkIsFollowed } from "./location.js";
import { unpack } from "./unpack.js";
import { Viewer } from "./viewer.js";
import { learnWords } from "./words.js";

const [held, ...moments] = unpack(JSON.parse(byId("data").textContent ?? ""));
learnWords(held.words);
document.title = held.run.title;
const linkedStep = () => addressed().get("step") ?? held.start;
const viewer = new Viewer(heldRun(held.run, held.part, moments), linkedStep(), ({ number }) => replaceAddress(`#step=${number}`));
whenLinkIsFollowed(() => viewer.goTo(linkedStep()));
