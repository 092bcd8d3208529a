// A tap on a letter in a proof's sentence, or on what it marks on the board, lights both.

const LIT = "data-shell-lit";

/** The page that the light was put on. */
let litPage = "";

addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  if (!(target instanceof Element) || !target.closest("#board, .note-text")) return;
  const letter = (target.closest("[data-mark]") ?? markAt(clientX, clientY))?.getAttribute("data-mark");
  for (const mark of document.querySelectorAll("[data-mark]")) {
    mark.toggleAttribute(LIT, mark.getAttribute("data-mark") === letter);
  }
  litPage = pageOnShow();
});

/** The light goes out when the page turns. */
export function afterFrame() {
  if (litPage !== pageOnShow()) for (const mark of document.querySelectorAll(`[${LIT}]`)) mark.removeAttribute(LIT);
}

function pageOnShow() {
  return document.querySelector("#sentence")?.textContent ?? "";
}

/**
 * The grid of cells lies over the picture and takes the tap, so this finds the smallest marked shape under it.
 * @param {number} x
 * @param {number} y
 */
function markAt(x, y) {
  const shapes = [...document.querySelectorAll("#picture [data-mark] > :is(rect, path)")]
    .map((shape) => ({ mark: shape.parentElement, box: shape.getBoundingClientRect() }))
    .filter(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  return shapes.sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height)[0]?.mark;
}
