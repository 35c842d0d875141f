// Draws one frame of a search. It does no search of its own.
import { Board } from "./board.js";
import { element, head, label } from "./data.js";

/** A longer queue shows only its two ends, where it changes. */
const QUEUE_END = 12;

export class SearchPanel {
  /** @param {import("./data.js").Sheet} sheet @param {import("./data.js").Play} play */
  constructor(sheet, play) {
    /** The pairs of cells in the walk that this search shows at the first difference. */
    this.walk = (sheet.difference?.walks[sheet.plays.indexOf(play)] ?? []).map((cell, index, cells) => [cells[index - 1] ?? cell, cell]);
    this.hasReplacements = Object.keys(play.replaced).length > 0;
    this.sheet = sheet;
    this.play = play;
    this.board = new Board(sheet.rows);
    this.lastTime = play.frames.length - 1;
    /** The first number of each arrival's cost. */
    this.layers = new Int32Array(play.cells.length);
    play.parents.forEach((back, index) => (this.layers[index] = this.layers[index - back] + play.costs[index]));
    this.caption = element("p", "caption");
    this.inspect = element("p", "inspect");
    this.queue = element("ol", "queue");
    this.title = play.title;
    this.side = [this.caption, this.inspect, element("h3", "", label("queue")), this.queue];
  }

  /** @param {number} time @param {number | undefined} pointed The cell under the pointer. */
  show(time, pointed) {
    const { board, play, sheet } = this;
    const [first, end, clock, current, earlier, caption] = play.frames[Math.min(time, this.lastTime)];
    const [visited, frontier] = [board.shade("visited"), board.shade("frontier")];
    const exists = (/** @type {number} */ index) => !this.hasReplacements || !((play.replaced[index] ?? end) < end);
    const hasLeft = (/** @type {number} */ index) => index + (play.clocks[index] ?? Infinity) < clock;
    /** @type {number[][]} */
    const [all, waiting, here] = [[], [], []];
    for (let index = first; index < end; index++) {
      if (!exists(index)) continue;
      board.shades[play.cells[index]] = visited;
      if (!hasLeft(index)) waiting.push(index);
      if (board.isDetailed) all.push(index);
      if (play.cells[index] === pointed) here.push(index);
    }
    waiting.forEach((index) => (board.shades[play.cells[index]] = frontier));
    const shown = here.sort((a, b) => this.compare(a, b))[0] ?? current;
    if (shown !== null && !board.isDetailed) {
      const heavy = board.shade("heavy");
      for (let index = shown; index > first; index -= play.parents[index]) board.shades[play.cells[index]] = heavy;
    }

    board.paint();
    if (board.isDetailed) {
      if (shown !== null) board.lines(this.routeTo(shown), "heavy");
      if (earlier !== null && here.length === 0) board.lines(this.routeTo(earlier), "dashed");
      if (sheet.difference?.frame === time) board.lines(this.walk, "light");
      this.drawArrivals(all, hasLeft);
    } else {
      waiting.slice(0, 5000).forEach((index) => board.square(play.cells[index], board.atLeast(1, 3), "frontier"));
    }
    if (shown !== null) this.outline(shown);
    if (sheet.difference?.frame === time && sheet.difference.cell !== null) board.ring(sheet.difference.cell);
    const busy = new Set(all.map((index) => play.cells[index]));
    board.letters(sheet.legend.map(([key]) => key).filter((key) => key.length === 1), (cell) => busy.has(cell));

    this.caption.textContent = caption;
    this.inspect.textContent = pointed === undefined ? label("inspect") : here.length > 0 ? this.describe(here[0]) : board.name(pointed);
    this.showQueue(waiting, time > 0 && time <= this.lastTime ? Math.max(first, play.frames[time - 1][1]) : end, end);
  }

  /** Orders arrivals by their costs. @param {number} a @param {number} b */
  compare(a, b) {
    return this.layers[a] - this.layers[b] || (this.play.seconds[a]?.[1] ?? 0) - (this.play.seconds[b]?.[1] ?? 0);
  }

  /** @param {number} index */
  describe(index) {
    const [second, cost] = this.play.seconds[index] ?? [null, 0];
    return label("state", this.board.name(this.play.cells[index]), second === null ? "" : this.board.name(second), this.layers[index], cost);
  }

  /** The pairs of cells from the start to an arrival. @param {number} index */
  routeTo(index) {
    const { cells, parents } = this.play;
    const pairs = [];
    for (; parents[index] > 0; index -= parents[index]) pairs.push([cells[index - parents[index]], cells[index]]);
    return pairs;
  }

