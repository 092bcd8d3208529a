// The rectangle that follows a finger. Whether it may be a patch is for the core to say.

/** One direction of a drag: the cells that the rectangle keeps, whatever the finger does. */
class Span {
  /**
   * @param {number} first
   * @param {number} last
   * @param {boolean} turns Whether turning back past the start keeps the side that was reached.
   */
  constructor(first, last, turns) {
    this.kept = [first, last];
    this.start = first;
    this.turns = turns;
    this.reached = first;
  }

  /**
   * @param {number} finger
   * @returns {[first: number, length: number]}
   */
  to(finger) {
    const [offset, farthest] = [finger - this.start, this.reached - this.start];
    if (this.turns && offset * farthest < 0) this.kept = [this.start, this.reached];
    if (offset * farthest < 0 || Math.abs(offset) > Math.abs(farthest)) this.reached = finger;
    const first = Math.min(...this.kept, finger);
    return [first, Math.max(...this.kept, finger) - first + 1];
  }
}

export class Outline {
  /**
   * @param {HTMLElement} board
   * @param {string} how The `data-drag` of the cell where the drag began.
   * @param {[number, number]} spot Where it began, in cells down and across.
   */
  constructor(board, how, spot) {
    const from = cellAt(board, spot);
    const [mode, ...patch] = how.split(" ");
    const [row, col, height, width] = mode === "stretch" ? patch.map(Number) : [...from, 1, 1];
    this.board = board;
    this.element = /** @type {HTMLElement} */ (board.querySelector(".outline"));
    this.from = from;
    this.down = new Span(row, row + height - 1, mode === "anchor");
    this.across = new Span(col, col + width - 1, mode === "anchor");
    this.rect = [row, col, height, width];
    /** A drag that never leaves its cell is a tap. */
    this.hasMoved = false;
  }

  /** @param {[number, number]} spot */
  moveTo(spot) {
    const [fingerRow, fingerCol] = cellAt(this.board, spot);
    this.hasMoved ||= fingerRow !== this.from[0] || fingerCol !== this.from[1];
    if (!this.hasMoved) return;
    const [row, height] = this.down.to(fingerRow);
    const [col, width] = this.across.to(fingerCol);
    this.rect = [row, col, height, width];
    const share = (/** @type {number} */ cells, /** @type {string} */ side) =>
      `${(100 * cells) / Number(this.board.dataset[side])}%`;
    const [top, left] = [share(row, "rows"), share(col, "cols")];
    Object.assign(this.element.style, {
      display: "grid",
      top,
      left,
      height: share(height, "rows"),
      width: share(width, "cols"),
    });
    // The area sits at the end away from the finger, which would hide it.
    this.element.style.placeItems = `${fingerRow > row ? "start" : "end"} ${fingerCol > col ? "start" : "end"}`;
    this.element.replaceChildren(Object.assign(document.createElement("b"), { textContent: `${height * width}` }));
  }

  hide() {
    this.element.style.display = "";
  }

  get act() {
    return `drag ${this.rect.join(" ")} ${this.from.join(" ")}`;
  }
}

/**
 * The row and column of a spot, or the nearest on the board.
 * @param {HTMLElement} board
 * @param {[number, number]} spot
 */
function cellAt({ dataset }, spot) {
  return [dataset.rows, dataset.cols].map((count, axis) =>
    Math.min(Math.max(Math.floor(spot[axis]), 0), Number(count) - 1),
  );
}
