// A map on a canvas, and everything that can be drawn on it. The legend uses the same methods.
import { head } from "./data.js";

/** Cells with fewer pixels get no text, and a line through them is painted cell by cell. */
const DETAILED_PIXELS = 13;
const LARGEST_PIXELS = 120;
const COLOURS = ["paper", "ink", "line", "floor", "wall", "visited", "frontier", "area", "light", "heavy", "fault"];

/** One unit is one cell, and whole numbers are the centres of cells. */
export class Board {
  /** @param {string[]} rows */
  constructor(rows) {
    this.canvas = document.createElement("canvas");
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.rows = rows.length;
    this.cols = rows[0].length;
    this.symbols = rows.join("");
    // An image with one pixel for each cell is fast enough for a million of them.
    this.image = new ImageData(this.cols, this.rows);
    this.shades = new Uint32Array(this.image.data.buffer);
    this.terrain = this.shades.slice();
    this.small = Object.assign(document.createElement("canvas"), { width: this.cols, height: this.rows });
    /** @type {Record<string, string>} */
    this.colours = {};
    this.pixels = 1;
    /** The pixels for the numbers of the rows and the columns. */
    this.margin = 0;
    this.isDetailed = true;
  }

  /** Makes it as large as fits in this many pixels. @param {number} width @param {number} height */
  fit(width, height, hasNumbers = true) {
    const style = getComputedStyle(document.body);
    this.colours = Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
    this.margin = hasNumbers ? Math.max(18, Math.min(width, height) / 28) * (this.rows > 99 ? 1.6 : 1) : 0;
    this.pixels = Math.min((width - this.margin) / this.cols, (height - this.margin) / this.rows, LARGEST_PIXELS);
    this.isDetailed = this.pixels >= DETAILED_PIXELS;
    const [wide, high] = [this.cols, this.rows].map((count) => Math.ceil(count * this.pixels + this.margin));
    Object.assign(this.canvas.style, { width: `${wide}px`, height: `${high}px` });
    Object.assign(this.canvas, { width: wide * devicePixelRatio, height: high * devicePixelRatio });
    const [floor, wall] = [this.shade("floor"), this.shade("wall")];
    this.terrain = this.terrain.map((_, cell) => (head.obstacles.includes(this.symbols[cell]) ? wall : floor));
    this.shades.set(this.terrain);
    return this;
  }

  /** A colour as a pixel of the image. @param {string} name */
  shade(name) {
    const bytes = [1, 3, 5].map((at) => parseInt(this.colours[name].slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
  }

  /** @param {number} cell */
  position(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  /** @param {number} cell */
  name(cell) {
    return `(${this.position(cell).map((index) => index + 1).join(", ")})`;
  }

  /** The cell under a pointer, if it is on the map. @param {PointerEvent} event */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [row, col] = [clientY - top, clientX - left].map((offset) => Math.floor((offset - this.margin) / this.pixels));
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : undefined;
  }

  /** Starts a picture with the colours in `shades`, which then go back to the bare map. */
  paint() {
    const { pen, pixels, margin } = this;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", imageSmoothingEnabled: pixels < 2 });
    if (margin > 0) this.numbers();
    pen.transform(pixels, 0, 0, pixels, margin + pixels / 2, margin + pixels / 2);
    this.small.getContext("2d")?.putImageData(this.image, 0, 0);
    pen.drawImage(this.small, -0.5, -0.5);
    this.shades.set(this.terrain);
    if (this.isDetailed) {
      for (let cell = 0; cell < this.symbols.length; cell++) this.square(cell, 1, "line", 1 / pixels);
    }
  }

  /** The numbers of the rows and the columns, as many as have room. */
  numbers() {
    const { pen, pixels, margin } = this;
    const size = Math.min(margin * (this.rows > 99 ? 0.45 : 0.7), Math.max(11, pixels * 0.6));
    const stride = [1, 2, 5, 10, 20, 50, 100].find((count) => count * pixels >= size * (count > 5 ? 3 : 1.3)) ?? 200;
    Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: this.colours.ink });
    for (let number = stride; number <= Math.max(this.rows, this.cols); number += stride) {
      const centre = margin + (number - 0.5) * pixels;
      // The last number moves inwards as far as it must to stay on the canvas.
      const [bottom, right] = [this.rows * pixels - size / 2, this.cols * pixels - pen.measureText(`${number}`).width / 2];
      if (number <= this.rows) pen.fillText(`${number}`, margin / 2, Math.min(centre, margin + bottom), margin);
      if (number <= this.cols) pen.fillText(`${number}`, Math.min(centre, margin + right), margin / 2);
    }
  }

