// A picture of several puzzles, with a button over each.

import { outlineOf } from "./straighten.js";

/** @typedef {{ puzzle: { kind: string }, mesh: number[][][] }} Found One puzzle of the reader's answer. */

/**
 * @param {HTMLCanvasElement} picture
 * @param {Found[]} puzzles
 * @param {Element} holder Its `data-label` names a puzzle.
 * @param {(found: Found) => void} choose
 */
export function puzzleChooser(picture, puzzles, holder, choose) {
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  const buttons = puzzles.map((found, index) => {
    const button = Object.assign(document.createElement("button"), { type: "button", onclick: () => choose(found) });
    const [[left, right], [top, bottom]] = [width, height].map((side, axis) => {
      const shares = outlineOf(found.mesh).map((corner) => (100 * corner[axis]) / side);
      return [Math.max(0, Math.min(...shares)), Math.max(0, 100 - Math.max(...shares))];
    });
    button.style.inset = `${top}% ${right}% ${bottom}% ${left}%`;
    button.setAttribute("aria-label", `${holder.getAttribute("data-label")} ${index + 1}`);
    button.append(Object.assign(document.createElement("b"), { textContent: index + 1 }));
    return button;
  });
  const element = document.createElement("div");
  element.style.setProperty("--ratio", `${width / height}`);
  element.append(canvas, ...buttons);
  return element;
}
