// Fingers and mouse on the board: one draws or pans, two pan and zoom. Taps are not handled here.

import { Camera } from "./camera.js";
import { Outline } from "./outline.js";
import { Trace } from "./trace.js";

/** @import { Place } from "./places.js" */
/** @import { Send } from "./protocol.js" */
/** @typedef {{ clientX: number, clientY: number }} Point */

/** A finger that moves less than this many pixels is tapping. */
const SLOP = 8;
/** Two fingers that pan never stay quite the same distance apart. This much change in it is no pinch. */
const PINCH_SLOP = 1.12;
/** Where a drag may pan or trace, it traces if the finger first rests this long. */
const HOLD_MS = 300;
const ZOOM_STEP = 1.4;
/** How fast a zoomed board moves under a finger that draws at its edge. */
const CREEP_CELLS_PER_MS = 0.005;

/** @type {Camera | undefined} */
let camera;
/** @type {Outline | Trace | undefined} */
let drawing;
/** @type {Outline | Trace | undefined} */
let released;
/** @type {Map<number, Point>} */
const pointers = new Map();
/**
 * How the fingers took hold. Every move is measured from here: fingers report one at a time, and adding up their steps
 * would take each for a small pinch.
 * @type {{ centre: Point, spread: number, spot: [number, number], cell: number } | undefined}
 */
let grip;
let isGesture = false;
/** A finger that moves before this time pans, though it landed where it could draw. */
let pansUntil = 0;

/**
 * Call after every redraw.
 * @param {Place} place
 */
export function frameBoard(place) {
  const board = document.getElementById("board");
  if (!camera?.shows(board, place)) {
    camera?.close();
    camera = board ? new Camera(board, place) : undefined;
    document.documentElement.toggleAttribute("data-board", board !== null);
    // It holds up scrolling, so it listens on the board alone.
    camera?.viewport.addEventListener("wheel", wheel, { passive: false });
  }
  camera?.viewport.setAttribute("data-shell-drags", dragMode());
  camera?.follow();
  camera?.placeRulers();
}

/** What one finger does on the board when it is zoomed in. */
function dragMode() {
  const grid = document.getElementById("cells");
  if (grid?.hasAttribute("data-trace-lines") || grid?.querySelector("[data-drag]")) return "draw";
  return grid?.hasAttribute("data-trace") ? "hold" : "pan";
}

/** @param {number[][]} cells */
export function revealCells(cells) {
  camera?.reveal(cells);
}

/** Whether the latest pointers have drawn, panned or zoomed, and so are no tap. */
export function isGesturing() {
  return isGesture;
}

/** Call once the core has answered every event. Until then a drawing stands in for its move. */
export function settleOutline() {
  released?.hide();
  released = undefined;
}

/** @param {Send} send */
export function watchGestures(send) {
  addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", (event) => lift(event, send));
  addEventListener("pointercancel", (event) => lift(event));
  addEventListener("click", click, true);
}

/** @param {Event} event */
function isOnBoard({ target }) {
  return target instanceof Element && target.closest(".viewport") !== null && !target.closest("[data-zoom]");
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.isPrimary) pointers.clear();
  if (pointers.size === 0) isGesture = false;
  if (!camera || !isOnBoard(event) || event.button > 1) return;
  pointers.set(event.pointerId, event);
  drawing?.hide();
  settleOutline();
  drawing = event.button === 0 && pointers.size === 1 ? startDrawing(camera, event) : undefined;
  pansUntil = camera.canPan && dragMode() === "hold" ? event.timeStamp + HOLD_MS : 0;
  isGesture ||= pointers.size > 1;
  takeHold();
}

/**
 * @param {Camera} camera
 * @param {PointerEvent} event
 */
function startDrawing(camera, event) {
  if (!(event.target instanceof HTMLElement)) return undefined;
  const grid = event.target.closest("[data-trace], [data-trace-lines]");
  if (grid instanceof HTMLElement) return new Trace(camera.board, grid.dataset, camera.spotAt(event));
  const how = event.target.dataset.drag;
  return how ? new Outline(camera.board, how, camera.spotAt(event)) : undefined;
}

function takeHold() {
  const hand = pointers.size > 0 && measureHand();
  grip = camera && hand ? { ...hand, spot: camera.spotAt(hand.centre), cell: camera.cell } : undefined;
}

function measureHand() {
  const [first, second = first] = pointers.values();
  const centre = { clientX: (first.clientX + second.clientX) / 2, clientY: (first.clientY + second.clientY) / 2 };
  return { centre, spread: Math.max(distance(first, second), 1) };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function distance(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

/** @param {PointerEvent} event */
function move(event) {
  if (!camera || !grip || !pointers.has(event.pointerId)) return;
  pointers.set(event.pointerId, event);
  const { centre, spread } = measureHand();
  if (!isGesture && distance(grip.centre, centre) < SLOP) return;
  if (event.timeStamp < pansUntil) drawing = undefined;
  if (drawing) {
    drawing.moveTo(camera.spotAt(event));
    if (!isGesture && drawing.hasMoved && camera.canPan) creep(drawing, performance.now());
    isGesture = drawing.hasMoved;
  } else if (pointers.size > 1 || camera.canPan) {
    isGesture = true;
    const pinch = spread / grip.spread;
    const factor = pinch / Math.min(Math.max(pinch, 1 / PINCH_SLOP), PINCH_SLOP);
    camera.pin(grip.spot, centre, grip.cell * factor);
  } else isGesture ||= distance(grip.centre, centre) > camera.cell;
}

/**
 * For as long as this drawing lasts, a finger at the edge of a zoomed board brings in the rest.
 * @param {Outline | Trace} begun
 * @param {number} since
 */
function creep(begun, since) {
  requestAnimationFrame((now) => {
    const [finger] = pointers.values();
    if (!camera || !finger || drawing !== begun) return;
    const cells = Math.max(now - since, 0) * CREEP_CELLS_PER_MS;
    if (camera.creep(finger, Math.min(cells, 0.5) * camera.cell)) begun.moveTo(camera.spotAt(finger));
    creep(begun, now);
  });
}

/**
 * @param {PointerEvent} event
 * @param {Send} [send] None if the gesture was cancelled.
 */
function lift(event, send) {
  if (!pointers.delete(event.pointerId)) return;
  if (send && drawing?.hasMoved && drawing.act) {
    send({ act: drawing.act });
    released = drawing;
  } else drawing?.hide();
  drawing = undefined;
  takeHold();
}

/** @param {MouseEvent} event */
function click(event) {
  // A gesture ends in a click that is not meant; a click from a screen reader has no pointer behind it.
  if (isGesture && event.detail > 0) event.preventDefault();
  isGesture = false;
  const way = event.target instanceof Element && event.target.closest("[data-zoom]")?.getAttribute("data-zoom");
  if (way) camera?.zoom(way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
}

/** @param {WheelEvent} event */
function wheel(event) {
  if (!camera || !(event.ctrlKey || camera.canPan)) return;
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
  const [dx, dy, spot] = [event.deltaX * pixels, event.deltaY * pixels, camera.spotAt(event)];
  if (event.ctrlKey) camera.pin(spot, event, camera.cell * Math.exp(-dy / 300));
  else camera.pin(spot, { clientX: event.clientX - dx, clientY: event.clientY - dy }, camera.cell);
}
