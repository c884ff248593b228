// Starts the site, and shows the page that its address names.
import { byId } from "../../web/viewer/dom.js";
import { addressed, replaceAddress, whenLinkIsFollowed } from "../../web/viewer/location.js";
import { changeSettings, settings } from "../../web/viewer/settings.js";
import { learnWords, say } from "../../web/viewer/words.js";
import { LINK_VERSION, addressOf } from "./address.js";
import { announce, clearAlert, inWords } from "./alerts.js";
import { showList, startList } from "./checking.js";
import { ask, loadCore } from "./core.js";
import { followLinksBy } from "./documents.js";
import { showExample, startExamples } from "./examples.js";
import { copy } from "./files.js";
import { keep, kept } from "./kept.js";
import { showLesson, showLessons, startLessons } from "./lessons.js";
import { followToOwn, linkToWork, ownPage, startOwn } from "./own.js";
import { abandonRunning, stopRunning } from "./running.js";
import { leavePage, wantCode } from "./stage.js";

let routes = 0;

/** Fetches what the address needs, and gives what then shows it. @param {Record<string, string>} fields */
async function pageAt(fields) {
  const { v = LINK_VERSION, page, subject = "hanoi 3", code, lesson, step = "", move } = fields;
  if (v !== LINK_VERSION) return () => showExample("hanoi 3", "") && announce(say("link-damaged"));
  if (!code && !lesson && !["own", "list", "lessons"].includes(page)) return () => showExample(subject, move ? `move ${move}` : step);
  await loadCore("whole", start.language);
  if (code || page === "own") return ownPage(fields);
  return lesson ? () => showLesson(lesson) : page === "list" ? showList : showLessons;
}

async function route() {
  const [number, fields] = [++routes, Object.fromEntries(addressed())];
  clearAlert();
  abandonRunning();
  leavePage();
  byId("fetching").hidden = false;
  try {
    const show = await pageAt(fields);
    if (number === routes) await show();
  } catch (error) {
    if (number === routes) announce(inWords(error));
  }
  if (number === routes) byId("loading").hidden = byId("fetching").hidden = true;
}

async function copyLink() {
  const [number, link] = [routes, byId("own-page").hidden ? "" : await linkToWork()];
  if (link && number === routes) replaceAddress(link);
  announce(say(await copy(location.href) ? "link-copied" : "link-not-copied"));
}

/** `?lang=ko` outranks what was chosen before, and that the browser's own language. @param {string} shown */
function offerTheOtherLanguage(shown) {
  const language = shown === "ko" ? "en" : "ko";
  Object.assign(byId("other-language"), { lang: language, hidden: false }).addEventListener("click", () => {
    keep("language", { language });
    location.search = `lang=${language}`;
  });
}

document.documentElement.dataset.theme = settings.theme;
const wanted = new URLSearchParams(location.search).get("lang") ?? kept("language", { language: navigator.language }).language;
await loadCore("first", wanted);
const start = ask("start", { language: wanted });
document.documentElement.lang = start.language;
learnWords(start.words);
offerTheOtherLanguage(start.language);
startExamples(start);
startOwn(start);
startList();
startLessons(route);
followLinksBy((link) => {
  // The command says which view it means, whatever was on show before.
  changeSettings({ isBesideLoop: link.isBesideLoop ?? false });
  wantCode(link.code);
  return link.own ? followToOwn(link) : (location.hash = addressOf({ subject: link.subject, lesson: link.lesson, step: link.step }));
});
byId("stop").addEventListener("click", stopRunning);
for (const one of document.querySelectorAll(".copy-link")) one.addEventListener("click", copyLink);
whenLinkIsFollowed(route);
window.addEventListener("error", ({ error }) => error && announce(inWords(error)));
await route();
// There is none on plain HTTP, where the site works all the same, but only online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