  /** @param {number} index */
  outline(index) {
    const [{ board, play }, second] = [this, this.play.seconds[index]?.[0] ?? null];
    board.square(play.cells[index], board.atLeast(0.9, 10), "heavy", board.atLeast(0.1, 2));
    if (second !== null) drawSecond(board, second);
  }

  /** Each cell gets the least cost so far. @param {number[]} arrivals @param {(index: number) => boolean} hasLeft */
  drawArrivals(arrivals, hasLeft) {
    const { board, play } = this;
    const open = new Set(arrivals.filter((index) => !hasLeft(index)).map((index) => play.cells[index]));
    const numbered = new Set();
    for (const index of arrivals.sort((a, b) => this.compare(a, b))) {
      const [cell, second] = [play.cells[index], play.seconds[index]?.[0] ?? null];
      if (!numbered.has(cell)) drawNumber(board, cell, this.layers[index], open.has(cell));
      numbered.add(cell);
      const [down, right] = board.position(second ?? cell).map((at, axis) => at - board.position(cell)[axis]);
      if ("sides" in head.labels && Math.abs(down) + Math.abs(right) === 1) drawSide(board, cell, down, right, !hasLeft(index));
    }
  }

  /** @param {number[]} waiting @param {number} firstNew @param {number} end */
  showQueue(waiting, firstNew, end) {
    const { board, play } = this;
    const removed = Object.entries(play.replaced).filter(([, by = 0]) => by >= firstNew && by < end).map(([old]) => Number(old));
    const ends = waiting.length > 2 * QUEUE_END ? [...waiting.slice(0, QUEUE_END), ...waiting.slice(-QUEUE_END)] : waiting;
    const listed = [...ends, ...removed].sort((a, b) => a - b);
    const items = listed.map((index) => {
      const [second, cost] = play.seconds[index] ?? [null, 0];
      const text = `${board.name(play.cells[index])}${second === null ? "" : board.name(second)} ${this.layers[index]}`;
      return element("li", removed.includes(index) ? "old" : index >= firstNew ? "new" : "", cost > 0 ? `${text}, ${cost}` : text);
    });
    if (ends !== waiting) items.splice(listed.indexOf(ends[QUEUE_END]), 0, element("li", "gap", `… ${waiting.length - ends.length} …`));
    this.queue.replaceChildren(...(items.length > 0 ? items : [label("empty")]));
  }

  /** Each label, with the function that draws it on two cells. @returns {[string, (board: Board) => void][]} */
  legend() {
    /** @type {[string, (board: Board) => void, boolean][]} */
    const entries = [
      ["frontier", (board) => drawShade(board, "frontier"), true],
      ["visited", (board) => drawShade(board, "visited"), true],
      ["number", (board) => drawNumber(board, 0, 3, false), this.board.isDetailed],
      ["sides", (board) => [0, 1].forEach((cell) => drawSide(board, cell, 0, -1, cell === 0)), this.board.isDetailed && "sides" in head.labels],
      ["current", (board) => board.lines([[0, 1]], "heavy"), true],
      ["second", (board) => drawSecond(board, 0), "sides" in head.labels],
      ["earlier", (board) => board.lines([[0, 1]], "dashed"), this.hasReplacements],
      ["walk", (board) => board.lines([[0, 1]], "light"), this.walk.length > 1],
      ["parting", (board) => board.ring(0), (this.sheet.difference?.cell ?? null) !== null],
    ];
    return entries.filter(([, , isShown]) => isShown).map(([name, draw]) => [label(name), draw]);
  }
}

/** @param {Board} board @param {string} name */
export function drawShade(board, name) {
  board.shades.fill(board.shade(name));
  board.paint();
}

/** @param {Board} board @param {number} cell */
function drawSecond(board, cell) {
  board.circle(cell, 0.34, "light", 0.09);
}

/** The disc keeps a route from running through the number. @param {Board} board @param {number} cell @param {number} number @param {boolean} isOpen */
function drawNumber(board, cell, number, isOpen) {
  board.circle(cell, 0.27, isOpen ? "frontier" : "visited");
  board.text(cell, `${number}`, board.atLeast(0.48, 10), "ink");
}

/** A triangle on the side of a state's second cell. @param {Board} board @param {number} cell @param {number} down @param {number} right @param {boolean} isFilled */
function drawSide(board, cell, down, right, isFilled) {
  board.shape(cell, "ink", isFilled ? 0 : 0.03, (path) => {
    for (const [out, across] of [[0.46, -0.12], [0.29, 0], [0.46, 0.12]]) path.lineTo(out * right + across * down, out * down + across * right);
    path.closePath();
  });
}
