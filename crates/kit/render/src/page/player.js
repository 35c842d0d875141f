// Plays the steps that are stored in the page. It does no search of its own.
// The types are those of `mod.rs` and `trace.rs`. A cell is `row * cols + col`.

/**
 * @typedef {[first: number, head: number, tail: number, current: number | null,
 *   earlier: number | null, phrase: number, values: string[]]} Frame
 * @typedef {{cells: number[], parents: number[], players: [cell: number, moves: number][],
 *   replaced: Record<number, number | undefined>, phrases: string[], frames: Frame[]}} Trace
 * @typedef {{start: number, pushed: number | null, steps: string, fault: number | null}} Route
 * @typedef {{number: number, rows: string[], search: Trace, routes: Route[],
 *   compared: boolean, error: string | null}} Sheet
 * @typedef {{labels: Record<string, string>, letters: Record<string, string>,
 *   directions: string[], steps: string[], wall: string}} Words
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
/** @type {[Words, Sheet[]]} */
const [words, sheets] = JSON.parse(byId("gridsearch-steps").textContent ?? "");

/** Cells with fewer pixels get no text. */
const TEXT_PIXELS = 13;
const MOST_QUEUE_ITEMS = 80;

// What the page shows now.
let sheet = sheets.find((each) => each.error !== null) ?? sheets[0];
let view = sheet.compared ? "route" : "search";
let time = 0;
/** @type {number | undefined} */
let timer;
/** The cell under the pointer. @type {number | undefined} */
let pointed;
/** Each state's layer, which is its distance from its start. @type {number[]} */
let layers = [];

