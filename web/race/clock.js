// The ring that empties, with the seconds in it. The core says only how much is left.

const STEP_MS = 100;

let timer = 0;

/**
 * @param {number} left
 * @param {number} span
 * @param {boolean} isRunning
 */
export function showClock(left, span, isRunning) {
  const end = performance.now() + left;
  const draw = () => {
    const ring = document.getElementById("race-timer");
    const remaining = Math.max(0, end - performance.now());
    if (!ring || !isRunning || remaining === 0) clearInterval(timer);
    ring?.style.setProperty("--left", `${span && remaining / span}`);
    ring?.setAttribute("data-shell-seconds", `${Math.ceil(remaining / 1000)}`);
  };
  clearInterval(timer);
  timer = setInterval(draw, STEP_MS);
  draw();
}
