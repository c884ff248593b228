// What the core of `src/site` answers, and what goes between the page and Python's worker.
// Any HTML in an answer was written by the core, which escapes users' text.
/** @import {Moment, Part, Pegs, Run, Scene} from "../../web/viewer/model.js" */

/** @typedef {{run: Run, steps: string, sampleScenes: Scene[], hasLoop: boolean}} OpenedRun */
/** @typedef {{code: string, input: string, call: string, language: string, showsAll: boolean}} Work */
/** @typedef {{lesson?: string, subject?: string, own?: {input: string, call: string}, showsAll?: boolean, step?: string | null, isBesideLoop?: boolean, code?: string | null}} Link */
/** @typedef {{label: string, form: string, kind: "line" | "lines" | "moves" | "program" | "open", start: string}} Blank */
/** @typedef {{html: string, exercise: number | null, blanks: Blank[]}} Section */
/** @typedef {"right" | "wrong" | "unclear" | "shown"} Verdict */

/**
 * @typedef {object} Start
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {{name: string, sample: string, takes: string, teaches: string}[]} subjects
 * @property {string} program
 */

/**
 * @typedef {object} Traced
 * @property {string} report
 * @property {number | null} line Of the first finding, as is the step.
 * @property {string | null} step
 * @property {boolean} hasRecursed
 * @property {boolean} isFaulty
 * @property {boolean} hasLikelyCause
 * @property {boolean} hasFinished
 * @property {OpenedRun | null} opened
 */

/**
 * By the name of the request.
 * @typedef {{
 *   start: Start, probe: string[], link: Link | null,
 *   example: OpenedRun, loop: OpenedRun, moment: Moment | null, part: {part: Part, first: string, last: string},
 *   trace: Traced, hunt: {opening: string, html: string, isOver: boolean},
 *   check: {verdict: string, html: string}, convert: {program: string, notes: string},
 *   lessons: {name: string, title: string, minutes: number}[],
 *   lesson: {title: string, warnings: string, sections: Section[]}, mark: {verdict: Verdict, text: string, report?: string},
 *   play: {pegs: Pegs, refusal: string | null, verdict: Verdict | null, text: string | null},
 *   handout: {html: string, notes: string[]},
 *   decode: {text: string, note: string | null}, file: null, "forget-files": null, "forget-runs": null,
 *   heard: null, time: {mustStop: boolean, calls: number | null}, ended: null,
 * }} Answers
 */

/** Without a snapshot, the worker makes one. @typedef {{interpreter: ArrayBuffer, library: ArrayBuffer, probe: string[], snapshot?: Uint8Array}} PythonParts */
/** Neither is set if it was stopped. @typedef {{status?: number, hasOverflowed?: boolean}} Ending */
/** @typedef {{stream?: number, bytes?: Uint8Array, ended?: Ending, isReady?: boolean, snapshot?: Uint8Array, broke?: string}} FromPython */

export {};
