// The viewer: which moment is on show, and the ways in which that changes.
/** @import {Moment, Source} from "./model.js" */
/** @import {Settings} from "./settings.js" */
import { showCode } from "./code.js";
import { byId, fieldById, mayMove, withAttributes } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { fillMenu, markOptions, startMenu } from "./menu.js";
import { showLines, showOutput, showVariables } from "./panes.js";
import { Prediction } from "./predict.js";
import { makeRoomForScene, showScene } from "./scene.js";
import { changeSettings, hidesFuture, settings } from "./settings.js";
import { CallTree } from "./tree.js";
import { say } from "./words.js";

/** In steps a second. */
const SPEEDS = [0.5, 1, 2, 4, 16];
const PANES = ["scene", "tree", "output", "code", "variables", "stack", "idea"];
/** In milliseconds. Browsers limit how often the address may change. */
const [LONGEST_MOTION, LINK_PAUSE] = [600, 400];

export class Viewer {
  timer = 0;
  linkTimer = 0;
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
      language: () => this.chooseCode((this.code() + 1) % this.source.run.codes.length),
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
    this.prediction.asked = this.prediction.right = 0;
    byId("viewer").hidden = false;
    byId("title").textContent = source.run.title;
    byId("by-line").hidden = !source.run.hasLines;
    fieldById("position").max = String(source.notches);
    fillMenu(this.options());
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

  code() {
    const { codes, code } = this.source.run;
    const chosen = Number(settings.codes[codes[code].name]);
    return chosen in codes ? chosen : code;
  }

  /** @param {number} chosen */
  chooseCode(chosen) {
    const { codes, code } = this.source.run;
    if (codes.length > 1) this.choose({ codes: { ...settings.codes, [codes[code].name]: String(chosen) } });
  }

  /** @param {string} pane */
  paneKey = (pane) => `${pane}${settings.isProjector ? " projected" : ""}${this.isBesideLoop() ? " beside" : ""}`;

  /** @param {string} pane */
  offers(pane) {
    if (pane === "scene") return this.source.sampleScenes.length > 0;
    return pane !== "output" || this.source.partAround(this.moment).output.length > 0;
  }

  /** Large type and a second listing each leave room for less. @param {string} pane */
  shows(pane) {
    const [{ isProjector }, isBeside] = [settings, this.isBesideLoop()];
    const hasPegs = this.source.sampleScenes[0]?.kind === "pegs";
    /** @type {Record<string, boolean>} */
    const isLeftOut = {
      scene: isProjector && isBeside,
      tree: isProjector && isBeside,
      output: isProjector && (isBeside || hasPegs),
      variables: isBeside || (isProjector && hasPegs),
      idea: isBeside || isProjector,
    };
    return this.offers(pane) && (settings.panes[this.paneKey(pane)] ?? !isLeftOut[pane]);
  }

  options() {
    /** @template {keyof Settings} Name @param {Name} name @param {Settings[Name]} value @param {string} text */
    const oneOf = (name, value, text) => ({ text, isOn: () => settings[name] === value, choose: () => this.choose({ [name]: value }) });
    const panes = PANES.filter((pane) => this.offers(pane)).map((pane) => ({
      text: say(pane),
      isOn: () => this.shows(pane),
      choose: () => this.choose({ panes: { ...settings.panes, [this.paneKey(pane)]: !this.shows(pane) } }),
    }));
    const future = {
      text: say("future"),
      isOn: () => !hidesFuture(),
      choose: () => this.choose({ showsFuture: hidesFuture(), isPredicting: false }),
    };
    return {
      show: [future, ...panes],
      language: this.source.run.codes.map(({ name }, code) => ({ text: name, isOn: () => this.code() === code, choose: () => this.chooseCode(code) })),
      speed: SPEEDS.map((speed) => oneOf("speed", speed, `${speed}×`)),
      theme: ["auto", "light", "dark"].map((theme) => oneOf("theme", theme, say(`theme-${theme}`))),
    };
  }

  /** After a change of settings or of size. */
  arrange() {
    if (!byId("viewer").offsetParent) return;
    const [{ classList, dataset }, isBeside] = [document.documentElement, this.isBesideLoop()];
    classList.toggle("projector", settings.isProjector);
    dataset.theme = settings.theme;
    for (const pane of PANES) byId(`${pane}-pane`).hidden = !this.shows(pane);
    byId("with-stack").hidden = !isBeside;
    byId("quiz").hidden = !settings.isPredicting;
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
    const [code, part, loop] = [this.code(), source.partAround(moment), this.isBesideLoop() ? moment.loop : null];
    const version = loop ? "paired" : "recursion";
    const [listing, place] = [source.run.codes[code][version] ?? [], moment.places[code][version] ?? { line: 0, waiting: [] }];
    const line = listing[place.line - 1];
    const lineText = line && `${say("on-line", { line: line.place })}: ${line.pieces.map(([, text]) => text).join("").trim()}`;
    byId("event").textContent = moment.isLine ? lineText ?? "" : loop?.event ?? moment.event;
    byId("progress").textContent = moment.progress;
    byId("detail").textContent = moment.detail;
    byId("fault").textContent = moment.fault;
    // As a call begins, its case says what it will do. Numbered steps say only why it was made.
    const isTelling = settings.isPredicting && moment.end !== null && !moment.generalIdea;
    Object.assign(byId("reason"), { textContent: isTelling ? "" : moment.reason, className: moment.tone });
    byId("idea").classList.toggle("unmarked", settings.isPredicting && !moment.generalIdea);
    if (settings.isPredicting) this.prediction.ask(moment);

    byId("code-title").textContent = [source.run.codes[code].name, ...loop && source.run.hasOtherTerms ? [say("paired")] : []].join(", ");
    showVariables(moment.variables);
    showLines("stack", { title: moment.stack.title, lines: loop?.frames ?? moment.stack.lines }, !hidesFuture());
    showLines("idea", (hidesFuture() && moment.generalIdea) || moment.idea);
    showCode(byId("code"), listing, place);
    if (loop) {
      showLines("state", loop.state);
      showCode(byId("loop-code"), source.run.codes[code].loop ?? [], moment.places[code].loop ?? place);
    }
    byId("output-pane").hidden = !this.shows("output");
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
