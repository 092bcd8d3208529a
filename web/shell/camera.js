// Fits the board to its viewport, and pans and zooms it.

/** @import { Place } from "./places.js" */

/** In pixels: room for the rulers, and the zoom bar's height and its buttons' width as in `viewport.css`. */
const MARGIN = 14;
const BAR_HEIGHT = 40;
const BUTTONS_WIDTH = 104;

/** Cell sizes, in pixels. */
const LARGEST_FITTED = 104;
const LARGEST_ZOOMED = 84;
const COMFORTABLE = 36;
const SMALLEST_PLAYABLE = 24;
/** A board that would be fitted smaller than this opens zoomed in. */
const SMALLEST_AT_FIRST = 20;
/** Smaller cells always get the zoom bar; those up to the second size get it where it takes no room from the board. */
const NEEDS_BAR = 27;
const WELCOMES_BAR = 48;

export class Camera {
  /** The size of a cell, and the board's top left corner within the viewport. */
  cell = 0;
  #x = MARGIN;
  #y = MARGIN;
  #fitted = 0;
  #isFitted = true;
  #hasBarWhenFitted = false;
  #barUnderFitted = 0;
  #width = 0;
  #height = 0;
  #tallest = 0;
  #window = "";
  #named = "";
  /** @type {number[][]} The cells to keep in sight, until the player moves the board. */
  #followed = [];
  /** @type {import("./places.js").View | undefined} The view from before the hint that is open. */
  #beforeHint;
  #isWon = false;
  #observer = new ResizeObserver(() => this.#measure());

