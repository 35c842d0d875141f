// A map on a canvas, and everything that can be drawn on it. The legend uses the same methods.
import { data } from "./data.js";

/** Cells with fewer pixels get no text, and a line through them is painted cell by cell. */
export const DETAILED_PIXELS = 13;
const MAX_PIXELS = 120;
const MIN_MARGIN = 18;
/** Every row and column gets its number, or else every second, every fifth, and so on. */
const STRIDES = [1, 2, 5, 10, 20, 50, 100];
const COLOURS = [
  "paper",
  "ink",
  "line",
  "floor",
  "wall",
  "visited",
  "frontier",
  "area",
  "light",
  "heavy",
  "fault",
];

/**
 * An entry of the legend, with the function that draws it on two cells.
 * @typedef {{label: string, draw: (board: Board) => void}} Sample
 */

/** One unit is one cell, and whole numbers are the centres of cells. */
export class Board {
  /** @param {string[]} rows */
  constructor(rows) {
    this.canvas = document.createElement("canvas");
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.rows = rows.length;
    this.cols = rows[0].length;
    this.symbols = rows.join("");
    // `shades` has the colour of each cell in the next picture, and `terrain` those of the bare map.
    // An image with one pixel for each cell is fast enough for a million of them.
    this.image = new ImageData(this.cols, this.rows);
    this.shades = new Uint32Array(this.image.data.buffer);
    this.terrain = this.shades.slice();
    this.imageCanvas = document.createElement("canvas");
    this.imageCanvas.width = this.cols;
    this.imageCanvas.height = this.rows;
    /** @type {Record<string, string>} */
    this.colours = {};
    /** The side of a cell, in pixels. */
    this.pixels = 1;
    /** The pixels for the numbers of the rows and the columns. */
    this.margin = 0;
    this.isDetailed = true;
  }

  /**
   * Makes it as large as fits in this many pixels, with the numbers of its rows and columns.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    const margin = Math.max(MIN_MARGIN, Math.min(width, height) / 28) * (this.rows > 99 ? 1.6 : 1);
    const pixels = Math.min((width - margin) / this.cols, (height - margin) / this.rows, MAX_PIXELS);
    this.resize(pixels, margin);
  }

  /**
   * @param {number} pixels The side of a cell.
   * @param {number} margin
   */
  resize(pixels, margin) {
    this.pixels = pixels;
    this.margin = margin;
    this.isDetailed = pixels >= DETAILED_PIXELS;
    const width = Math.ceil(this.cols * pixels + margin);
    const height = Math.ceil(this.rows * pixels + margin);
    this.canvas.style.width = `${width}px`;
    this.canvas.style.height = `${height}px`;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;

    const style = getComputedStyle(document.body);
    for (const name of COLOURS) this.colours[name] = style.getPropertyValue(`--${name}`).trim();
    const floor = this.shade("floor");
    const wall = this.shade("wall");
    this.terrain = this.terrain.map((_, cell) =>
      data.obstacles.includes(this.symbols[cell]) ? wall : floor,
    );
    this.shades.set(this.terrain);
  }

