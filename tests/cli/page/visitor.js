// Added to the page under test: acts as a visitor would, and writes down what is on show.
/* exported visit, click, key, set, settle */

const seen = [];
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => document.querySelector(selector)?.textContent;
const middle = (item) => item.getBoundingClientRect().left + item.getBoundingClientRect().width / 2;
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const click = (id) => document.getElementById(id).click();
const key = (code) => document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));

function set(id, value) {
  const control = document.getElementById(id);
  control.value = value;
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind));
}

function look() {
  const nameUnder = (disc) => all("#names > *").find((name) => Math.abs(middle(name) - middle(disc)) < 2);
  seen.push({
    link: location.hash,
    progress: text("#progress"),
    code: text("#code .current"),
    machineCode: text("#machine-code .current"),
    stack: text("#stack .current"),
    idea: text("#idea .current"),
    output: all("#output li").filter((line) => line.offsetHeight).map((line) => line.textContent),
    discsOver: all(".disc").map((disc) => nameUnder(disc)?.firstChild.textContent),
    animations: document.getAnimations().length,
    images: document.images.length,
    scrollsSideways: document.documentElement.scrollWidth > document.documentElement.clientWidth,
  });
}

async function settle() {
  await wait(1000);
  look();
}

async function visit(actions) {
  await actions();
  const notes = Object.assign(document.createElement("script"), { id: "seen", type: "application/json" });
  notes.textContent = JSON.stringify(seen).replaceAll("<", "\\u003c");
  document.body.append(notes);
}
