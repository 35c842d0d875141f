// What the page was given. The types are those of the Rust files. A cell is `row * cols + col`.

/**
 * @typedef {[first: number, end: number, clock: number, current: number | null,
 *   earlier: number | null, caption: string]} Frame
 * @typedef {{title: string, cells: number[], seconds: [cell: number | null, cost: number][],
 *   parents: number[], costs: number[], clocks: (number | null)[],
 *   replaced: Record<number, number | undefined>, frames: Frame[]}} Play
 * @typedef {{label: string, start: number, steps: string}} Track
 * @typedef {{caption: string, tracks: Track[], area: string, mark: [cell: number, time: number] | null}} Route
 * @typedef {[isRight: boolean, text: string] | null} Verdict
 * @typedef {{name: string, rows: string[], plays: Play[], routes: Route[], verdict: Verdict,
 *   difference: {frame: number, cell: number | null, text: string, walks: number[][]} | null,
 *   legend: [key: string, label: string][]}} Sheet
 * @typedef {{labels: Record<string, string>, steps: Record<string, string>, obstacles: string}} Head
 */

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const source = byId("gridsearch-steps").textContent ?? "";
/** @type {[Head, Sheet[]]} */
const parsed = JSON.parse(source);
export const [head, sheets] = parsed;

/** @param {string} name @param {(string | number)[]} values */
export const label = (name, ...values) => head.labels[name].replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}
