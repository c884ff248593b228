// The viewer: which moment is on show, and the ways in which that changes.
/** @import {Moment, Source} from "./model.js" */
/** @import {Settings} from "./settings.js" */
import { byId, fieldById, mayMove, withAttributes } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { fillMenu, markOptions, startMenu } from "./menu.js";
import { tellMoment } from "./moment.js";
import { Options, PANES } from "./options.js";
import { showOutput } from "./panes.js";
import { Prediction } from "./predict.js";
import { makeRoomForScene, showScene } from "./scene.js";
import { changeSettings, settings } from "./settings.js";
import { CallTree } from "./tree.js";
import { say } from "./words.js";

/** In milliseconds. Browsers limit how often the address may change. */
const [LONGEST_MOTION, LINK_PAUSE] = [600, 400];

export class Viewer {
  timer = 0;
  linkTimer = 0;
  options = new Options(this);
  tree = new CallTree((step) => this.goTo(step));
  prediction = new Prediction((verdict) => this.go(this.source.beside(this.moment, 1, false), true, verdict));

  /** @param {Source} source @param {string} start @param {(moment: Moment) => void} link Puts a moment in the address. */
  constructor(source, start, link) {
    this.source = source;
    this.moment = source.atNotch(0);
    this.link = link;
    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => this.go(this.source.atNotch(0)),
      last: () => this.go(this.source.atNotch(this.source.notches)),
      step: () => this.advance(1, settings.isByLine),
      back: () => this.advance(-1, settings.isByLine),
      line: () => this.advance(1, true),
      "line-back": () => this.advance(-1, true),
      over: () => this.stepOver(),
      play: () => this.togglePlay(),
      predict: () => this.choose({ isPredicting: !settings.isPredicting }),
      projector: () => this.choose({ isProjector: !settings.isProjector }),
      "by-line": () => this.choose({ isByLine: !settings.isByLine }),
      loop: () => this.toggleLoop(),
      language: () => this.options.chooseCode((this.options.code() + 1) % this.source.run.codes.length),
    };
    for (const [id, action] of Object.entries(actions)) byId("viewer").querySelector(`button#${id}`)?.addEventListener("click", action);
    byId("position").addEventListener("input", () => this.go(this.source.atNotch(Number(fieldById("position").value))));
    listenToKeys(actions, (key) => this.tree.press(key), (place) => settings.isPredicting && this.prediction.answer(place));
    startMenu((text) => this.goTo(text));
    window.addEventListener("resize", () => this.arrange());
    new ResizeObserver(() => this.tree.refit()).observe(byId("tree-pane"));
    this.open(source, start);
  }

  /** @param {Source} source @param {string} start */
  open(source, start) {
    const { moment, note } = source.find(start);
    [this.source, this.moment] = [source, moment ?? source.atNotch(0)];
    this.pause();
    this.tree.forget();
    this.options.linkedCode = -1;
    this.prediction.asked = this.prediction.right = 0;
    byId("verdict").textContent = "";
    byId("viewer").hidden = false;
    byId("panes").scrollTop = 0;
    byId("title").textContent = source.run.title;
    byId("by-line").hidden = !source.run.hasLines;
    fieldById("position").max = String(source.notches);
    fillMenu(this.options.groups());
    this.arrange();
    this.notify([note, ...source.run.notes].join(" ").trim());
  }

  /** @param {string} text What `--step` takes. */
  goTo(text) {
    const { moment, note } = this.source.find(text);
    this.go(moment);
    this.notify(note);
  }

  /** @param {1 | -1} direction @param {boolean} byLine */
  advance(direction, byLine) {
    this.go(this.source.beside(this.moment, direction, byLine), true);
  }

  /** From a call to its return; from a line, over the call that it makes. */
  stepOver() {
    const { source, moment } = this;
    const next = source.beside(moment, 1, moment.isLine);
    const end = moment.isLine ? next?.end : moment.end;
    this.go(end && end !== moment.step ? source.find(end).moment : next);
  }

  /** @param {Moment | null} moment @param {{text: string, tone: string}} [verdict] */
  go(moment, isNear = false, verdict) {
    this.pause();
    if (moment) this.show(moment, isNear, verdict);
  }

  /** @param {Moment} moment @param {boolean} isNear @param {{text: string, tone: string}} [verdict] */
  show(moment, isNear, verdict) {
    this.moment = moment;
    this.notify("");
    Object.assign(byId("verdict"), { textContent: verdict?.text ?? "", className: verdict?.tone ?? "" });
    this.draw(isNear && mayMove() ? Math.min(LONGEST_MOTION, 700 / settings.speed) : 0);
    if (this.linkTimer) return;
    this.link(moment);
    this.linkTimer = window.setTimeout(() => {
      this.linkTimer = 0;
      if (this.moment !== moment) this.link(this.moment);
    }, LINK_PAUSE);
  }

  togglePlay() {
    if (this.timer) return this.pause();
    const next = () => this.source.beside(this.moment, 1, settings.isByLine);
    /** @param {Moment | null} moment */
    const playFrom = (moment) => {
      if (moment) this.show(moment, true);
      if (next()) this.timer = window.setTimeout(() => playFrom(next()), 1000 / settings.speed);
      else this.pause();
    };
    byId("play").textContent = say("pause");
    // A screen reader could not keep up.
    withAttributes(byId("now"), { "aria-live": "off" });
    playFrom(next() ?? this.source.atNotch(0));
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    byId("play").textContent = say("play");
    withAttributes(byId("now"), { "aria-live": "polite" });
  }

  /** @param {string} text */
  notify(text) {
    byId("notice").textContent = text;
  }

  /** @param {Partial<Settings>} changes */
  choose(changes) {
    const isKept = changeSettings(changes);
    this.arrange();
    this.notify(isKept ? "" : say("not-kept"));
  }

  isBesideLoop = () => settings.isBesideLoop && this.moment.loop !== null;

  async toggleLoop() {
    const { source } = this;
    if (source.makeLoop) {
      await source.makeLoop();
      if (this.source !== source) return;
      this.moment = this.source.find(this.moment.number).moment ?? this.moment;
      changeSettings({ isBesideLoop: false });
    }
    if (this.moment.loop) this.choose({ isBesideLoop: !settings.isBesideLoop });
    else this.notify(this.source.run.whyNoLoop ?? "");
  }

  /** After a change of settings or of size. */
  arrange() {
    if (!byId("viewer").offsetParent) return;
    const [{ classList, dataset }, isBeside] = [document.documentElement, this.isBesideLoop()];
    classList.toggle("projector", settings.isProjector);
    dataset.theme = settings.theme;
    for (const pane of PANES) byId(`${pane}-pane`).hidden = !this.options.shows(pane);
    byId("with-stack").hidden = !isBeside;
    byId("quiz").hidden = !settings.isPredicting;
    if (!settings.isPredicting) byId("verdict").textContent = "";
    for (const id of ["pictures", "recursion"]) byId(id).hidden = !byId(id).querySelector(".pane:not([hidden])");
    byId("viewer").classList.toggle("beside", isBeside);
    byId("viewer").classList.toggle("by-line", settings.isByLine);
    const pressed = { predict: settings.isPredicting, projector: settings.isProjector, "by-line": settings.isByLine, loop: isBeside };
    for (const [id, isOn] of Object.entries(pressed)) withAttributes(byId(id), { "aria-pressed": isOn });
    byId("pictures").classList.toggle("terse", this.source.partAround(this.moment).output.length <= 3);
    markOptions();
    makeRoomForScene(this.source.sampleScenes);
    this.tree.rearrange();
    this.draw(0);
  }

  /** @param {number} duration Of any motion, in milliseconds. */
  draw(duration) {
    const { source, moment } = this;
    const [part, loop] = [source.partAround(moment), this.isBesideLoop() ? moment.loop : null];
    if (settings.isPredicting) this.prediction.ask(moment);
    tellMoment(source.run, moment, this.options.code(), loop);
    byId("output-pane").hidden = !this.options.shows("output");
    showOutput(part.output, BigInt(moment.step));
    showScene(loop?.scene ?? moment.scene, duration);
    this.tree.show(part, moment, duration / 2);

    const notch = source.notchOf(moment);
    fieldById("position").value = String(notch);
    withAttributes(byId("position"), { "aria-valuetext": moment.progress });
    // Looking costs a whole moment, so it is done only near an end.
    const isAtStart = notch === 0 && !source.beside(moment, -1, settings.isByLine);
    const isAtEnd = notch === source.notches && !source.beside(moment, 1, settings.isByLine);
    for (const id of ["first", "back"]) withAttributes(byId(id), { "aria-disabled": isAtStart });
    for (const id of ["step", "over", "last"]) withAttributes(byId(id), { "aria-disabled": isAtEnd });
  }
}