/** @param {string} phrase @param {(string | number)[]} values */
const fill = (phrase, values) => phrase.replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);
/** @param {string} name @param {(string | number)[]} values */
const label = (name, ...values) => fill(words.labels[name], values);
const colour = (/** @type {string} */ name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
const cols = () => sheet.rows[0].length;
const position = (/** @type {number} */ cell) => [Math.floor(cell / cols()), cell % cols()];
const cellName = (/** @type {number} */ cell) => `(${position(cell).map((index) => index + 1).join(", ")})`;
/** What a step north, south, west or east adds to a cell. */
const offsets = () => [-cols(), cols(), -1, 1];

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** A map on a canvas. One unit is one cell, and whole numbers are the centres of cells. */
class Board {
  /** @param {string} id @param {(cell: number) => string | undefined} shade A cell's colour. */
  constructor(id, shade) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    const [width, height, symbols] = [cols(), sheet.rows.length, sheet.rows.join("")];
    const top = canvas.getBoundingClientRect().top + scrollY;
    const room = Math.max(innerHeight - top - 0.11 * innerHeight, 0.45 * innerHeight);
    this.pixels = Math.min(((canvas.parentElement?.clientWidth ?? 0) - 4) / width, room / height, 170);
    Object.assign(canvas.style, { width: `${width * this.pixels}px`, height: `${height * this.pixels}px` });
    canvas.width = Math.max(1, Math.round(width * this.pixels * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(height * this.pixels * devicePixelRatio));
    this.colours = Object.fromEntries(
      ["paper", "ink", "line", "floor", "wall", "visited", "frontier", "player", "box", "fault"].map((name) => [name, colour(name)]),
    );
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.scale(canvas.width / width, canvas.height / height);
    this.paint(width, height, (cell) => (symbols[cell] === words.wall ? "wall" : shade(cell) ?? "floor"));
    this.pen.translate(0.5, 0.5);
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    if (this.pixels >= TEXT_PIXELS) {
      for (let cell = 0; cell < symbols.length; cell++) this.square(cell, 1, "line", 1 / this.pixels);
    }
  }

  /**
   * An image with one pixel for each cell is fast enough for a million of them.
   * @param {number} width @param {number} height @param {(cell: number) => string} shade
   */
  paint(width, height, shade) {
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const values = new Map(Object.entries(this.colours).map(([name, hex]) => [name, parseInt(`${hex.slice(1)}ff`, 16)]));
    for (let cell = 0; cell < width * height; cell++) pixels.setUint32(4 * cell, values.get(shade(cell)) ?? 0);
    const small = Object.assign(document.createElement("canvas"), { width, height });
    small.getContext("2d")?.putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = this.pixels < 2;
    this.pen.drawImage(small, 0, 0);
  }

  /**
   * Draws a shape around the centre of `cell`. It is filled unless it has a line `width`.
   * @param {number} cell @param {string} name @param {number} width @param {(path: Path2D) => void} outline
   */
  shape(cell, name, width, outline) {
    const [[row, col], path] = [position(cell), new Path2D()];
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

  /** A length in cells, but at least a few pixels. @param {number} cells @param {number} pixels */
  atLeast(cells, pixels) {
    return Math.max(cells, pixels / this.pixels);
  }

  /** @param {number} cell @param {string} text @param {number} size @param {string} name */
  text(cell, text, size, name, right = 0, down = 0) {
    const [row, col] = position(cell);
    this.pen.save();
    this.pen.translate(col + right, row + down);
    // Browsers do not draw a font of under one unit well.
    this.pen.scale(size / 20, size / 20);
    Object.assign(this.pen, { font: "600 20px system-ui, sans-serif", fillStyle: this.colours[name] });
    this.pen.fillText(text, 0, 1, 18 / size);
    this.pen.restore();
  }

  /** @param {number[]} cells @param {string} name @param {number} width */
  line(cells, name, width, isDashed = false) {
    Object.assign(this.pen, { strokeStyle: this.colours[name], lineWidth: this.atLeast(width, 2), lineCap: isDashed ? "butt" : "round" });
    this.pen.setLineDash(isDashed ? [this.atLeast(0.16, 5), this.atLeast(0.1, 4)] : []);
    this.pen.beginPath();
    cells.forEach((cell) => this.pen.lineTo(cell % cols(), Math.floor(cell / cols())));
    this.pen.stroke();
    this.pen.setLineDash([]);
  }

  /** The map's letters. A marker moves to a corner if its cell `isBusy`. @param {(cell: number) => boolean} isBusy */
  letters(isBusy) {
    const symbols = sheet.rows.join("");
    for (const letter of Object.keys(words.letters)) {
      const isMarker = symbols.indexOf(letter) === symbols.lastIndexOf(letter);
      for (const { index } of symbols.matchAll(new RegExp(letter, "g"))) {
        if (isMarker) {
          const radius = this.atLeast(isBusy(index) ? 0.16 : 0.34, 6);
          const shift = isBusy(index) ? Math.min(0, radius - 0.5) : 0;
          this.shape(index, "ink", 0, (path) => path.arc(shift, shift, radius, 0, 2 * Math.PI));
          this.text(index, letter, 1.5 * radius, "paper", shift, shift);
        } else {
          this.square(index, 0.84, "wall");
          if (this.pixels >= TEXT_PIXELS) this.text(index, letter, 0.6, "paper");
        }
      }
    }
  }
}

// ---- The search

/** The index of the side on which the player stands, or -1 at the start. @param {number} state */
function sideOf(state) {
  const { cells, parents, players } = sheet.search;
  return parents[state] === 0 ? -1 : offsets().indexOf(players[state][0] - cells[state]);
}
const sideName = (/** @type {number} */ state) => words.directions[sideOf(state)] ?? label("start");

/** The cells from the start to `state`. @param {number} state */
function routeTo(state) {
  const { cells, parents } = sheet.search;
  const route = [cells[state]];
  while (parents[state] > 0) route.push(cells[(state -= parents[state])]);
  return route.reverse();
}

/** @param {Frame} frame */
const frameText = ([, , , , , phrase, values]) => fill(sheet.search.phrases[phrase], values);
/** @param {Frame} frame */
const isReplacement = ([, , , current, earlier]) => earlier !== null && sheet.search.replaced[earlier] === current;
const nextReplacement = () => sheet.search.frames.findIndex((frame, index) => index > time && isReplacement(frame));

function showSearch() {
  const { cells, players, replaced, frames } = sheet.search;
  const [first, head, tail, current, earlier] = frames[time];
  const states = [];
  for (let state = first; state < tail; state++) if (!((replaced[state] ?? tail) < tail)) states.push(state);
  /** For each cell, 1 if it is visited, and 2 if it is in the queue. */
  const marks = new Uint8Array(cols() * sheet.rows.length);
  states.forEach((state) => (marks[cells[state]] = state < head ? 1 : 2));

  const board = new Board("search-map", (cell) => [undefined, "visited", "frontier"][marks[cell]]);
  const queue = states.filter((state) => state >= head);
  const here = states.filter((state) => cells[state] === pointed);
  const shown = here[0] ?? current;
  if (shown !== null) board.line(routeTo(shown), "box", 0.16);
  if (earlier !== null) board.line(routeTo(earlier), "player", 0.09, true);
  if (shown !== null) {
    board.square(cells[shown], board.atLeast(0.9, 10), "box", board.atLeast(0.1, 2));
    if (players.length > 0) board.circle(players[shown][0], 0.32, "player", 0.09);
  }
  if (board.pixels >= TEXT_PIXELS) drawStates(board, states, head, marks);
  else queue.forEach((state) => board.square(cells[state], board.atLeast(1, 4), "ink"));
  board.letters((cell) => marks[cell] > 0);

  const describe = (/** @type {number} */ state) =>
    players.length > 0 ? label("state", sideName(state), layers[state], players[state][1]) : label("distance", layers[state]);
  byId("inspect").textContent = pointed !== undefined ? `${cellName(pointed)} ${here.map(describe).join("; ")}` : label("inspect");
  showQueue(queue, isReplacement(frames[time]) ? earlier : null);
  showMessage(frameText(frames[time]), isReplacement(frames[time]));
}

/** @param {Board} board @param {number[]} states @param {number} head @param {Uint8Array} marks */
function drawStates(board, states, head, marks) {
  const { cells, players } = sheet.search;
  const numbered = new Set();
  for (const state of states) {
    const cell = cells[state];
    if (!numbered.has(cell)) {
      numbered.add(cell);
      if (marks[cell] === 2) board.square(cell, 0.94, "ink", 0.05);
      // The disc keeps a route from running through the number.
      board.circle(cell, 0.22, marks[cell] === 2 ? "frontier" : "visited");
      board.text(cell, `${layers[state]}`, board.atLeast(0.36, 9), "ink");
    }
    if (players.length === 0 || sideOf(state) < 0) continue;
    const [down, right] = [[-1, 0], [1, 0], [0, -1], [0, 1]][sideOf(state)];
    board.shape(cell, "ink", state < head ? 0.025 : 0, (path) => {
      for (const [out, across] of [[0.44, -0.11], [0.27, 0], [0.44, 0.11]]) {
        path.lineTo(out * right + across * down, out * down + across * right);
      }
      path.closePath();
    });
  }
}

/** @param {number[]} queue @param {number | null} removed A state that has just been replaced. */
function showQueue(queue, removed) {
  const { cells, players, frames } = sheet.search;
  const oldTail = frames[time - 1]?.[2] ?? 0;
  const listed = [...queue.slice(0, MOST_QUEUE_ITEMS), ...(removed === null ? [] : [removed])].sort((a, b) => a - b);
  const item = (/** @type {number} */ state) => {
    const rest = players.length > 0 ? ` ${sideName(state)} ${players[state][1]}` : "";
    return element("li", state === removed ? "old" : state >= oldTail ? "new" : "", cellName(cells[state]) + rest);
  };
  const groups = [...new Set(listed.map((state) => layers[state]))].flatMap((layer) => [
    element("h3", "", label(players.length > 0 ? "layer" : "distance", layer)),
    element("ol", "", ...listed.filter((state) => layers[state] === layer).map(item)),
  ]);
  const hidden = queue.length - MOST_QUEUE_ITEMS;
  byId("queue").replaceChildren(...groups, queue.length === 0 ? label("empty") : hidden > 0 ? label("more", hidden) : "");
}

// ---- The route

/** @param {string} owner "our" or "their". @param {Route} route @param {boolean} isWrong */
function drawRoute(owner, route, isWrong) {
  const steps = [...route.steps.slice(0, time)];
  const [walk, track] = [[route.start], route.pushed === null ? [] : [route.pushed]];
  let caption = "";
  for (const step of steps) {
    const [index, player] = ["nsweNSWE".indexOf(step), walk[walk.length - 1]];
    const offset = offsets()[index % 4];
    walk.push(player + offset);
    // The heavy line is the track of the pushed object, or else the player's own.
    if (index >= 4) track.push(...(track.length === 0 ? [player] : []), (track.at(-1) ?? player) + offset);
    caption = words.steps[index >> 2].replace("{0}", words.directions[index % 4]);
  }
  byId(`${owner}-move`).textContent = steps.length > 0 ? `${label("move", steps.length)} ${caption}` : "";

  const board = new Board(`${owner}-map`, () => undefined);
  board.line(track, "box", 0.24);
  board.line(walk, "player", 0.06);
  if (route.pushed !== null) board.square(track[track.length - 1], board.atLeast(0.66, 10), "box");
  board.circle(walk[walk.length - 1], board.atLeast(0.27, 5), "player");
  board.letters((cell) => walk.includes(cell) || track.includes(cell));
  if (isWrong && route.fault !== null && time >= route.steps.length) {
    board.circle(route.fault, board.atLeast(0.44, 12), "fault", board.atLeast(0.09, 3));
    board.circle(route.fault, board.atLeast(0.17, 7), "paper");
    board.text(route.fault, "!", board.atLeast(0.3, 12), "fault");
  }
}

/** The time at which the user's answer goes wrong, if it does. */
const mistakeTime = () => (sheet.error === null ? undefined : sheet.routes[1]?.steps.length ?? 0);

function showRoute() {
  const [ours, theirs] = sheet.routes;
  drawRoute("our", ours, false);
  if (theirs) drawRoute("their", theirs, sheet.error !== null);
  if (time >= (mistakeTime() ?? Infinity)) {
    showMessage(label("wrong", sheet.error ?? ""), true);
  } else if (time === lastTime()) {
    const { frames } = sheet.search;
    showMessage(`${frameText(frames[frames.length - 1])} ${sheet.compared ? label("right") : ""}`, false);
  } else {
    showMessage(time === 0 ? label("ready") : byId("our-move").textContent ?? "", false);
  }
}

// ---- The controls

/** @param {string} text @param {boolean} isAlert */
function showMessage(text, isAlert) {
  Object.assign(byId("message"), { textContent: text, className: isAlert ? "alert" : "" });
}

function lastTime() {
  return view === "search" ? sheet.search.frames.length - 1 : Math.max(...sheet.routes.map((route) => route.steps.length));
}

function show() {
  Object.assign(control("slider"), { max: lastTime(), value: time });
  byId("counter").textContent = `${time} / ${lastTime()}`;
  byId("play").textContent = label(timer === undefined ? "play" : "pause");
  control("back").disabled = time === 0;
  control("forward").disabled = time === lastTime();
  control("replacement").disabled = nextReplacement() < 0;
  if (view === "search") showSearch();
  else showRoute();
}

/** Pauses, and shows the step at `target`. @param {number} target */
function seek(target) {
  clearTimeout(timer);
  [timer, time] = [undefined, Math.max(0, Math.min(target, lastTime()))];
  show();
}

/** Shows the step at `from`, and continues to the end or to the first mistake. @param {number} from */
function play(from) {
  // At the normal speed, playing takes at most 40 seconds.
  const rate = Number(control("speed").value) * Math.max(view === "search" ? 1.5 : 3, lastTime() / 40);
  const [stride, mistake] = [Math.ceil(rate / 30), view === "route" ? mistakeTime() : undefined];
  const end = mistake !== undefined && from < mistake ? mistake : lastTime();
  const advance = () => (from + stride < end ? play(from + stride) : seek(end));
  [time, timer] = [from, setTimeout(advance, (1000 * stride) / rate)];
  show();
}

function togglePlay() {
  if (timer === undefined) play(time === lastTime() ? 0 : time);
  else seek(time);
}

/** @param {Sheet} newSheet @param {string} newView */
function open(newSheet, newView) {
  [sheet, view, layers, pointed] = [newSheet, newView, [], undefined];
  const { parents, players, frames } = sheet.search;
  parents.forEach((back, state) => layers.push(back === 0 ? 0 : layers[state - back] + 1));
  for (const name of ["search", "route"]) {
    byId(name).setAttribute("aria-pressed", `${view === name}`);
    byId(`${name}-view`).hidden = view !== name;
  }
  byId("theirs").hidden = sheet.routes.length < 2;
  byId("replacement").hidden = view !== "search" || !frames.some(isReplacement);
  byId("earlier").hidden = frames.every((frame) => frame[4] === null);
  byId("sides").hidden = players.length === 0;
  byId("numbers").textContent = label(players.length > 0 ? "pushes" : "distances");
  seek(0);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  /** @type {Record<string, number | undefined>} */
  const targets = { ArrowLeft: time - 1, ArrowRight: time + 1, PageUp: time - 1, PageDown: time + 1, Home: 0, End: Infinity };
  const [target, isToggle] = [targets[event.key], event.key === " " && !(event.target instanceof HTMLButtonElement)];
  if (event.altKey || event.ctrlKey || event.metaKey || (target === undefined && !isToggle)) return;
  event.preventDefault();
  if (target === undefined) togglePlay();
  else seek(target);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const { left, top, width, height } = byId("search-map").getBoundingClientRect();
  const [row, col] = [((event.clientY - top) / height) * sheet.rows.length, ((event.clientX - left) / width) * cols()];
  const hasLeft = event.type === "pointerleave" && event.pointerType === "mouse";
  const cell = hasLeft ? undefined : Math.floor(row) * cols() + Math.floor(col);
  if (cell !== pointed) {
    pointed = cell;
    show();
  }
}

for (const each of document.querySelectorAll("[data-text], [data-name]")) {
  const { text, name } = /** @type {HTMLElement} */ (each).dataset;
  if (text) each.textContent = label(text);
  if (name) each.setAttribute("aria-label", label(name));
}
for (const [letter, name] of Object.entries(words.letters)) {
  byId("letters").append(element("li", "", element("i", "", letter), name));
}
for (const each of sheets) {
  const name = label("case", each.number, each.rows.length, each.rows[0].length);
  const verdict = !each.compared ? "" : each.error === null ? " ✓" : " ✗";
  byId("case").append(new Option(name + verdict, `${sheets.indexOf(each)}`, false, each === sheet));
}
byId("case").onchange = () => open(sheets[Number(control("case").value)], view);
byId("search").onclick = () => open(sheet, "search");
byId("route").onclick = () => open(sheet, "route");
byId("back").onclick = () => seek(time - 1);
byId("forward").onclick = () => seek(time + 1);
byId("play").onclick = togglePlay;
byId("replacement").onclick = () => seek(nextReplacement());
byId("slider").oninput = () => seek(Number(control("slider").value));
Object.assign(byId("search-map"), { onpointermove: onPointer, onpointerdown: onPointer, onpointerleave: onPointer });
addEventListener("keydown", onKey);
addEventListener("resize", show);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
open(sheet, view);
