// If the element that had the focus has gone, Orca takes the next focus without a word, and on a board it then keeps our
// keys for itself. So for someone at a keyboard, that next focus is an empty element, for a moment.

const STOP_MS = 100;

const stopover = /** @type {HTMLElement} */ (document.getElementById("stopover"));

let isByKeyboard = false;
/** @type {symbol | undefined} The stop that is under way. */
let stop;
/** @type {Element | null} Where the focus belongs. */
let destination = null;

export function isAtStopover() {
  return document.activeElement === stopover;
}

export function watchStopover() {
  for (const type of ["keydown", "pointerdown"]) {
    const act = () => {
      isByKeyboard = type === "keydown";
      end();
    };
    addEventListener(type, act, true);
  }
}

/**
 * Runs `change`, which may redraw the page and move the focus, with the focus where it belongs.
 * @param {() => void} change
 */
export function withStopover(change) {
  travelOn();
  const before = document.activeElement;
  change();
  const isLost = isByKeyboard && !before?.isConnected;
  if (!(isLost || stop) || document.querySelector("dialog[open]")) return;
  destination = document.activeElement;
  stopover.focus({ preventScroll: true });
  if (stop) return;
  const thisStop = Symbol();
  stop = thisStop;
  // The browser tells a screen reader of the focus only once it has drawn the page, which a busy one does late.
  requestAnimationFrame(() => setTimeout(() => stop === thisStop && end(), STOP_MS));
}

function travelOn() {
  if (isAtStopover() && destination instanceof HTMLElement) destination.focus({ preventScroll: true });
}

function end() {
  stop = undefined;
  travelOn();
}
