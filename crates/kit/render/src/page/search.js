// Draws one frame of a search. It does no search of its own.
import { Board } from "./board.js";
import { data, element, label, lettersOf } from "./data.js";

/** A longer queue shows only its two ends, where it changes. */
const QUEUE_END = 12;
/** On a map of tiny cells, at most this many cells of the frontier are drawn larger. */
const MAX_ENLARGED = 5000;
/** Whether a state has a second cell, which is marked on the side of its own cell. */
const HAS_SIDES = "sides" in data.labels;

/**
 * The arrivals of one frame, as indices.
 * @typedef {object} Arrivals
 * @property {number[]} all It is empty if the cells are too small for their numbers.
 * @property {number[]} waiting Those that are in the queue.
 * @property {number[]} pointed Those in the cell under the pointer, the cheapest first.
 */

export class SearchPanel {
  /**
   * @param {import("./data.js").Sheet} sheet
   * @param {import("./data.js").Play} play
   */
  constructor(sheet, play) {
    this.sheet = sheet;
    this.play = play;
    this.board = new Board(sheet.rows);
    this.lastTime = play.frames.length - 1;
    this.hasReplacements = Object.keys(play.replaced).length > 0;
    const walk = sheet.difference?.walks[sheet.plays.indexOf(play)] ?? [];
    /** The pairs of cells in the walk that this search shows at the first difference. */
    this.walk = walk.map((cell, index) => [walk[index - 1] ?? cell, cell]);
    /** The first number of each arrival's cost. */
    this.layers = new Int32Array(play.cells.length);
    for (let index = 0; index < play.cells.length; index++) {
      this.layers[index] = this.layers[index - play.parents[index]] + play.costs[index];
    }
    this.caption = element("p", "caption");
    this.inspect = element("p", "inspect");
    this.queue = element("ol", "queue");
    this.title = play.title;
    this.side = [this.caption, this.inspect, element("h3", "", label("queue")), this.queue];
  }

  /**
   * @param {number} time
   * @param {number | undefined} pointed The cell under the pointer.
   */
  show(time, pointed) {
    const { board, play, sheet } = this;
    const frame = play.frames[Math.min(time, this.lastTime)];
    const arrivals = this.shadeArrivals(frame, pointed);
    const shown = arrivals.pointed[0] ?? frame.current;
    const difference = sheet.difference?.frame === time ? sheet.difference : null;

    if (board.isDetailed) {
      board.paint();
      for (const cell of play.parts[frame.part].closed) board.cross(cell);
      if (shown !== null) board.lines(this.routeTo(shown), "heavy");
      if (frame.earlier !== null && arrivals.pointed.length === 0) {
        board.lines(this.routeTo(frame.earlier), "dashed");
      }
      if (difference !== null) board.lines(this.walk, "light");
      this.drawArrivals(arrivals.all, frame);
    } else {
      if (shown !== null) this.shadeRouteTo(shown);
      board.paint();
      for (const index of arrivals.waiting.slice(0, MAX_ENLARGED)) {
        board.square(play.cells[index], board.atLeast(1, 3), "frontier");
      }
    }
    if (shown !== null) this.outline(shown);
    if (difference !== null && difference.cell !== null) board.ring(difference.cell);
    const busy = new Set(arrivals.all.map((index) => play.cells[index]));
    board.letters(lettersOf(sheet), (cell) => busy.has(cell));

    this.caption.textContent = frame.caption;
    this.inspect.textContent = this.aboutCell(pointed, arrivals.pointed);
    const hasChanged = time > 0 && time <= this.lastTime;
    const firstNew = hasChanged ? play.frames[time - 1].end : frame.end;
    this.showQueue(arrivals.waiting, firstNew, frame.end);
  }

