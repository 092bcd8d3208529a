// The game's clock, which ticks here between frames.

/** @import { Clock } from "./protocol.js" */

let timer = 0;

/** @param {Clock | null} clock */
export function showClock(clock) {
  clearTimeout(timer);
  const face = document.getElementById("clock");
  if (!clock || !face) return;
  const since = performance.now();
  const tick = () => {
    const elapsed = clock.elapsed + (clock.running ? performance.now() - since : 0);
    const seconds = Math.floor(elapsed / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
    const text = `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
    if (face.textContent !== text) face.textContent = text;
    if (clock.running) timer = setTimeout(tick, 1000 - (elapsed % 1000));
  };
  tick();
}
