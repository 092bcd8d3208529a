// Taps on the board and the pad, taken from the finger itself and not from the click that a browser makes of it.
//
// While Chromium waits to see what a touch will become, it holds back a socket's messages for up to 100 ms, and it takes a
// quick stroke for a fling that swallows the next tap. Cancelling the touch ends both, and also the click.

import { isGesturing } from "./gestures.js";
import { isDoubleTap } from "./guard.js";

/** @import { Send } from "./protocol.js" */

/**
 * What we take touches on. Kakuro Race acts on its call buttons itself. The viewport reaches the screen's edge, where
 * Safari would take a drag for Back.
 */
const SURFACES = "#viewport, [data-instant], [data-call]";

/** @type {Map<number, { element: Element, act: string | null }>} By pointer: what it landed on, and has yet to do. */
const presses = new Map();
/** Whether the last pointer was ours. Some pens bring a click all the same. */
let isTaken = false;
/** @type {{ pointer: number, act: string } | undefined} What gives back the selection that a finger, still down, took. */
let reselect;

/** @param {Send} send */
export function watchTouches(send) {
  addEventListener("pointerdown", (event) => land(event, send));
  addEventListener("pointerup", (event) => {
    const act = lift(event);
    if (act && !isGesturing()) send({ act });
  });
  addEventListener("pointercancel", lift);
  addEventListener("click", (event) => isTaken && event.detail > 0 && event.preventDefault(), true);
  addEventListener("keydown", () => document.documentElement.removeAttribute("data-touched"));
}

/** Call after every frame. A change to the page any sooner would make that frame wait for a paint of its own. */
export function showTouches() {
  // A listener that can cancel holds up scrolling, so it is not on the window.
  for (const surface of document.querySelectorAll(SURFACES)) {
    surface.addEventListener("touchstart", claim, { passive: false });
  }
  for (const { element } of presses.values()) element.toggleAttribute("data-shell-pressed", element.matches(".key"));
}

/** @param {Event} touch */
function claim(touch) {
  const { target } = touch;
  if (touch.cancelable && target instanceof Element && target.closest(SURFACES) && !target.closest("button[data-zoom]"))
    touch.preventDefault();
}

/**
 * Within `data-instant` a finger acts as it lands, as on a keyboard, unless it may be about to pan.
 * @param {PointerEvent} event
 * @param {Send} send
 */
function land({ target, pointerType, pointerId }, send) {
  const isByHand = (pointerType === "touch" || pointerType === "pen") && target instanceof Element;
  const element = isByHand ? target.closest(":is(#cells, [data-instant]) [data-act]") : null;
  isTaken = element !== null;
  // A second finger on the board shows that the first was no tap.
  if (reselect && isGesturing()) send({ act: reselect.act });
  reselect = undefined;
  if (!element) return;
  // The browser, having seen no tap, neither leaves a field nor knows that a focus ring is not wanted.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  document.documentElement.toggleAttribute("data-touched", true);
  const act = isDoubleTap() ? null : element.getAttribute("data-act");
  const mayDrag = isGesturing() || element.closest("[data-shell-zooms], [data-trace], [data-trace-lines]") !== null;
  const grid = element.closest("#cells");
  const isInstant = element.closest("[data-instant]") !== null && !(grid && mayDrag);
  if (isInstant && grid) {
    const selected = grid.querySelector("[aria-selected]")?.getAttribute("data-act");
    reselect = { pointer: pointerId, act: selected?.replace("cell", "focus") ?? "unselect" };
  }
  presses.set(pointerId, { element, act: isInstant ? null : act });
  if (act && isInstant) send({ act });
}

/**
 * @param {PointerEvent} event
 * @returns {string | null | undefined} The act that waited for the finger to lift.
 */
function lift({ pointerId }) {
  const press = presses.get(pointerId);
  presses.delete(pointerId);
  if (reselect?.pointer === pointerId) reselect = undefined;
  press?.element.removeAttribute("data-shell-pressed");
  return press?.act;
}
