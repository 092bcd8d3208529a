// The two gestures that cannot wait for the core: a call, and a drag along a row.

/** Others see the drag at this pace, which is well within what a room allows. */
const POINT_EVERY_MS = 120;

/** Set when a press has done its work, so that its click does not land on whatever has taken the button's place. */
let isClickSpent = false;

/**
 * A call counts when the finger lands, and several fingers may land at once.
 * @param {(act: string, message: string) => void} call
 */
export function watchCalls(call) {
  addEventListener("pointerdown", ({ target, button }) => {
    const pressed = button === 0 && target instanceof Element ? target.closest("[data-call]") : null;
    isClickSpent = pressed !== null;
    if (pressed) call(pressed.getAttribute("data-act") ?? "", pressed.getAttribute("data-call") ?? "");
  });
  const swallow = (/** @type {MouseEvent} */ click) => {
    if (isClickSpent && click.detail > 0) click.preventDefault();
    isClickSpent = false;
  };
  addEventListener("click", swallow, true);
}

/**
 * @param {(act: string) => void} act
 * @returns {() => void} To be called after every frame.
 */
export function watchDrags(act) {
  /** @type {{ pointer: number, from: number[], to: number[], hasMoved: boolean } | undefined} */
  let drag;
  let pointing = 0;

  const report = (/** @type {string} */ verb) => drag && act([verb, ...drag.from, ...drag.to].join(" "));
  const draw = () => markRow(drag?.hasMoved ? tilesBetween(drag.from, drag.to) : []);

  addEventListener("pointerdown", (event) => {
    const isOnBoard = event.button === 0 && event.target instanceof Element && event.target.closest("#race-board");
    if (!isOnBoard || (drag && !event.isPrimary)) return;
    drag = { pointer: event.pointerId, from: cellAt(event), to: cellAt(event), hasMoved: false };
  });

  addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId || `${cellAt(event)}` === `${drag.to}`) return;
    Object.assign(drag, { to: cellAt(event), hasMoved: true });
    draw();
    pointing ||= setTimeout(() => {
      pointing = 0;
      report("point");
    }, POINT_EVERY_MS);
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(ending, ({ pointerId }) => {
      if (drag?.pointer !== pointerId) return;
      if (drag.hasMoved && ending === "pointerup") report("drag");
      isClickSpent = drag.hasMoved;
      clearTimeout(pointing);
      [drag, pointing] = [undefined, 0];
      draw();
    });
  }

  // Chrome takes a quick drag for a fling even where nothing scrolls, and then drops the tap that follows it.
  const keep = (/** @type {TouchEvent} */ touch) => drag?.hasMoved && touch.cancelable && touch.preventDefault();
  return () => {
    document.getElementById("race-board")?.addEventListener("touchmove", keep, { passive: false });
    if (drag) draw();
  };
}

/** @param {number[]} place */
function cell([row, col]) {
  return document.getElementById(`race-${row}-${col}`);
}

/**
 * The row and column nearest to the pointer, which may have left the board.
 * @param {PointerEvent} event
 */
function cellAt({ clientX, clientY }) {
  const starts = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((line) => cell([line, line])?.getBoundingClientRect() ?? []);
  return [starts.filter(({ top }) => top <= clientY).length, starts.filter(({ left }) => left <= clientX).length];
}

/**
 * As the core will read the drag: along the longer way, and up to any field in between.
 * @param {number[]} from
 * @param {number[]} to
 */
function tilesBetween(from, to) {
  const axis = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]) ? 1 : 0;
  const tiles = [];
  for (let step = 0; step <= Math.abs(to[axis] - from[axis]); step++) {
    const tile = cell(from.map((at, index) => (index === axis ? at + step * Math.sign(to[axis] - at) : at)));
    if (tile?.dataset.digit) tiles.push(tile);
    else if (tiles.length > 0) break;
  }
  return tiles;
}

/**
 * Marks the tiles, with the running total over the last.
 * @param {HTMLElement[]} tiles
 */
function markRow(tiles) {
  for (const tile of document.querySelectorAll("[data-shell-drag]")) tile.removeAttribute("data-shell-drag");
  const board = document.getElementById("race-board");
  if (!board?.dataset.sum) return;
  const total = tiles.reduce((sum, tile) => sum + Number(tile.dataset.digit), 0);
  for (const tile of tiles) tile.dataset.shellDrag = tile === tiles.at(-1) ? `${total}` : "";
  board.dataset.shellTotal = `${total}` === board.dataset.sum ? "right" : "wrong";
}
