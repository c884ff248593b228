// What the reader can choose of a run: its language, its panes, the speed and the colours.
/** @import {Settings} from "./settings.js" */
/** @import {Viewer} from "./viewer.js" */
import { hidesFuture, settings } from "./settings.js";
import { say } from "./words.js";

/** In steps a second. */
const SPEEDS = [0.5, 1, 2, 4, 16];
export const PANES = ["scene", "tree", "output", "code", "variables", "stack", "idea"];

export class Options {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    /** The language that a link has named for this one run. */
    this.linkedCode = -1;
  }

  code() {
    const { codes, code } = this.viewer.source.run;
    const chosen = this.linkedCode >= 0 ? this.linkedCode : Number(settings.codes[codes[code].name]);
    return chosen in codes ? chosen : code;
  }

  /** @param {number} chosen */
  chooseCode(chosen) {
    const { codes, code } = this.viewer.source.run;
    this.linkedCode = -1;
    if (codes.length > 1) this.viewer.choose({ codes: { ...settings.codes, [codes[code].name]: String(chosen) } });
  }

  /** @param {string} pane */
  paneKey = (pane) => `${pane}${settings.isProjector ? " projected" : ""}${this.viewer.isBesideLoop() ? " beside" : ""}`;

  /** @param {string} pane */
  offers(pane) {
    if (pane === "scene") return this.viewer.source.sampleScenes.length > 0;
    return pane !== "output" || this.viewer.source.partAround(this.viewer.moment).output.length > 0;
  }

  /** Large type and a second listing each leave room for less. @param {string} pane */
  shows(pane) {
    const [{ isProjector }, isBeside] = [settings, this.viewer.isBesideLoop()];
    const hasPegs = this.viewer.source.sampleScenes[0]?.kind === "pegs";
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

  /** For the menu. */
  groups() {
    /** @template {keyof Settings} Name @param {Name} name @param {Settings[Name]} value @param {string} text */
    const oneOf = (name, value, text) => ({ text, isOn: () => settings[name] === value, choose: () => this.viewer.choose({ [name]: value }) });
    const panes = PANES.filter((pane) => this.offers(pane)).map((pane) => ({
      text: say(pane),
      isOn: () => this.shows(pane),
      choose: () => this.viewer.choose({ panes: { ...settings.panes, [this.paneKey(pane)]: !this.shows(pane) } }),
    }));
    const future = {
      text: say("future"),
      isOn: () => !hidesFuture(),
      choose: () => this.viewer.choose({ showsFuture: hidesFuture(), isPredicting: false }),
    };
    return {
      show: [future, ...panes],
      language: this.viewer.source.run.codes.map(({ name }, code) => ({ text: name, isOn: () => this.code() === code, choose: () => this.chooseCode(code) })),
      speed: SPEEDS.map((speed) => oneOf("speed", speed, `${speed}×`)),
      theme: ["auto", "light", "dark"].map((theme) => oneOf("theme", theme, say(`theme-${theme}`))),
    };
  }
}