  /** A length in cells, but at least a few pixels. @param {number} cells @param {number} pixels */
  atLeast(cells, pixels) {
    return Math.max(cells, pixels / this.pixels);
  }

  /**
   * Draws a shape around the centre of `cell`. It is filled unless it has a line `width`.
   * @param {number} cell @param {string} name @param {number} width @param {(path: Path2D) => void} outline
   */
  shape(cell, name, width, outline) {
    const [[row, col], path] = [this.position(cell), new Path2D()];
    outline(path);
    this.pen.save();
    this.pen.translate(col, row);
    Object.assign(this.pen, { fillStyle: this.colours[name], strokeStyle: this.colours[name], lineWidth: width });
    this.pen[width ? "stroke" : "fill"](path);
    this.pen.restore();
  }

  /** @param {number} cell @param {number} side @param {string} name */
  square(cell, side, name, width = 0) {
    this.shape(cell, name, width, (path) => path.rect(-side / 2, -side / 2, side, side));
  }

  /** @param {number} cell @param {number} radius @param {string} name */
  circle(cell, radius, name, width = 0) {
    this.shape(cell, name, width, (path) => path.arc(0, 0, radius, 0, 2 * Math.PI));
  }

  /** @param {number} cell @param {string} text @param {number} size @param {string} name */
  text(cell, text, size, name, shift = 0) {
    const [row, col] = this.position(cell);
    this.pen.save();
    this.pen.translate(col + shift, row + shift);
    // Browsers do not draw a font of under one unit well.
    this.pen.scale(size / 20, size / 20);
    Object.assign(this.pen, { font: "600 20px system-ui, sans-serif", fillStyle: this.colours[name] });
    this.pen.fillText(text, 0, 1, 18 / size);
    this.pen.restore();
  }

  /**
   * Joins each pair of cells with a line.
   * @param {number[][]} pairs @param {"light" | "heavy" | "dashed"} kind
   */
  lines(pairs, kind) {
    const [name, width] = kind === "heavy" ? ["heavy", 0.2] : ["light", 0.08];
    Object.assign(this.pen, { strokeStyle: this.colours[name], lineWidth: this.atLeast(width, 2), lineCap: kind === "dashed" ? "butt" : "round" });
    this.pen.setLineDash(kind === "dashed" ? [0.2, 0.13] : []);
    this.pen.beginPath();
    for (const [from, to] of pairs) {
      this.pen.moveTo(from % this.cols, Math.floor(from / this.cols));
      this.pen.lineTo(to % this.cols, Math.floor(to / this.cols));
    }
    this.pen.stroke();
    this.pen.setLineDash([]);
  }

  /** A letter of the map. A marker moves to a corner if its cell is busy. @param {number} cell @param {string} letter */
  letter(cell, letter, isBusy = false) {
    if (head.obstacles.includes(letter)) return this.text(cell, letter, 0.6, "paper");
    const radius = this.atLeast(isBusy ? 0.17 : 0.34, 6);
    const shift = isBusy ? Math.min(0, radius - 0.5) : 0;
    this.shape(cell, "ink", 0, (path) => path.arc(shift, shift, radius, 0, 2 * Math.PI));
    this.text(cell, letter, 1.5 * radius, "paper", shift);
  }

  /** @param {string[]} letters @param {(cell: number) => boolean} isBusy */
  letters(letters, isBusy) {
    for (const letter of letters.filter((each) => this.isDetailed || !head.obstacles.includes(each))) {
      for (let cell = this.symbols.indexOf(letter); cell >= 0; cell = this.symbols.indexOf(letter, cell + 1)) {
        this.letter(cell, letter, isBusy(cell));
      }
    }
  }

  /** The ring around a mistake. @param {number} cell */
  ring(cell) {
    this.circle(cell, this.atLeast(0.43, 11), "fault", this.atLeast(0.1, 3));
  }
}
