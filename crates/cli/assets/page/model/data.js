// What popmove writes into the page.

/** @typedef {"en" | "ko"} Lang */
/** @typedef {Record<Lang, string>} Translated */

/**
 * @typedef {object} Data
 * @property {Lang} lang
 * @property {RunData | null} run From `explain`.
 * @property {ReportData[] | null} reports From `judge --report`.
 */

/**
 * @typedef {object} RunData
 * @property {string} input
 * @property {number} firstDay The day to open on.
 * @property {MistakeData | null} mistake
 */

/**
 * @typedef {object} KnownMistake
 * @property {string} id
 * @property {Translated} title
 * @property {Translated} what
 * @property {Translated} why
 * @property {Translated} check
 */

/**
 * @typedef {object} MistakeData
 * @property {KnownMistake | null} known Null for a learner's own run.
 * @property {number | null} answer Null if it gives none.
 * @property {Translated} ending How it ends, in a few words.
 * @property {number | null} firstDifference May be one past either run's last day.
 * @property {boolean} cut Whether `days` is only the beginning.
 * @property {MistakenDayData[]} days
 */

/**
 * A country may be in several unions or twice in one, and members need not be connected.
 * @typedef {object} MistakenDayData
 * @property {{cells: [number, number][], total: number, average: number}[]} unions
 * @property {[row: number, column: number, population: number][]} changes
 * @property {number} count The program's day counter after this day.
 */

/**
 * @typedef {object} ReportData
 * @property {string} file
 * @property {string} language
 * @property {string | null} verdict Null if it could not be judged.
 * @property {boolean} rejected
 * @property {Translated} verdictText
 * @property {Translated} summary
 * @property {Translated[]} notes
 * @property {number | null} expected
 * @property {string | null} output
 * @property {string | null} message From the compiler or a crash.
 * @property {RunData | null} run The counterexample.
 * @property {{text: string, line: number} | null} source With the line to look at first.
 */

export {};
