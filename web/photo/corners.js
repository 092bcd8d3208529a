// A picture with four handles, which the player drags, or moves with the arrow keys, onto the corners of the grid.

const SVG = "http://www.w3.org/2000/svg";
/** Shares of the picture's side. */
const INSET = 0.15;
const KEY_STEP = 0.005;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class CornerPicker {
  /** @type {number[][]} In the picture's pixels, clockwise. */
  #corners = [];
  #element = document.createElement("div");
  #outline = document.createElementNS(SVG, "polygon");
  #handles = [0, 1, 2, 3].map((index) => this.#handle(index));

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const { width, height } = canvas;
    this.canvas = canvas;
    const overlay = document.createElementNS(SVG, "svg");
    overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    overlay.setAttribute("aria-hidden", "true");
    overlay.append(this.#outline);
    this.#element.append(canvas, overlay, ...this.#handles);
    this.#element.style.setProperty("--ratio", `${width / height}`);
    const [near, far] = [INSET, 1 - INSET];
    this.corners = [near, far, far, near].map((across, index) => [across * width, (index < 2 ? near : far) * height]);
  }

  get corners() {
    return this.#corners;
  }

  /** Handles that have been dragged past each other change places, so that the outline never crosses itself. */
  set corners(corners) {
    const { width, height } = this.canvas;
    const within = corners.map(([x, y]) => [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]);
    for (const [index, [x, y]] of within.entries()) {
      Object.assign(this.#handles[index].style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
    }
    const [centreX, centreY] = [0, 1].map((axis) => within.reduce((sum, point) => sum + point[axis], 0) / 4);
    const angle = (/** @type {number[]} */ [x, y]) => Math.atan2(y - centreY, x - centreX);
    this.#places = within;
    this.#corners = within.toSorted((first, second) => angle(first) - angle(second));
    this.#outline.setAttribute("points", this.#corners.join(" "));
  }

  /** @type {number[][]} The same points, by handle. */
  #places = [];

  /** @param {Element} holder Its `data-label` names a handle. */
  element(holder) {
    for (const [index, handle] of this.#handles.entries()) {
      handle.ariaLabel = `${holder.getAttribute("data-label")} ${index + 1}`;
    }
    return this.#element;
  }

  /** @param {number} index */
  #handle(index) {
    const handle = Object.assign(document.createElement("button"), { type: "button" });
    /** @type {number[] | undefined} From the finger to the corner, which so need not lie under the finger. */
    let grip;
    const pointAt = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const { left, top, width } = this.canvas.getBoundingClientRect();
      return [clientX - left, clientY - top].map((length) => (length * this.canvas.width) / width);
    };
    const moveTo = (/** @type {number[]} */ [x, y], /** @type {number[]} */ [right, down]) => {
      this.corners = this.#places.with(index, [x + right, y + down]);
    };
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
      grip = pointAt(event).map((at, axis) => this.#places[index][axis] - at);
    });
    handle.addEventListener("pointermove", (event) => grip && moveTo(pointAt(event), grip));
    handle.addEventListener("lostpointercapture", () => {
      grip = undefined;
    });
    handle.addEventListener("keydown", (event) => {
      const stride = KEY_STEP * this.canvas.width * (event.shiftKey ? 10 : 1);
      const offset = ARROWS[event.key]?.map((sign) => sign * stride);
      if (!offset) return;
      event.preventDefault();
      moveTo(this.#places[index], offset);
    });
    return handle;
  }
}
