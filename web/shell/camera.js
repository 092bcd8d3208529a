// Fits the board to its viewport, and pans and zooms one that is too large for that.

/** Room for the rulers, in pixels. */
const MARGIN = 14;
/** Cell sizes, in pixels. */
const LARGEST_FITTED = 104;
const SMALLEST_PLAYABLE = 24;
const COMFORTABLE = 36;
const LARGEST_ZOOMED = 72;

export class Camera {
  /** The size of a cell, and the board's top left corner within the viewport. */
  cell = 0;
  x = MARGIN;
  y = MARGIN;
  #fitted = 0;
  #isFitted = true;
  #width = 0;
  #height = 0;
  #tallest = 0;
  #window = "";
  #revealed = "";
  #observer = new ResizeObserver(() => this.#measure());

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    this.viewport = /** @type {HTMLElement} */ (board.parentElement);
    this.rows = Number(board.dataset.rows);
    this.cols = Number(board.dataset.cols);
    this.#measure();
    if (this.#fitted < SMALLEST_PLAYABLE - 4) this.zoom(COMFORTABLE / this.cell, 0, 0);
    this.#observer.observe(this.viewport);
    // The browser scrolls a focused cell into view, which is our job.
    this.viewport.addEventListener("scroll", () => this.viewport.scrollTo(0, 0));
  }

  /** @param {HTMLElement | null} board */
  shows(board) {
    return board === this.board && Number(board.dataset.rows) === this.rows && Number(board.dataset.cols) === this.cols;
  }

  close() {
    this.#observer.disconnect();
  }

  get canPan() {
    return !this.#isFitted;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.#apply();
  }

  /**
   * @param {number} factor
   * @param {number} [x] The point of the viewport that stays put; by default its centre.
   * @param {number} [y]
   */
  zoom(factor, x = this.#width / 2, y = this.#height / 2) {
    const largest = this.#fitted < COMFORTABLE ? LARGEST_ZOOMED : this.#fitted;
    const cell = Math.min(Math.max(this.cell * factor, this.#fitted), largest);
    this.x = x - ((x - this.x) * cell) / this.cell;
    this.y = y - ((y - this.y) * cell) / this.cell;
    if (x === 0 && y === 0) this.x = this.y = MARGIN;
    this.cell = cell;
    this.#isFitted = cell === this.#fitted;
    this.#apply();
  }

  /**
   * The row and column under a point of the window, or the nearest on the board.
   * @param {{ clientX: number, clientY: number }} point
   * @returns {[number, number]}
   */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.board.getBoundingClientRect();
    const index = (/** @type {number} */ share, /** @type {number} */ count) =>
      Math.min(Math.max(Math.floor(share * count), 0), count - 1);
    return [index((clientY - top) / height, this.rows), index((clientX - left) / width, this.cols)];
  }

  /** Brings the cell that the core names into sight, when it names a new one. */
  follow() {
    const named = this.board.dataset.reveal ?? "";
    if (named !== this.#revealed) this.#reveal(named);
  }

  /** @param {string} named */
  #reveal(named) {
    this.#revealed = named;
    if (!named || this.#isFitted) return;
    const [row, col] = named.split(" ").map(Number);
    // With a cell to spare on each side.
    const shift = (/** @type {number} */ start, /** @type {number} */ room) =>
      Math.max(MARGIN + this.cell - start, 0) + Math.min(room - 2 * this.cell - start, 0);
    this.pan(shift(this.x + col * this.cell, this.#width), shift(this.y + row * this.cell, this.#height));
  }

  #measure() {
    if (this.#window !== `${innerWidth} ${innerHeight}`) this.#tallest = 0;
    this.#window = `${innerWidth} ${innerHeight}`;
    this.#width = this.viewport.clientWidth;
    this.#height = this.viewport.clientHeight;
    this.#tallest = Math.max(this.#tallest, this.#height);
    const room = Math.min((this.#width - 2 * MARGIN) / this.cols, (this.#height - MARGIN - 4) / this.rows);
    // Whole device pixels keep the lines equally sharp.
    this.#fitted = Math.max(Math.floor(Math.min(room, LARGEST_FITTED) * devicePixelRatio) / devicePixelRatio, 1);
    if (this.#isFitted || this.cell < this.#fitted) {
      this.cell = this.#fitted;
      this.#isFitted = true;
    }
    this.viewport.toggleAttribute("data-shell-zooms", this.#fitted < SMALLEST_PLAYABLE || !this.#isFitted);
    this.#apply();
    this.#reveal(this.#revealed);
  }

  #apply() {
    const [width, height] = [this.cols * this.cell, this.rows * this.cell];
    const place = (
      /** @type {number} */ at,
      /** @type {number} */ length,
      /** @type {number} */ room,
      after = MARGIN,
    ) =>
      length + MARGIN + after <= room + 1
        ? Math.max((room - length) / 2, MARGIN)
        : Math.min(Math.max(at, room - length - after), MARGIN);
    this.x = place(this.x, width, this.#width);
    // The last rows can be moved clear of the zoom buttons.
    this.y = place(this.y, height, this.#height, this.#isFitted ? 4 : 56);
    // A hint takes height from the viewport. If the board still fits where it is, it stays under the finger.
    if (this.#isFitted) this.y = Math.max(Math.min((this.#tallest - height) / 2, this.#height - height - 4), MARGIN);
    const { style } = this.board;
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.translate = `${Math.round(this.x)}px ${Math.round(this.y)}px`;
    this.placeRulers();
  }

  /** They stay at the viewport's edge when the board's own edge is out of sight. */
  placeRulers() {
    for (const ruler of this.board.querySelectorAll(".ruler")) {
      const [x, y] = [this.x, this.y].map((at) => Math.max(MARGIN - at, 0));
      if (ruler instanceof HTMLElement) ruler.style.translate = ruler.matches(".across") ? `0 ${y}px` : `${x}px 0`;
    }
  }
}