  /**
   * A colour as a pixel of the image.
   * @param {string} name
   */
  shade(name) {
    const bytes = [1, 3, 5].map((at) => parseInt(this.colours[name].slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
  }

  /** @param {number} cell */
  position(cell) {
    return { row: Math.floor(cell / this.cols), col: cell % this.cols };
  }

  /** @param {number} cell */
  name(cell) {
    const { row, col } = this.position(cell);
    return `(${row + 1}, ${col + 1})`;
  }

  /**
   * The cell under a pointer, if it is on the map.
   * @param {PointerEvent} event
   */
  cellAt(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const row = Math.floor((event.clientY - top - this.margin) / this.pixels);
    const col = Math.floor((event.clientX - left - this.margin) / this.pixels);
    const isOnMap = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return isOnMap ? row * this.cols + col : undefined;
  }

  /** Starts a picture with the colours in `shades`, which then go back to the bare map. */
  paint() {
    const { pen, pixels, margin } = this;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.imageSmoothingEnabled = pixels < 2;
    if (margin > 0) this.drawAxes();
    pen.transform(pixels, 0, 0, pixels, margin + pixels / 2, margin + pixels / 2);
    this.imageCanvas.getContext("2d")?.putImageData(this.image, 0, 0);
    pen.drawImage(this.imageCanvas, -0.5, -0.5);
    this.shades.set(this.terrain);
    if (this.isDetailed) {
      for (let cell = 0; cell < this.symbols.length; cell++) this.square(cell, 1, "line", 1 / pixels);
    }
  }

  /**
   * Starts a picture in which every cell has one colour.
   * @param {string} name
   */
  fill(name) {
    this.shades.fill(this.shade(name));
    this.paint();
  }

  /** Draws the numbers of the rows and the columns, as many as have room. */
  drawAxes() {
    const { pen, pixels, margin } = this;
    const size = Math.min(margin * (this.rows > 99 ? 0.45 : 0.7), Math.max(11, pixels * 0.6));
    const stride = STRIDES.find((count) => count * pixels >= size * (count > 5 ? 3 : 1.3)) ?? 200;
    pen.font = `600 ${size}px system-ui, sans-serif`;
    pen.fillStyle = this.colours.ink;
    for (let number = stride; number <= Math.max(this.rows, this.cols); number += stride) {
      const text = `${number}`;
      const centre = margin + (number - 0.5) * pixels;
      // The last number moves inwards as far as it must to stay on the canvas.
      const bottom = margin + this.rows * pixels - size / 2;
      const right = margin + this.cols * pixels - pen.measureText(text).width / 2;
      if (number <= this.rows) pen.fillText(text, margin / 2, Math.min(centre, bottom), margin);
      if (number <= this.cols) pen.fillText(text, Math.min(centre, right), margin / 2);
    }
  }

  /**
   * A length in cells, but at least a few pixels.
   * @param {number} cells
   * @param {number} pixels
   */
  atLeast(cells, pixels) {
    return Math.max(cells, pixels / this.pixels);
  }

  /**
   * Draws a shape around the centre of `cell`. It is filled unless it has a line `width`.
   * @param {number} cell
   * @param {string} colour
   * @param {number} width
   * @param {(path: Path2D) => void} outline
   */
  shape(cell, colour, width, outline) {
    const { pen } = this;
    const { row, col } = this.position(cell);
    const path = new Path2D();
    outline(path);
    pen.save();
    pen.translate(col, row);
    if (width > 0) {
      pen.strokeStyle = this.colours[colour];
      pen.lineWidth = width;
      pen.stroke(path);
    } else {
      pen.fillStyle = this.colours[colour];
      pen.fill(path);
    }
    pen.restore();
  }

  /**
   * @param {number} cell
   * @param {number} side
   * @param {string} colour
   */
  square(cell, side, colour, width = 0) {
    this.shape(cell, colour, width, (path) => path.rect(-side / 2, -side / 2, side, side));
  }

  /**
   * @param {number} cell
   * @param {number} radius
   * @param {string} colour
   */
  circle(cell, radius, colour, width = 0) {
    this.shape(cell, colour, width, (path) => path.arc(0, 0, radius, 0, 2 * Math.PI));
  }

  /**
   * Crosses a cell out.
   * @param {number} cell
   */
  cross(cell) {
    this.shape(cell, "fault", this.atLeast(0.04, 1.5), (path) => {
      path.moveTo(-0.45, -0.45);
      path.lineTo(0.45, 0.45);
      path.moveTo(0.45, -0.45);
      path.lineTo(-0.45, 0.45);
    });
  }

  /**
   * The ring around a mistake.
   * @param {number} cell
   */
  ring(cell) {
    this.circle(cell, this.atLeast(0.43, 11), "fault", this.atLeast(0.1, 3));
  }

  /**
   * @param {number} cell
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   */
  text(cell, text, size, colour, shift = 0) {
    const { pen } = this;
    const { row, col } = this.position(cell);
    pen.save();
    pen.translate(col + shift, row + shift);
    // Browsers do not draw a font of under one unit well.
    pen.scale(size / 20, size / 20);
    pen.font = "600 20px system-ui, sans-serif";
    pen.fillStyle = this.colours[colour];
    pen.fillText(text, 0, 1, 18 / size);
    pen.restore();
  }

  /**
   * Joins each pair of cells with a line.
   * @param {number[][]} pairs
   * @param {"light" | "heavy" | "dashed"} kind
   */
  lines(pairs, kind) {
    const { pen } = this;
    pen.strokeStyle = kind === "heavy" ? this.colours.heavy : this.colours.light;
    pen.lineWidth = this.atLeast(kind === "heavy" ? 0.2 : 0.08, 2);
    pen.lineCap = kind === "dashed" ? "butt" : "round";
    pen.setLineDash(kind === "dashed" ? [0.2, 0.13] : []);
    pen.beginPath();
    for (const [from, to] of pairs) {
      pen.moveTo(from % this.cols, Math.floor(from / this.cols));
      pen.lineTo(to % this.cols, Math.floor(to / this.cols));
    }
    pen.stroke();
    pen.setLineDash([]);
  }

  /**
   * Draws a letter of the map. A marker moves to a corner if its cell is busy, which means that
   * something else is drawn in its middle.
   * @param {number} cell
   * @param {string} letter
   */
  letter(cell, letter, isBusy = false) {
    if (data.obstacles.includes(letter)) {
      this.text(cell, letter, 0.6, "paper");
      return;
    }
    const radius = this.atLeast(isBusy ? 0.17 : 0.34, 6);
    const shift = isBusy ? Math.min(0, radius - 0.5) : 0;
    this.shape(cell, "ink", 0, (path) => path.arc(shift, shift, radius, 0, 2 * Math.PI));
    this.text(cell, letter, 1.5 * radius, "paper", shift);
  }

  /**
   * @param {{key: string}[]} letters
   * @param {(cell: number) => boolean} isBusy
   */
  letters(letters, isBusy) {
    for (const { key } of letters) {
      if (!this.isDetailed && data.obstacles.includes(key)) continue;
      for (const cell of indicesOf(key, this.symbols)) this.letter(cell, key, isBusy(cell));
    }
  }
}

/**
 * @param {string} character
 * @param {string} text
 */
export function* indicesOf(character, text) {
  for (let index = text.indexOf(character); index >= 0; index = text.indexOf(character, index + 1)) {
    yield index;
  }
}