  /**
   * Colours the cell of each arrival that exists in `frame`, and sorts those arrivals.
   * @param {import("./data.js").Frame} frame
   * @param {number | undefined} pointedCell
   */
  shadeArrivals(frame, pointedCell) {
    const { board, play } = this;
    const visited = board.shade("visited");
    /** @type {Arrivals} */
    const arrivals = { all: [], waiting: [], pointed: [] };
    for (let index = play.parts[frame.part].first; index < frame.end; index++) {
      const isReplaced = this.hasReplacements && (play.replaced[index] ?? frame.end) < frame.end;
      if (isReplaced) continue;
      board.shades[play.cells[index]] = visited;
      if (this.isWaiting(index, frame)) arrivals.waiting.push(index);
      if (board.isDetailed) arrivals.all.push(index);
      if (play.cells[index] === pointedCell) arrivals.pointed.push(index);
    }
    const frontier = board.shade("frontier");
    for (const index of arrivals.waiting) board.shades[play.cells[index]] = frontier;
    arrivals.pointed.sort((one, other) => this.compare(one, other));
    return arrivals;
  }

  /**
   * @param {number} index
   * @param {import("./data.js").Frame} frame
   */
  isWaiting(index, frame) {
    return index + (this.play.clocks[index] ?? Infinity) >= frame.clock;
  }

  /**
   * Orders arrivals by their costs.
   * @param {number} one
   * @param {number} other
   */
  compare(one, other) {
    return this.layers[one] - this.layers[other] || this.secondCost(one) - this.secondCost(other);
  }

  /** @param {number} index */
  secondCost(index) {
    return this.play.secondCosts[index] ?? 0;
  }

  /** @param {number} index */
  secondName(index) {
    return index in this.play.secondCells ? this.board.name(this.play.secondCells[index]) : "";
  }

  /**
   * @param {number | undefined} cell
   * @param {number[]} arrivals Those in the cell, the cheapest first.
   */
  aboutCell(cell, arrivals) {
    if (cell === undefined) return label("inspect");
    if (arrivals.length === 0) return this.board.name(cell);
    const [index] = arrivals;
    return label(
      "state",
      this.board.name(cell),
      this.secondName(index),
      this.layers[index],
      this.secondCost(index),
    );
  }

  /**
   * The pairs of cells from an arrival back to the start.
   * @param {number} arrival
   */
  routeTo(arrival) {
    const { cells, parents } = this.play;
    const pairs = [];
    for (let index = arrival; parents[index] > 0; index -= parents[index]) {
      pairs.push([cells[index - parents[index]], cells[index]]);
    }
    return pairs;
  }

  /** @param {number} arrival */
  shadeRouteTo(arrival) {
    const { cells, parents } = this.play;
    const heavy = this.board.shade("heavy");
    for (let index = arrival; parents[index] > 0; index -= parents[index]) {
      this.board.shades[cells[index]] = heavy;
    }
  }

  /** @param {number} index */
  outline(index) {
    const { board, play } = this;
    board.square(play.cells[index], board.atLeast(0.9, 10), "heavy", board.atLeast(0.1, 2));
    if (index in play.secondCells) drawSecond(board, play.secondCells[index]);
  }

  /**
   * Writes the least cost so far in each cell, and marks the sides of its states.
   * @param {number[]} arrivals
   * @param {import("./data.js").Frame} frame
   */
  drawArrivals(arrivals, frame) {
    const { board, play } = this;
    const waiting = arrivals.filter((index) => this.isWaiting(index, frame));
    const openCells = new Set(waiting.map((index) => play.cells[index]));
    const numbered = new Set();
    for (const index of arrivals.sort((one, other) => this.compare(one, other))) {
      const cell = play.cells[index];
      if (!numbered.has(cell)) drawNumber(board, cell, this.layers[index], openCells.has(cell));
      numbered.add(cell);
      if (!HAS_SIDES) continue;
      const own = board.position(cell);
      const second = board.position(play.secondCells[index]);
      const down = second.row - own.row;
      const right = second.col - own.col;
      if (Math.abs(down) + Math.abs(right) === 1)
        drawSide(board, cell, down, right, this.isWaiting(index, frame));
    }
  }

