// The controls: which case, which view and which step the page shows.
import { byId, data, dataText, element, label } from "./data.js";
import { fitPanels } from "./layout.js";
import { RoutePanel } from "./route.js";
import { SearchPanel } from "./search.js";

/** @typedef {import("./data.js").Sheet} Sheet */
/** @typedef {{sheet: number, view: string, time: number}} Place */

const { sheets } = data;
/** A page that is written again must not open at the place of the old one. */
const PLACE_KEY = `${location.pathname} ${dataText.length} ${sheets[0]?.rows[0]}`;
/** At the normal speed, playing takes at most this long. */
const MAX_SECONDS = 40;
const MAX_FRAMES_PER_SECOND = 20;

// What the page shows now.
let sheet = sheets[0];
let view = "search";
let time = 0;
/** @type {(SearchPanel | RoutePanel)[]} */
let panels = [];
/** @type {number | undefined} */
let timer;
/** @type {number | undefined} The cell under the pointer or the finger. */
let pointed;
/** Whether the last pointer was a finger or a pen, and not a mouse. */
let isTouched = false;

/** @param {string} id */
function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {Sheet} each */
function isWrong(each) {
  return each.verdict?.isRight === false;
}

function lastTime() {
  return Math.max(...panels.map((panel) => panel.lastTime));
}

function nextReplacement() {
  return sheet.plays[0].frames.findIndex((frame, index) => index > time && frame.earlier !== null);
}

/** The time at which this view shows what is wrong, if it does. */
function mistakeTime() {
  if (view === "search") return sheet.difference?.frame;
  if (!isWrong(sheet)) return undefined;
  return sheet.routes[1]?.mark?.time ?? lastTime();
}

/**
 * The sentence above the maps, as it is at a step.
 * @param {number} now
 */
function messageAt(now) {
  const mistake = mistakeTime();
  const text = view === "search" ? sheet.difference?.text : sheet.verdict?.text;
  if (text === undefined || now < (mistake ?? lastTime())) return lastTime() > 0 ? label("ready") : "";
  if (view === "search" && now !== mistake) return label("parted", mistake ?? 0);
  return text;
}

/**
 * Shows the sentence for a step. It is red only at the step of the mistake.
 * @param {number} now
 */
function showMessage(now) {
  const text = messageAt(now);
  // Code stands between backticks. A student's own text may have a single one.
  let parts = text.split("`");
  if (parts.length % 2 === 0) parts = [text];
  const message = byId("message");
  message.replaceChildren(...parts.map((part, index) => (index % 2 ? element("code", "", part) : part)));
  message.className = now === mistakeTime() ? "alert" : "";
}

function show() {
  control("slider").max = `${lastTime()}`;
  control("slider").value = `${time}`;
  byId("counter").textContent = `${time} / ${lastTime()}`;
  byId("play").textContent = label(timer === undefined ? "play" : "pause");
  control("back").disabled = time === 0;
  control("forward").disabled = time === lastTime();
  control("replacement").disabled = nextReplacement() < 0;
  control("play").disabled = lastTime() === 0;
  showMessage(time);
  for (const panel of panels) panel.show(time, pointed);
  savePlace({ sheet: sheets.indexOf(sheet), view, time });
}

/** @param {Place} place */
function savePlace(place) {
  try {
    sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
  } catch {
    // A browser may forbid storage. The page then only forgets its place.
  }
}

/** @returns {Place | null} */
function savedPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {number} step */
function showStep(step) {
  time = step;
  // A finger that has been lifted sends no more events, so its cell would stay chosen for ever.
  if (isTouched) pointed = undefined;
  show();
}

/**
 * Pauses, and shows a step.
 * @param {number} target
 */
function seek(target) {
  clearTimeout(timer);
  timer = undefined;
  showStep(Math.max(0, Math.min(target, lastTime())));
}

/**
 * Shows a step, and continues to the end or to the mistake.
 * @param {number} from
 */
function play(from) {
  const usualRate = view === "search" ? 1.5 : 3;
  const rate = Number(control("speed").value) * Math.max(usualRate, lastTime() / MAX_SECONDS);
  const stride = Math.ceil(rate / MAX_FRAMES_PER_SECOND);
  const mistake = mistakeTime();
  const end = mistake !== undefined && from < mistake ? mistake : lastTime();
  const advance = () => (from + stride < end ? play(from + stride) : seek(end));
  timer = setTimeout(advance, (1000 * stride) / rate);
  showStep(from);
}

function togglePlay() {
  if (timer === undefined) play(time === lastTime() ? 0 : time);
  else seek(time);
}

/** The message gets room for its longest text, so that nothing moves in a later step. */
function layOut() {
  const message = byId("message");
  message.style.minHeight = "";
  let height = 0;
  for (const now of [0, mistakeTime() ?? lastTime()]) {
    showMessage(now);
    height = Math.max(height, message.getBoundingClientRect().height);
  }
  message.style.minHeight = `${height}px`;
  fitPanels(sheet, panels);
}

