// What the page was given. The types are those of `data.rs`. A cell is `row * cols + col`.

/**
 * @typedef {object} Frame
 * @property {number} part
 * @property {number} end
 * @property {number} clock
 * @property {number | null} current
 * @property {number | null} earlier
 * @property {string} caption
 */

/**
 * @typedef {object} Play
 * @property {string} title
 * @property {number[]} cells
 * @property {number[]} secondCells
 * @property {number[]} secondCosts
 * @property {number[]} parents
 * @property {number[]} costs
 * @property {(number | null)[]} clocks
 * @property {Record<number, number | undefined>} replaced
 * @property {{first: number, closed: number[]}[]} parts
 * @property {Frame[]} frames
 */

/**
 * @typedef {object} Route
 * @property {string} caption
 * @property {{label: string, start: number, steps: string}[]} tracks
 * @property {string} area
 * @property {{cell: number, time: number} | null} mark
 */

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {string[]} rows
 * @property {Play[]} plays
 * @property {Route[]} routes
 * @property {{isRight: boolean, text: string} | null} verdict
 * @property {{frame: number, cell: number | null, text: string, walks: number[][]} | null} difference
 * @property {{key: string, label: string}[]} legend
 */

/**
 * @typedef {object} Data
 * @property {Record<string, string>} labels
 * @property {Record<string, string>} stepCaptions
 * @property {string} obstacles
 * @property {Sheet[]} sheets
 */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const dataText = byId("gridsearch-steps").textContent ?? "";
/** @type {Data} */
export const data = JSON.parse(dataText);

/**
 * @param {string} name
 * @param {(string | number)[]} values What stands in place of `{0}` and so on.
 */
export function label(name, ...values) {
  return data.labels[name].replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);
}

/**
 * The entries of a legend that are letters of the map.
 * @param {Sheet} sheet
 */
export function lettersOf(sheet) {
  return sheet.legend.filter((entry) => entry.key.length === 1);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}
