// The controls: which case, which view and which step the page shows.
import { Board } from "./board.js";
import { byId, element, label, sheets, source } from "./data.js";
import { RoutePanel } from "./route.js";
import { SearchPanel } from "./search.js";

const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const isWrong = (/** @type {import("./data.js").Sheet} */ each) => each.verdict?.[0] === false;
/** A page that is written again must not open at the place of the old one. */
const PLACE_KEY = `${location.pathname} ${source.length} ${sheets[0]?.rows[0]}`;

// What the page shows now.
let sheet = sheets[0];
let view = "search";
let time = 0;
/** @type {(SearchPanel | RoutePanel)[]} */
let panels = [];
/** @type {number | undefined} */
let timer;
/** The cell under the pointer or the finger. @type {number | undefined} */
let pointed;
let isTouched = false;

const lastTime = () => Math.max(...panels.map((panel) => panel.lastTime));
const nextReplacement = () => sheet.plays[0].frames.findIndex((frame, index) => index > time && frame[4] !== null);

/** The time at which this view shows what is wrong, if it does. */
function mistakeTime() {
  if (view === "search") return sheet.difference?.frame;
  return isWrong(sheet) ? sheet.routes[1]?.mark?.[1] ?? lastTime() : undefined;
}

/** Shows the sentence above the maps as it is at the step `now`. Only the mistake's own step is red. @param {number} now */
function showMessage(now) {
  const mistake = mistakeTime();
  let text = view === "search" ? sheet.difference?.text : sheet.verdict?.[1];
  if (text === undefined || now < (mistake ?? lastTime())) text = lastTime() > 0 ? label("ready") : "";
  else if (view === "search" && now !== mistake) text = label("parted", mistake ?? 0);
  // Code stands between backticks. A student's own text may have a single one.
  const parts = text.split("`").length % 2 ? text.split("`") : [text];
  byId("message").replaceChildren(...parts.map((part, index) => (index % 2 ? element("code", "", part) : part)));
  byId("message").className = now === mistake ? "alert" : "";
}

function show() {
  Object.assign(control("slider"), { max: lastTime(), value: time });
  byId("counter").textContent = `${time} / ${lastTime()}`;
  byId("play").textContent = label(timer === undefined ? "play" : "pause");
  control("back").disabled = time === 0;
  control("forward").disabled = time === lastTime();
  control("replacement").disabled = nextReplacement() < 0;
  control("play").disabled = lastTime() === 0;
  showMessage(time);
  panels.forEach((panel) => panel.show(time, pointed));
  withStorage((storage) => storage.setItem(PLACE_KEY, JSON.stringify([sheets.indexOf(sheet), view, time])));
}

/** A browser may forbid storage. The page then only forgets its place. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Pauses, and shows the step at `target`. @param {number} target */
function seek(target) {
  clearTimeout(timer);
  // A finger is no longer there, so its cell would stick.
  [timer, time, pointed] = [undefined, Math.max(0, Math.min(target, lastTime())), isTouched ? undefined : pointed];
  show();
}

/** Shows the step at `from`, and continues to the end or to the mistake. @param {number} from */
function play(from) {
  // At the normal speed, playing takes at most 40 seconds.
  const rate = Number(control("speed").value) * Math.max(view === "search" ? 1.5 : 3, lastTime() / 40);
  const [stride, mistake] = [Math.ceil(rate / 20), mistakeTime()];
  const end = mistake !== undefined && from < mistake ? mistake : lastTime();
  const advance = () => (from + stride < end ? play(from + stride) : seek(end));
  [time, timer, pointed] = [from, setTimeout(advance, (1000 * stride) / rate), isTouched ? undefined : pointed];
  show();
}

function togglePlay() {
  if (timer === undefined) play(time === lastTime() ? 0 : time);
  else seek(time);
}

/** Gives the maps the room that the other parts leave on the screen. Nothing moves in a later step. */
function layOut() {
  const { style } = byId("message");
  style.minHeight = "";
  const heights = [0, mistakeTime() ?? lastTime()].map((now) => (showMessage(now), byId("message").getBoundingClientRect().height));
  style.minHeight = `${Math.max(...heights)}px`;
  const fit = (/** @type {number} */ height) => {
    for (const { board } of panels) board.fit(board.canvas.parentElement?.clientWidth ?? 0, height);
    drawLegend();
  };
  fit(innerHeight);
  const excess = byId("player").getBoundingClientRect().bottom + scrollY + 8 - innerHeight;
  if (excess > 0) fit(Math.max(panels[0].board.canvas.offsetHeight - excess, 0.3 * innerHeight));
}

function drawLegend() {
  const letters = sheet.legend.filter(([key]) => key.length === 1);
  const entries = new Map(panels.flatMap((panel) => panel.legend()));
  const side = 1.7 * parseFloat(getComputedStyle(byId("legend")).fontSize);
  const item = (/** @type {string} */ text, /** @type {string} */ row, /** @type {(board: Board) => void} */ draw) => {
    const board = new Board([row]).fit(row.length * side, side, false);
    board.paint();
    draw(board);
    return element("li", "", board.canvas, text);
  };
  byId("legend").replaceChildren(
    ...letters.map(([letter, text]) => item(text, letter, (board) => board.letter(0, letter))),
    ...[...entries].map(([text, draw]) => item(text, "  ", draw)),
  );
}

