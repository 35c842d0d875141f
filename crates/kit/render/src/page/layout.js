// The sizes of the maps, and their legend.
import { Board, DETAILED_PIXELS } from "./board.js";
import { byId, element, lettersOf } from "./data.js";

/** The pixels that are left free below the player. */
const GAP = 8;
/** A map keeps this share of the height of the window, even if the page must then scroll. */
const MIN_HEIGHT_SHARE = 0.3;

/** @typedef {{board: Board, legend: () => import("./board.js").Sample[]}} Panel */

/**
 * Gives the maps the room that the other parts leave on the screen. A map whose cells can have
 * their numbers never loses them for that: the page scrolls instead.
 * @param {import("./data.js").Sheet} sheet
 * @param {Panel[]} panels
 */
export function fitPanels(sheet, panels) {
  const { board } = panels[0];
  const { classList } = byId("panels");
  classList.remove("stacked");
  fitToHeight(sheet, panels, innerHeight);
  if (!board.isDetailed && panels.length > 1) {
    classList.add("stacked");
    fitToHeight(sheet, panels, innerHeight);
    if (board.isDetailed) return;
    classList.remove("stacked");
    fitToHeight(sheet, panels, innerHeight);
  }
  const excess = byId("player").getBoundingClientRect().bottom + scrollY + GAP - innerHeight;
  if (excess <= 0) return;
  const detailedHeight = board.isDetailed ? Math.ceil(board.rows * DETAILED_PIXELS + board.margin) : 0;
  const height = Math.max(board.canvas.offsetHeight - excess, MIN_HEIGHT_SHARE * innerHeight, detailedHeight);
  fitToHeight(sheet, panels, height);
}

/**
 * @param {import("./data.js").Sheet} sheet
 * @param {Panel[]} panels
 * @param {number} height
 */
function fitToHeight(sheet, panels, height) {
  for (const { board } of panels) board.fit(board.canvas.parentElement?.clientWidth ?? 0, height);
  drawLegend(sheet, panels);
}

/**
 * @param {import("./data.js").Sheet} sheet
 * @param {Panel[]} panels
 */
function drawLegend(sheet, panels) {
  const items = new Map();
  for (const { key, label } of lettersOf(sheet)) {
    items.set(key, legendItem(key, { label, draw: (board) => board.letter(0, key) }));
  }
  for (const sample of panels.flatMap((panel) => panel.legend())) {
    items.set(sample.label, legendItem("  ", sample));
  }
  byId("legend").replaceChildren(...items.values());
}

/**
 * @param {string} row The map on which the sample is drawn.
 * @param {import("./board.js").Sample} sample
 */
function legendItem(row, sample) {
  const board = new Board([row]);
  board.resize(1.7 * parseFloat(getComputedStyle(byId("legend")).fontSize), 0);
  board.paint();
  sample.draw(board);
  return element("li", "", board.canvas, sample.label);
}
