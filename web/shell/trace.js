// The line that follows a finger from cell to cell, or along the grid's lines. What it means is for the core to say.

/** How far, in cells, the finger must be from the line's end to add a step. Over a half, so that a wobble adds none. */
const REACH = 0.65;
/** A drag along a grid line starts within this much of a cell from it. */
const NEAR_LINE = 0.25;

export class Trace {
  /** @type {number[][]} Cells, or corners of cells. */
  #path = [];
  #isAlongLines = false;

  /**
   * @param {HTMLElement} board
   * @param {DOMStringMap} verbs The grid's `data-trace` and `data-trace-lines`.
   * @param {[number, number]} from A spot, in cells down and across.
   */
  constructor(board, verbs, from) {
    this.element = /** @type {HTMLElement} */ (board.querySelector(".outline"));
    this.size = [Number(board.dataset.rows), Number(board.dataset.cols)];
    this.verbs = { ...verbs };
    this.from = from;
    this.hasMoved = false;
  }

  /** @param {[number, number]} spot */
  moveTo(spot) {
    if (!this.hasMoved) this.#begin(spot);
    const finger = this.#onGrid(spot);
    for (;;) {
      const end = this.#path[this.#path.length - 1];
      const gaps = finger.map((at, axis) => at - end[axis]);
      const way = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      if (Math.abs(gaps[way]) < REACH) break;
      const next = end.map((at, axis) => (axis === way ? at + Math.sign(gaps[way]) : at));
      // Going back rubs out.
      if (`${next}` === `${this.#path.at(-2)}`) this.#path.pop();
      else this.#path.push(next);
      this.hasMoved = true;
    }
    if (this.hasMoved) this.#draw();
  }

  /** @param {[number, number]} spot */
  #begin(spot) {
    const { from, verbs } = this;
    const side = Math.abs(spot[0] - from[0]) > Math.abs(spot[1] - from[1]) ? from[1] : from[0];
    const isNearLine = Math.abs(side - Math.round(side)) < NEAR_LINE;
    this.#isAlongLines = Boolean(verbs.traceLines) && (isNearLine || !verbs.trace);
    this.#path = [this.#onGrid(from).map(Math.round)];
  }

  /**
   * The spot, measured so that the points of a path are whole numbers.
   * @param {[number, number]} spot
   */
  #onGrid(spot) {
    const inset = this.#isAlongLines ? 0 : 0.5;
    return spot.map((at, axis) => Math.min(Math.max(at, inset), this.size[axis] - inset) - inset);
  }

  #draw() {
    const inset = this.#isAlongLines ? 0 : 0.5;
    const points = this.#path.map(([row, col]) => `${col + inset},${row + inset}`).join(" ");
    this.element.dataset.shellTrace = this.#isAlongLines ? "lines" : "cells";
    this.element.removeAttribute("style");
    this.element.innerHTML = `<svg viewBox="0 0 ${this.size[1]} ${this.size[0]}"><polyline points="${points}"/></svg>`;
  }

  hide() {
    delete this.element.dataset.shellTrace;
  }

  /** None if the line was rubbed out again. */
  get act() {
    const verb = this.#isAlongLines ? this.verbs.traceLines : this.verbs.trace;
    return this.#path.length > 1 ? [verb, ...this.#path.flat()].join(" ") : "";
  }
}