  /**
   * The arrivals from `firstNew` up to `end` have just entered.
   * @param {number[]} waiting
   * @param {number} firstNew
   * @param {number} end
   */
  showQueue(waiting, firstNew, end) {
    const removed = [];
    for (const [old, by = 0] of Object.entries(this.play.replaced)) {
      if (by >= firstNew && by < end) removed.push(Number(old));
    }
    const hidden = Math.max(0, waiting.length - 2 * QUEUE_END);
    const ends = hidden > 0 ? [...waiting.slice(0, QUEUE_END), ...waiting.slice(-QUEUE_END)] : waiting;
    const items = [];
    for (const index of [...ends, ...removed].sort((one, other) => one - other)) {
      if (hidden > 0 && index === ends[QUEUE_END]) items.push(element("li", "gap", `… ${hidden} …`));
      let className = index >= firstNew ? "new" : "";
      if (removed.includes(index)) className = "old";
      items.push(element("li", className, this.entry(index)));
    }
    this.queue.replaceChildren(...(items.length > 0 ? items : [label("empty")]));
  }

  /**
   * An arrival as the queue shows it.
   * @param {number} index
   */
  entry(index) {
    const text = `${this.board.name(this.play.cells[index])}${this.secondName(index)} ${this.layers[index]}`;
    return this.secondCost(index) > 0 ? `${text}, ${this.secondCost(index)}` : text;
  }

  legend() {
    const { isDetailed } = this.board;
    /** @type {import("./board.js").Sample[]} */
    const samples = [];
    /** @type {(name: string, draw: (board: Board) => void) => void} */
    const add = (name, draw) => samples.push({ label: label(name), draw });

    add("frontier", (board) => board.fill("frontier"));
    add("visited", (board) => board.fill("visited"));
    if (isDetailed) add("number", (board) => drawNumber(board, 0, 3, false));
    if (isDetailed && HAS_SIDES) {
      add("sides", (board) => {
        drawSide(board, 0, 0, -1, true);
        drawSide(board, 1, 0, -1, false);
      });
    }
    add("current", (board) => board.lines([[0, 1]], "heavy"));
    if (HAS_SIDES) add("second", (board) => drawSecond(board, 0));
    if (this.hasReplacements) add("earlier", (board) => board.lines([[0, 1]], "dashed"));
    if (this.walk.length > 1) add("walk", (board) => board.lines([[0, 1]], "light"));
    if (this.play.parts.some((part) => part.closed.length > 0)) add("closed", (board) => board.cross(0));
    if (typeof this.sheet.difference?.cell === "number") add("parting", (board) => board.ring(0));
    return samples;
  }
}

/**
 * @param {Board} board
 * @param {number} cell
 */
function drawSecond(board, cell) {
  board.circle(cell, 0.34, "light", 0.09);
}

/**
 * Draws a number on a disc, which keeps a route from running through the number.
 * @param {Board} board
 * @param {number} cell
 * @param {number} number
 * @param {boolean} isOpen
 */
function drawNumber(board, cell, number, isOpen) {
  board.circle(cell, 0.27, isOpen ? "frontier" : "visited");
  board.text(cell, `${number}`, board.atLeast(0.48, 10), "ink");
}

/**
 * A triangle on the side of a state's second cell.
 * @param {Board} board
 * @param {number} cell
 * @param {number} down
 * @param {number} right
 * @param {boolean} isFilled
 */
function drawSide(board, cell, down, right, isFilled) {
  const corners = [
    { out: 0.46, across: -0.12 },
    { out: 0.29, across: 0 },
    { out: 0.46, across: 0.12 },
  ];
  board.shape(cell, "ink", isFilled ? 0 : 0.03, (path) => {
    for (const { out, across } of corners)
      path.lineTo(out * right + across * down, out * down + across * right);
    path.closePath();
  });
}