/** @param {SearchPanel | RoutePanel} panel */
function sectionOf({ board, title, side }) {
  board.canvas.setAttribute("role", "img");
  board.canvas.setAttribute("aria-label", title);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerleave", "pointercancel"])) {
    board.canvas.addEventListener(type, (event) => onPointer(event, board));
  }
  const map = element("div", "map", board.canvas);
  return element("section", "panel", element("h2", "", title), map, element("div", "side", ...side));
}

/**
 * @param {Sheet} newSheet
 * @param {string} newView
 * @param {number} [newTime] Without it, the step that shows what is wrong.
 */
function open(newSheet, newView, newTime) {
  sheet = newSheet;
  view = newView;
  pointed = undefined;
  const isSearch = view === "search";
  if (isSearch) panels = sheet.plays.map((each) => new SearchPanel(sheet, each));
  else panels = sheet.routes.map((each) => new RoutePanel(sheet, each));
  byId("panels").replaceChildren(...panels.map(sectionOf));

  control("case").value = `${sheets.indexOf(sheet)}`;
  byId("search").textContent = label(sheet.plays.length > 1 ? "searches" : "search");
  byId("search").setAttribute("aria-pressed", `${isSearch}`);
  byId("route").setAttribute("aria-pressed", `${!isSearch}`);
  byId("replacement").hidden = !isSearch || sheet.plays[0].frames.every((frame) => frame.earlier === null);
  byId("difference").hidden = sheet.difference === null;
  byId("mistake").hidden = !sheet.routes[1]?.mark;
  byId("message").hidden = isSearch ? sheet.difference === null : sheet.verdict === null && lastTime() === 0;
  layOut();
  seek(newTime ?? mistakeTime() ?? 0);
}

/**
 * Opens a case where it shows most: at the first wrong move, or where the two searches part.
 * @param {Sheet} newSheet
 */
function openAtMistake(newSheet) {
  const hasWrongMove = Boolean(newSheet.routes[1]?.mark);
  const isOnlyJudged = newSheet.verdict !== null && newSheet.difference === null;
  open(newSheet, hasWrongMove || isOnlyJudged ? "route" : "search");
}

/**
 * The step to which a key goes, if it goes to one.
 * @param {string} key
 */
function targetOf(key) {
  // A presenter's remote sends Page Up and Page Down. They scroll only to findings below the player.
  const doPageKeysStep = byId("findings").childElementCount === 0;
  if (key === "ArrowLeft" || (key === "PageUp" && doPageKeysStep)) return time - 1;
  if (key === "ArrowRight" || (key === "PageDown" && doPageKeysStep)) return time + 1;
  if (key === "Home") return 0;
  if (key === "End") return lastTime();
  return undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = targetOf(event.key);
  const isOurs = target !== undefined || event.key === " ";
  if (!isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
  // This also keeps the space bar from pressing the last button again.
  event.preventDefault();
  if (event.type !== "keydown") return;
  if (target === undefined) togglePlay();
  else seek(target);
}

/**
 * @param {PointerEvent} event
 * @param {import("./board.js").Board} board
 */
function onPointer(event, board) {
  isTouched = event.pointerType !== "mouse";
  // A finger leaves whenever it is lifted. Its cell stays until the next step or the next tap.
  if (event.type === "pointerleave" && isTouched) return;
  const hasLeft = event.type === "pointerleave" || event.type === "pointercancel";
  const isTappedAgain = event.type === "pointerdown" && isTouched && board.cellAt(event) === pointed;
  const cell = hasLeft || isTappedAgain ? undefined : board.cellAt(event);
  if (cell !== pointed) {
    pointed = cell;
    show();
  }
}

function fillInControls() {
  for (const each of document.querySelectorAll("[data-text], [data-name]")) {
    const { text, name } = /** @type {HTMLElement} */ (each).dataset;
    if (text) each.textContent = label(text);
    if (name) each.setAttribute("aria-label", label(name));
  }
  for (const [index, each] of sheets.entries()) {
    let name = each.name;
    if (each.verdict !== null) name += isWrong(each) ? " ✗" : " ✓";
    byId("case").append(new Option(name, `${index}`));
  }
  byId("wrong").hidden = !sheets.some(isWrong) || sheets.length === 1;
}

function openNextWrongCase() {
  const later = sheets.slice(sheets.indexOf(sheet) + 1);
  openAtMistake(later.find(isWrong) ?? sheets.find(isWrong) ?? sheet);
}

function redraw() {
  layOut();
  show();
}

function listen() {
  byId("wrong").onclick = openNextWrongCase;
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
  addEventListener("resize", redraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
}

function startPlayer() {
  fillInControls();
  listen();
  const place = savedPlace();
  if (place !== null && place.sheet in sheets) open(sheets[place.sheet], place.view, place.time);
  else openAtMistake(sheets.find(isWrong) ?? sheets[0]);
}

if (sheets.length > 0) startPlayer();
else byId("player").hidden = true;