  /**
   * @param {HTMLElement} board
   * @param {Place} place Where the view is remembered.
   */
  constructor(board, place) {
    this.board = board;
    this.place = place;
    this.viewport = /** @type {HTMLElement} */ (board.parentElement);
    this.rows = Number(board.dataset.rows);
    this.cols = Number(board.dataset.cols);
    const { view } = place;
    this.#measure();
    if (view?.rows === this.rows && view.cols === this.cols) {
      this.#named = board.dataset.reveal ?? "";
      this.#show(view.cell, view.x, view.y);
    } else if (this.#fitted < SMALLEST_AT_FIRST) this.#show(COMFORTABLE, MARGIN, MARGIN);
    this.#observer.observe(this.viewport);
    // The browser scrolls a focused cell into view, which is our job.
    this.viewport.onscroll = () => this.viewport.scrollTo(0, 0);
  }

  /**
   * @param {HTMLElement | null} board
   * @param {Place} place
   */
  shows(board, place) {
    if (board !== this.board || place !== this.place) return false;
    return Number(board.dataset.rows) === this.rows && Number(board.dataset.cols) === this.cols;
  }

  close() {
    this.#observer.disconnect();
  }

  get canPan() {
    return !this.#isFitted;
  }

  /**
   * How many cells down and across a point of the window is.
   * @param {{ clientX: number, clientY: number }} point
   * @returns {[number, number]}
   */
  spotAt({ clientX, clientY }) {
    const { left, top } = this.viewport.getBoundingClientRect();
    return [(clientY - top - this.#y) / this.cell, (clientX - left - this.#x) / this.cell];
  }

  /**
   * Puts a spot of the board under a point of the window, as nearly as the board's edges allow.
   * @param {[number, number]} spot
   * @param {{ clientX: number, clientY: number }} point
   * @param {number} cell The size wanted.
   */
  pin([down, across], { clientX, clientY }, cell) {
    const { left, top } = this.viewport.getBoundingClientRect();
    const size = this.#allowed(cell);
    this.#followed = [];
    this.#show(size, clientX - left - across * size, clientY - top - down * size);
  }

  /**
   * Brings in what lies beyond the edge that a point is at, or past. False if it is at none.
   * @param {{ clientX: number, clientY: number }} point
   * @param {number} pixels
   */
  creep({ clientX, clientY }, pixels) {
    const { left, top } = this.viewport.getBoundingClientRect();
    const shift = (/** @type {number} */ at, /** @type {number} */ room) =>
      at < MARGIN ? pixels : at > room - MARGIN ? -pixels : 0;
    const [dx, dy] = [shift(clientX - left, this.#width), shift(clientY - top, this.#sight)];
    if (!dx && !dy) return false;
    this.#followed = [];
    this.#show(this.cell, this.#x + dx, this.#y + dy);
    return true;
  }

  /**
   * About the centre, keeping the followed cells in sight.
   * @param {number} factor
   */
  zoom(factor) {
    const scale = this.#allowed(this.cell * factor) / this.cell;
    const about = (/** @type {number} */ at, /** @type {number} */ room) => room / 2 - (room / 2 - at) * scale;
    this.#show(this.cell * scale, about(this.#x, this.#width), about(this.#y, this.#height));
    this.#panToFollowed();
  }

  /** Brings the cells of the board's `data-reveal` into sight, when it names new ones. */
  follow() {
    this.#followHint(document.getElementById("hint") !== null);
    this.#followWin(document.getElementById("cheer") !== null);
    const named = this.board.dataset.reveal ?? "";
    if (named !== this.#named) this.reveal([...named.matchAll(/(\d+) (\d+)/g)].map(([, row, col]) => [+row, +col]));
    this.#named = named;
  }

  /**
   * A hint takes height from the viewport. The cells keep their size meanwhile, and the view comes back afterwards.
   * @param {boolean} isOpen
   */
  #followHint(isOpen) {
    const before = this.#beforeHint;
    if (isOpen === (before !== undefined)) return;
    this.#beforeHint = isOpen ? this.place.view : undefined;
    this.#followed = [];
    this.#measure();
    if (before) this.#show(before.cell, before.x, before.y);
  }

  /** @param {boolean} isWon A board that is won is shown whole. */
  #followWin(isWon) {
    if (isWon && !this.#isWon) this.#show(0, MARGIN, MARGIN);
    this.#isWon = isWon;
  }

  /** Whether the board was whole before the hint, and so is only moved for it: never zoomed, and with no zoom bar. */
  get #isHeld() {
    return this.#beforeHint?.cell === 0;
  }

  /** The height in which a board that does not fit is shown. */
  get #sight() {
    return this.#height - (this.#isHeld ? 0 : BAR_HEIGHT);
  }

  /** @param {number[][]} cells Rows and columns. If they cannot all be in sight, the first is. */
  reveal(cells) {
    this.#followed = cells;
    if (cells.length === 0 || this.#isFitted) return;
    const [[, rows], [, cols]] = [0, 1].map((axis) => extent(cells, axis));
    const room = Math.min((this.#sight - 2 * MARGIN) / rows, (this.#width - 2 * MARGIN) / cols);
    if (room < this.cell && this.cell > SMALLEST_PLAYABLE && !this.#isHeld)
      this.zoom(Math.max(room, SMALLEST_PLAYABLE) / this.cell);
    else this.#panToFollowed();
  }

  #panToFollowed() {
    if (this.#followed.length === 0 || this.#isFitted) return;
    const bringIn = (/** @type {number} */ at, /** @type {number} */ axis, /** @type {number} */ room) =>
      [this.#followed, this.#followed.slice(0, 1)].reduce((at, cells) => {
        const [first, count] = extent(cells, axis);
        const [before, after] = [at + first * this.cell - MARGIN, room - at - (first + count) * this.cell];
        // What is in sight stays under the finger. What is not comes in with up to a cell to spare.
        const spare = Math.min(this.cell, (before + after) / 2);
        return before < -1 ? at + spare - before : after < -1 ? at - spare + after : at;
      }, at);
    this.#show(this.cell, bringIn(this.#x, 1, this.#width), bringIn(this.#y, 0, this.#sight));
  }

  #measure() {
    const isNewWindow = this.#window !== `${innerWidth} ${innerHeight}`;
    if (isNewWindow) this.#tallest = 0;
    this.#window = `${innerWidth} ${innerHeight}`;
    this.#width = this.viewport.clientWidth;
    this.#height = this.viewport.clientHeight;
    this.#tallest = Math.max(this.#tallest, this.#height);
    const [whole, aboveBar] = [this.#fit(this.#height), this.#fit(this.#height - BAR_HEIGHT)];
    const isBeside = this.#width - whole * this.cols >= 2 * BUTTONS_WIDTH;
    const isFree = isBeside || aboveBar === whole;
    this.#hasBarWhenFitted = whole < (isFree ? WELCOMES_BAR : NEEDS_BAR);
    this.#barUnderFitted = this.#hasBarWhenFitted && !isBeside ? BAR_HEIGHT : 0;
    this.#fitted = this.#barUnderFitted ? aboveBar : whole;
    const isRefitted = this.#isHeld ? isNewWindow : this.#isFitted;
    this.#show(isRefitted ? 0 : this.cell, this.#x, this.#y);
    this.reveal(this.#followed);
  }

  /** @param {number} height */
  #fit(height) {
    const room = Math.min((this.#width - 2 * MARGIN) / this.cols, (height - MARGIN - 4) / this.rows, LARGEST_FITTED);
    // Whole device pixels keep the lines equally sharp.
    return Math.max(Math.floor(room * devicePixelRatio) / devicePixelRatio, 1);
  }

  /** @param {number} cell */
  #allowed(cell) {
    const size = Math.min(cell, this.#isHeld ? LARGEST_FITTED : LARGEST_ZOOMED);
    return size > this.#fitted + 0.5 ? size : this.#fitted;
  }

  /**
   * @param {number} cell
   * @param {number} x
   * @param {number} y
   */
  #show(cell, x, y) {
    this.cell = this.#allowed(cell);
    this.#isFitted = this.cell === this.#fitted;
    const [width, height] = [this.cols * this.cell, this.rows * this.cell];
    this.#x = settle(x, width, this.#width);
    if (this.#isFitted) {
      // A hint takes height from the viewport. If the board still fits where it is, it stays under the finger.
      const [middle, lowest] = [(this.#tallest - height) / 2, this.#height - this.#barUnderFitted - height - 4];
      // Nor does it bob as the hint's pages grow and shrink.
      this.#y = Math.max(Math.min(middle, lowest, this.#beforeHint ? this.#y : middle), MARGIN);
    } else this.#y = settle(y, height, this.#sight);
    const { style } = this.board;
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.translate = `${Math.round(this.#x)}px ${Math.round(this.#y)}px`;
    this.viewport.toggleAttribute("data-shell-zooms", !this.#isFitted);
    this.viewport.toggleAttribute("data-shell-bar", this.#isFitted ? this.#hasBarWhenFitted : !this.#isHeld);
    this.place.view = this.#beforeHint ?? {
      rows: this.rows,
      cols: this.cols,
      cell: this.#isFitted ? 0 : this.cell,
      x: this.#x,
      y: this.#y,
    };
    this.placeRulers();
  }

  /** They stay at the viewport's edge when the board's own edge is out of sight. */
  placeRulers() {
    for (const ruler of this.board.querySelectorAll(".ruler")) {
      const [x, y] = [this.#x, this.#y].map((at) => Math.max(MARGIN - at, 0));
      if (ruler instanceof HTMLElement) ruler.style.translate = ruler.matches(".across") ? `0 ${y}px` : `${x}px 0`;
    }
  }
}

/**
 * The first row or column that the cells reach, and how many they span.
 * @param {number[][]} cells
 * @param {number} axis
 */
function extent(cells, axis) {
  const lines = cells.map((cell) => cell[axis]);
  return [Math.min(...lines), Math.max(...lines) - Math.min(...lines) + 1];
}

/**
 * Where a side of the board starts: centred if it fits, and otherwise leaving no more than the margin bare.
 * @param {number} at
 * @param {number} length
 * @param {number} room
 */
function settle(at, length, room) {
  const slack = room - length - 2 * MARGIN;
  return MARGIN + (slack >= 0 ? slack / 2 : Math.min(Math.max(at - MARGIN, slack), 0));
}
