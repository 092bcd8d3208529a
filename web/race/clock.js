// The ring that empties, with the seconds in it. The core says only how much is left.

const STEP_MS = 100;

let timer = 0;

/**
 * @param {number} left
 * @param {number} span
 * @param {number} [at] When that much was left, which over a slow connection is a while ago. None if it stands still.
 */
export function showClock(left, span, at) {
  const end = performance.now() + left - (at === undefined ? 0 : Math.max(0, Date.now() - at));
  const draw = () => {
    const rings = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".race-timer"));
    const remaining = Math.max(0, end - performance.now());
    if (rings.length === 0 || at === undefined || remaining === 0) clearInterval(timer);
    for (const ring of rings) {
      ring.style.setProperty("--left", `${span && remaining / span}`);
      ring.dataset.shellSeconds = `${Math.ceil(remaining / 1000)}`;
    }
  };
  clearInterval(timer);
  timer = setInterval(draw, STEP_MS);
  draw();
}
