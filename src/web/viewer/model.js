// What the Rust of `src/web` gives the viewer. Step numbers may have 30 digits, so they are strings.

/** @typedef {{text: string, remark: string, tone: string, isCurrent: boolean}} Line */
/** @typedef {{title: string, lines: Line[]}} Titled */
/** @typedef {{place: string, pieces: [className: string, text: string][], isInFunction: boolean}} CodeLine */
/** @typedef {"recursion" | "paired" | "loop"} Version `paired` is the recursion in the loop's terms. */
/** @typedef {{line: number, waiting: number[]}} Place Lines count from 1, and 0 is none. */
/** @typedef {{name: string, value: string, isChanged: boolean, isOutside: boolean}} Variable */
/** @typedef {{text: string, mistake: string | null}} Choice The right one has no mistake. */

/**
 * @typedef {object} Run
 * @property {string} title
 * @property {({name: string} & Record<Version, CodeLine[] | null>)[]} codes One for each language.
 * @property {number} code The one to open in.
 * @property {boolean} hasLines
 * @property {boolean} hasOtherTerms Whether `paired` differs from `recursion`.
 * @property {string | null} whyNoLoop
 * @property {string[]} notes
 */

/**
 * A step, a line after one, or a whole folded call.
 * @typedef {object} Moment
 * @property {string} number `12` or `12.3`
 * @property {string} step The last step that has happened.
 * @property {boolean} isLine
 * @property {string | null} end The last step of the call that opens here.
 * @property {string} progress
 * @property {string} event
 * @property {string | null} reason
 * @property {string} tone
 * @property {string} detail
 * @property {string | null} fault
 * @property {Record<Version, Place | null>[]} places One for each language.
 * @property {Variable[]} variables
 * @property {Titled} stack
 * @property {Titled} idea
 * @property {Titled | null} generalIdea For when the future is hidden.
 * @property {Scene | null} scene
 * @property {{state: Titled, frames: Line[], event: string | null, scene: Scene | null} | null} loop
 * @property {Choice[]} choices For the next step.
 */

/**
 * A call, a move, or some prints in a row.
 * @typedef {object} TreeNode
 * @property {number} level
 * @property {boolean} isCall
 * @property {string} text
 * @property {string} title
 * @property {string} remark
 * @property {string} tone
 * @property {string} first Its first step, which is no other node's.
 * @property {string} last
 * @property {boolean} ends Whether it ever does.
 * @property {string} result
 * @property {boolean} isTrouble
 */

/**
 * A stretch of the run.
 * @typedef {object} Part
 * @property {string | null} signature How to read calls that go without their function's name.
 * @property {string | null} above
 * @property {TreeNode[]} nodes Each before those inside it.
 * @property {{step: string, text: string, isGap: boolean}[]} output
 */

/** @typedef {{name: string, role: string, discs: {label: string, percent: number, disc: number | null}[]}} Peg */
/** @typedef {{kind: "pegs", caption: string, inWords: string, rows: number, pegs: Peg[], moved: number | null}} Pegs */
/** @typedef {string} Cell A mark for its emphasis, a `*` or a space, and its text. */
/**
 * @typedef {object} Cells
 * @property {"list" | "chain" | "grid"} kind
 * @property {string} name
 * @property {string} remark
 * @property {string[]} headings
 * @property {{number: number, cells: Cell[]}[]} rows
 * @property {[column: number, names: string][]} pointers
 * @property {number[]} span The columns between two pointers.
 * @property {boolean} isCutBefore
 * @property {boolean} isCutAfter
 */
/** @typedef {{kind: "tree", nodes: {cell: Cell, names: string, level: number, children: number[]}[]}} Branches */
/** @typedef {{kind: "data", figures: (Cells | Branches)[], legend: Cell[]}} Data */
/** @typedef {Pegs | Data} Scene */

/**
 * Where the viewer gets its moments: from a page's own data, or from the core.
 * @typedef {object} Source
 * @property {Run} run
 * @property {Scene[]} sampleScenes Enough to tell how much room the scene needs.
 * @property {(text: string) => {moment: Moment | null, note: string}} find Takes what `--step` takes.
 * @property {(moment: Moment, direction: 1 | -1, byLine: boolean) => Moment | null} beside
 * @property {number} notches The last place of the slider.
 * @property {(notch: number) => Moment} atNotch
 * @property {(moment: Moment) => number} notchOf
 * @property {(moment: Moment) => Part} partAround The same object for as long as it serves.
 * @property {() => Promise<void>} [makeLoop] Set until a stack version that is made only when asked for is there.
 */

export {};
