// Fingers and mouse on the board: one draws a patch or pans, two pan and zoom. Taps are not handled here.

import { Camera } from "./camera.js";
import { Outline } from "./outline.js";

/** @import { Send } from "./protocol.js" */

/** A finger that moves less than this many pixels is tapping. */
const SLOP = 8;
const ZOOM_STEP = 1.4;

/** @type {Camera | undefined} */
let camera;
/** @type {Outline | undefined} */
let outline;
/** @type {Outline | undefined} */
let released;
/** @type {Map<number, { x: number, y: number }>} */
const pointers = new Map();
let isGesture = false;

/** Call after every redraw. */
export function frameBoard() {
  const board = document.getElementById("board");
  if (!camera?.shows(board)) {
    camera?.close();
    camera = board ? new Camera(board) : undefined;
    // It holds up scrolling, so it listens on the board alone.
    camera?.viewport.addEventListener("wheel", wheel, { passive: false });
  }
  camera?.follow();
  camera?.placeRulers();
}

/** Whether the latest pointers have drawn, panned or zoomed, and so are no tap. */
export function isGesturing() {
  return isGesture;
}

/** Call once the core has answered every event. Until then an outline stands in for its patch. */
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
  return target instanceof Element && target.closest(".viewport") !== null && !target.closest(".zoom");
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.isPrimary) {
    pointers.clear();
    isGesture = false;
  }
  if (!camera || !isOnBoard(event) || event.button > 1) return;
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  outline?.hide();
  settleOutline();
  const how =
    event.target instanceof HTMLElement && event.button === 0 && pointers.size === 1 && event.target.dataset.drag;
  outline = how ? new Outline(camera.board, how, camera.cellAt(event)) : undefined;
  isGesture ||= pointers.size > 1;
}

/** @param {PointerEvent} event */
function move(event) {
  const before = pointers.get(event.pointerId);
  if (!camera || !before) return;
  const now = { x: event.clientX, y: event.clientY };
  const [dx, dy] = [now.x - before.x, now.y - before.y];
  if (!isGesture && Math.hypot(dx, dy) < SLOP) return;
  if (outline) {
    outline.moveTo(camera.cellAt(event));
    isGesture = outline.hasMoved;
    return;
  }
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  if (other) {
    const { left, top } = camera.viewport.getBoundingClientRect();
    const spread = (/** @type {typeof now} */ { x, y }) => Math.max(Math.hypot(x - other.x, y - other.y), 1);
    camera.zoom(spread(now) / spread(before), (now.x + other.x) / 2 - left, (now.y + other.y) / 2 - top);
    camera.pan(dx / 2, dy / 2);
  } else if (camera.canPan) {
    isGesture = true;
    camera.pan(dx, dy);
  }
  if (isGesture) pointers.set(event.pointerId, now);
}

/**
 * @param {PointerEvent} event
 * @param {Send} [send] None if the gesture was cancelled.
 */
function lift(event, send) {
  if (!pointers.delete(event.pointerId)) return;
  if (send && outline?.hasMoved) {
    send({ act: outline.act });
    released = outline;
  } else outline?.hide();
  outline = undefined;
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
  if (!camera || !isOnBoard(event) || !camera.viewport.hasAttribute("data-shell-zooms")) return;
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
  const { left, top } = camera.viewport.getBoundingClientRect();
  if (event.ctrlKey) camera.zoom(Math.exp((-event.deltaY * pixels) / 300), event.clientX - left, event.clientY - top);
  else camera.pan(-event.deltaX * pixels, -event.deltaY * pixels);
}