/** @param {import("./data.js").Sheet} newSheet @param {string} newView @param {number} [newTime] */
function open(newSheet, newView, newTime) {
  [sheet, view, pointed] = [newSheet, newView, undefined];
  panels = view === "search" ? sheet.plays.map((each) => new SearchPanel(sheet, each)) : sheet.routes.map((each) => new RoutePanel(sheet, each));
  byId("panels").replaceChildren(
    ...panels.map(({ board, title, side }) => {
      board.canvas.setAttribute("role", "img");
      board.canvas.setAttribute("aria-label", title);
      for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerleave", "pointercancel"])) {
        board.canvas.addEventListener(type, (event) => onPointer(event, board));
      }
      return element("section", "panel", element("h2", "", title), element("div", "map", board.canvas), element("div", "side", ...side));
    }),
  );
  control("case").value = `${sheets.indexOf(sheet)}`;
  byId("search").textContent = label(sheet.plays.length > 1 ? "searches" : "search");
  for (const name of ["search", "route"]) byId(name).setAttribute("aria-pressed", `${view === name}`);
  byId("replacement").hidden = view !== "search" || sheet.plays[0].frames.every((frame) => frame[4] === null);
  byId("difference").hidden = sheet.difference === null;
  byId("mistake").hidden = !sheet.routes[1]?.mark;
  byId("message").hidden = view === "search" ? sheet.difference === null : sheet.verdict === null && lastTime() === 0;
  layOut();
  seek(newTime ?? mistakeTime() ?? 0);
}

/** Opens a case where it shows most: at the first wrong move, or where the two searches part. @param {import("./data.js").Sheet} newSheet */
function openAtMistake(newSheet) {
  const hasRoute = newSheet.routes[1]?.mark || (newSheet.routes.length > 1 && newSheet.difference === null);
  open(newSheet, hasRoute || (newSheet.verdict !== null && newSheet.difference === null) ? "route" : "search");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  /** @type {Record<string, number | undefined>} */
  const targets = { ArrowLeft: time - 1, ArrowRight: time + 1, Home: 0, End: Infinity };
  // A presenter's remote sends these two keys. If there is more to see, they scroll instead.
  if (document.documentElement.scrollHeight <= innerHeight) Object.assign(targets, { PageUp: time - 1, PageDown: time + 1 });
  const target = targets[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey || (target === undefined && event.key !== " ")) return;
  // This also keeps the space bar from pressing the last button again.
  event.preventDefault();
  if (event.type !== "keydown") return;
  if (target === undefined) togglePlay();
  else seek(target);
}

/** @param {PointerEvent} event @param {Board} board */
function onPointer(event, board) {
  isTouched = event.pointerType !== "mouse";
  // A finger leaves whenever it is lifted. Its cell stays until the next step or the next tap.
  if (event.type === "pointerleave" && isTouched) return;
  const isTappedAgain = event.type === "pointerdown" && isTouched && board.cellAt(event) === pointed;
  const cell = event.type === "pointerleave" || event.type === "pointercancel" || isTappedAgain ? undefined : board.cellAt(event);
  if (cell !== pointed) {
    pointed = cell;
    show();
  }
}

function startPlayer() {
  for (const each of document.querySelectorAll("[data-text], [data-name]")) {
    const { text, name } = /** @type {HTMLElement} */ (each).dataset;
    if (text) each.textContent = label(text);
    if (name) each.setAttribute("aria-label", label(name));
  }
  sheets.forEach((each, index) => byId("case").append(new Option(each.name + (each.verdict === null ? "" : isWrong(each) ? " ✗" : " ✓"), `${index}`)));
  const wrong = sheets.filter(isWrong);
  byId("wrong").hidden = wrong.length === 0 || sheets.length === 1;
  byId("wrong").onclick = () => openAtMistake(wrong.find((each) => sheets.indexOf(each) > sheets.indexOf(sheet)) ?? wrong[0]);
  byId("case").onchange = () => open(sheets[Number(control("case").value)], view);
  byId("search").onclick = () => open(sheet, "search", 0);
  byId("route").onclick = () => open(sheet, "route", 0);
  byId("difference").onclick = () => open(sheet, "search");
  byId("mistake").onclick = () => open(sheet, "route");
  byId("back").onclick = () => seek(time - 1);
  byId("forward").onclick = () => seek(time + 1);
  byId("play").onclick = togglePlay;
  byId("replacement").onclick = () => seek(nextReplacement());
  byId("slider").oninput = () => seek(Number(control("slider").value));
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  const redraw = () => {
    layOut();
    show();
  };
  addEventListener("resize", redraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

  /** @type {[number, string, number] | null} */
  const place = JSON.parse(withStorage((storage) => storage.getItem(PLACE_KEY)) ?? "null");
  if (place && place[0] in sheets) open(sheets[place[0]], place[1], place[2]);
  else openAtMistake(wrong[0] ?? sheets[0]);
}

if (sheets.length > 0) startPlayer();
else byId("player").hidden = true;
