// In a race, clocks and other people change the buttons. A finger that was already on its way must not press what
// has taken a button's place, so that is held back for longer than the shell's guard against double taps.

/** About as long as it takes to notice a change and stop a finger. */
const HOLD_MS = 1200;

/**
 * What each `data-place` last did, and when it stopped doing that: Infinity while it still does.
 * @type {Map<string, { meaning: string, until: number }>}
 */
const places = new Map();
let wasPlaying = false;

/** To be called after every frame. */
export function holdChangedButtons() {
  const now = performance.now();
  const live = new Set();
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-place]"))) {
    const { place = "", act, meaning = act } = element.dataset;
    if (!meaning) continue;
    const last = places.get(place);
    if (last && last.meaning !== meaning) hold(element, Math.min(0, last.until - now) + HOLD_MS);
    places.set(place, { meaning, until: Number.POSITIVE_INFINITY });
    live.add(place);
  }
  for (const [place, last] of places) if (!live.has(place)) last.until = Math.min(last.until, now);

  const result = document.getElementById("dialog-race-result");
  if (result && wasPlaying) hold(result, HOLD_MS);
  wasPlaying = document.querySelector('#race:not([data-phase="over"])') !== null;
}

/**
 * @param {HTMLElement} element
 * @param {number} milliseconds
 */
function hold(element, milliseconds) {
  if (milliseconds <= 0) return;
  clearTimeout(Number(element.dataset.shellHeld));
  element.dataset.shellHeld = `${setTimeout(() => delete element.dataset.shellHeld, milliseconds)}`;
}
