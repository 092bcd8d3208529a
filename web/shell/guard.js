// A control that has just appeared, changed its meaning or slid under the finger ignores the tail of a tap.
//
// Such a control is marked `data-shell-fresh` for a moment, and the style sheet lets no pointer reach it. Keys and
// screen readers never wait, nor do repeated taps on a control that stays what it is, except on a toggle, where
// the second of a double tap would take back the first, and on `data-once`, where it may come before the first's answer.

/** Longer than the gap in a double tap, and shorter than reading a label and moving to it. */
const TAIL_MS = 350;
/** From lifting a finger to landing it again. Seeing a wrong digit and taking it back takes longer. */
const DOUBLE_TAP_MS = 250;

/** Each of these counts as one control, which is new only with the page. */
const STEADY = "#cells, [data-steady]";
const CONTROLS = `a, button, label, summary, dialog, [data-act], ${STEADY}`;
/** A second tap on Hint gives the answer away. */
const TOGGLES =
  "[data-toggles] [data-act], [aria-pressed], [aria-expanded], summary, label:has(.switch), [data-once], #tool-hint";

/** @type {WeakMap<Element, string>} */
const meanings = new WeakMap();
/** @type {Map<Element, Animation>} The fresh controls, each with its timer. */
const fresh = new Map();
/** @type {Set<Element>} The controls that have been fresh at any time since the last pointer landed. */
let suspects = new Set();
/** @type {{ x: number, y: number, control: Element | null, toggle: Element | null, time: number } | undefined} */
let lastTap;
let isDouble = false;

/** Whether the latest pointer is the second of a double tap on something that toggles. */
export function isDoubleTap() {
  return isDouble;
}

/** Call before any other listener is added. */
export function watchTaps() {
  addEventListener("pointerdown", land, true);
  addEventListener("pointerup", ({ timeStamp: time }) => lastTap && Object.assign(lastTap, { time }), true);
  addEventListener("click", swallowTail, true);
}

/**
 * Call after every redraw.
 * @param {Element} root
 * @param {string} route
 */
export function guardControls(root, route) {
  const changed = controlsIn(root).filter((control) => {
    const [before, meaning] = [meanings.get(control), meaningOf(control, route)];
    meanings.set(control, meaning);
    return before !== meaning;
  });
  // Until a pointer has been used there is no tap to have a tail.
  if (!lastTap) return;
  hold(changed);
  // Just after the paint, which looking under the finger would hold up.
  if (performance.now() - lastTap.time < TAIL_MS) requestAnimationFrame(() => setTimeout(holdWhatSlidIn));
}

/**
 * It skips a board's cells and picture, which are nearly all of a page.
 * @param {Element} parent
 * @param {Element[]} found
 */
function controlsIn(parent, found = []) {
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (child.matches(CONTROLS)) found.push(child);
    if (child instanceof HTMLElement && !child.matches(STEADY)) controlsIn(child, found);
  }
  return found;
}

/**
 * @param {Element} control
 * @param {string} route
 */
function meaningOf(control, route) {
  if (control.matches(STEADY)) return route;
  const [meaning] = ["data-meaning", "data-act", "href"].flatMap((name) => control.getAttribute(name) ?? []);
  return meaning ?? "";
}

function holdWhatSlidIn() {
  const control = lastTap?.control && controlOf(document.elementFromPoint(lastTap.x, lastTap.y));
  if (control && !control.contains(lastTap?.control ?? null) && !suspects.has(control)) hold([control]);
}

/** @param {Element[]} controls */
function hold(controls) {
  if (controls.length === 0) return;
  // An animation for a timer: the wait starts when the controls are first painted, however slow that is.
  // It is all delay, since a running one would cost a frame every sixtieth of a second.
  const timer = document.head.animate(null, { delay: TAIL_MS });
  for (const control of controls) {
    fresh.set(control, timer);
    suspects.add(control);
    control.toggleAttribute("data-shell-fresh", true);
  }
  timer.onfinish = () => {
    for (const control of controls.filter((control) => fresh.get(control) === timer)) {
      fresh.delete(control);
      control.removeAttribute("data-shell-fresh");
    }
  };
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? (target.closest(STEADY) ?? target.closest(CONTROLS)) : null;
}

/** @param {PointerEvent} event */
function land({ clientX: x, clientY: y, target, timeStamp: time }) {
  // While the pad holds a key, a tap on a cell writes or erases too.
  const toggles = document.querySelector('#pad [aria-pressed="true"]') ? `${TOGGLES}, #cells [data-act]` : TOGGLES;
  const toggle = target instanceof Element ? target.closest(toggles) : null;
  isDouble = toggle !== null && toggle === lastTap?.toggle && time - lastTap.time < DOUBLE_TAP_MS;
  lastTap = { x, y, control: controlOf(target), toggle, time };
  suspects = new Set(fresh.keys());
}

/**
 * A finger's click goes to what is under it when it lifts, which may no longer be fresh.
 * @param {MouseEvent} click
 */
function swallowTail(click) {
  const control = controlOf(click.target);
  if (click.detail === 0 || !control || !(isDouble || suspects.has(control))) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}
