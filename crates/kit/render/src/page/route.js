// Draws an answer up to one of its moves.
import { Board, indicesOf } from "./board.js";
import { data, element, label, lettersOf } from "./data.js";

/** A longer route is painted cell by cell, because drawing its line would be slow. */
const MAX_LINE_STEPS = 20000;
/** The letters of the steps that draw each kind of line. */
const LINE_LETTERS = { heavy: "NSWE", light: "nswe" };
/** Every letter that moves a piece. Each group of four is north, south, west and east. */
const MOVE_LETTERS = "nsweNSWE0123";

export class RoutePanel {
  /**
   * @param {import("./data.js").Sheet} sheet
   * @param {import("./data.js").Route} route
   */
  constructor(sheet, route) {
    this.sheet = sheet;
    this.route = route;
    this.board = new Board(sheet.rows);
    this.lastTime = route.tracks[0]?.steps.length ?? 0;
    /** Where each piece is at each time. */
    this.places = route.tracks.map((track) => placesOf(track.start, track.steps, this.board.cols));
    this.title = route.caption;
    this.caption = element("p", "move");
    this.side = [this.caption];
  }

  /** @param {number} time */
  show(time) {
    const { board, route } = this;
    const now = Math.min(time, this.lastTime);
    const area = board.shade("area");
    for (const cell of indicesOf("1", route.area)) board.shades[cell] = area;

    if (board.isDetailed && now <= MAX_LINE_STEPS) {
      board.paint();
      this.drawLine("heavy", now);
      this.drawLine("light", now);
    } else {
      this.shadeLine("heavy", now);
      this.shadeLine("light", now);
      board.paint();
    }
    this.places.forEach((places, track) => drawPiece(board, places[now], track));
    board.letters(lettersOf(this.sheet), (cell) => board.isDetailed && this.hasVisited(cell, now));
    if (route.mark !== null && time >= route.mark.time) board.ring(route.mark.cell);
    this.caption.textContent = now > 0 ? label("move", now, this.captionOf(now - 1)) : "";
  }

  /**
   * Calls `use` with both ends of each step before `now` that draws this kind of line.
   * @param {"heavy" | "light"} kind
   * @param {number} now
   * @param {(from: number, to: number) => void} use
   */
  forEachStep(kind, now, use) {
    const letters = LINE_LETTERS[kind];
    this.route.tracks.forEach(({ steps }, track) => {
      const places = this.places[track];
      for (let step = 0; step < now; step++) {
        if (letters.includes(steps[step])) use(places[step], places[step + 1]);
      }
    });
  }

  /**
   * @param {"heavy" | "light"} kind
   * @param {number} now
   */
  drawLine(kind, now) {
    /** @type {number[][]} */
    const pairs = [];
    this.forEachStep(kind, now, (from, to) => pairs.push([from, to]));
    this.board.lines(pairs, kind);
  }

  /**
   * @param {"heavy" | "light"} kind
   * @param {number} now
   */
  shadeLine(kind, now) {
    const { shades } = this.board;
    const shade = this.board.shade(kind);
    this.forEachStep(kind, now, (_, to) => {
      shades[to] = shade;
    });
  }

  /**
   * @param {number} cell
   * @param {number} now
   */
  hasVisited(cell, now) {
    return this.places.some((places) => places.subarray(0, now + 1).includes(cell));
  }

  /** @param {number} step */
  captionOf(step) {
    const letters = this.route.tracks.map(({ steps }) => steps[step]);
    // Upper case sorts first, so this is the heaviest line of the step.
    const [letter] = letters.filter((each) => each in data.stepCaptions).sort();
    return data.stepCaptions[letter];
  }

  /** @returns {import("./board.js").Sample[]} */
  legend() {
    /** @type {Record<string, ((board: Board) => void) | undefined>} */
    const drawings = {
      light: (board) => board.lines([[0, 1]], "light"),
      heavy: (board) => board.lines([[0, 1]], "heavy"),
      area: (board) => board.fill("area"),
      mark: (board) => board.ring(0),
    };
    /** @type {import("./board.js").Sample[]} */
    const samples = this.route.tracks.map((track, index) => ({
      label: track.label,
      draw: (board) => drawPiece(board, 0, index),
    }));
    for (const entry of this.sheet.legend) {
      const draw = drawings[entry.key];
      if (draw) samples.push({ label: entry.label, draw });
    }
    return samples;
  }
}

/**
 * @param {number} start
 * @param {string} steps
 * @param {number} cols
 */
function placesOf(start, steps, cols) {
  const offsets = [-cols, cols, -1, 1];
  const places = new Int32Array(steps.length + 1).fill(start);
  for (let time = 0; time < steps.length; time++) {
    const move = MOVE_LETTERS.indexOf(steps[time]);
    places[time + 1] = places[time] + (move < 0 ? 0 : offsets[move % 4]);
  }
  return places;
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number} track
 */
function drawPiece(board, cell, track) {
  if (track === 0) board.circle(cell, board.atLeast(0.27, 5), "light");
  else board.square(cell, board.atLeast(0.62, 10), "heavy");
}
