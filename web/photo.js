// What reading a photo needs of the browser. It loads on demand, and the picture never goes to the core.
//
// The core's HTML has empty `data-photo` elements, which are drawn here: `board KIND ID` (the straightened photo),
// `crop KIND ID ROW COL` (one cell of it), `corners` (the picture with four handles) and `target` (pictures may be
// pasted). The core hears `photo-reading`, `photo-read ID JSON` and `photo-refused WHY`.

import { readPicture } from "./host/reader.js";
import { CornerPicker } from "./photo/corners.js";
import { decode, formatOf, LARGEST_FILE } from "./photo/decode.js";
import { keep, recall } from "./photo/keep.js";
import { straighten } from "./photo/straighten.js";

/** @import { Send } from "./shell/protocol.js" */

/** @type {{ canvas: HTMLCanvasElement, picker: CornerPicker } | undefined} The latest picture. */
let picture;
/** Counts the attempts, so that a later one wins. */
let attempts = 0;
let isStarted = false;

/**
 * Call after every frame that has a `data-photo` element.
 * @param {Send} send
 */
export function showPhotos(send) {
  if (!isStarted) start(send);
  for (const element of document.querySelectorAll("[data-photo]")) {
    const wanted = element.getAttribute("data-photo") ?? "";
    if (wanted === "corners") fill(element, picture?.picker.element(element));
    else if (wanted !== "target" && element.getAttribute("data-shell-drawn") !== wanted) draw(element, wanted);
  }
}

/**
 * Reads the file if it is a picture, and refuses it if it is neither that nor text.
 * @param {File} file
 * @param {Send} send
 * @returns {Promise<boolean>} False for text, which is the caller's to send.
 */
export async function takePicture(file, send) {
  const format = await formatOf(file);
  if (format === "text") return false;
  const attempt = ++attempts;
  const refuse = (/** @type {string} */ why) => attempt === attempts && send({ input: ["photo-refused", why] });
  if (format === "pdf" || format === "unknown") refuse(format);
  else if (file.size > LARGEST_FILE) refuse("large");
  else {
    send({ input: ["photo-reading", ""] });
    const canvas = await decode(file);
    if (!canvas) refuse(format === "heic" ? "heic" : "damaged");
    else if (attempt === attempts) {
      picture = { canvas, picker: new CornerPicker(canvas) };
      await read(picture, undefined, send);
    }
  }
  return true;
}

/** @param {Send} send */
function start(send) {
  isStarted = true;
  const href = new URL("style/photo.css", import.meta.url).href;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

  addEventListener("paste", (event) => {
    // Cells copied from a spreadsheet come with a picture of themselves.
    const hasText =
      event.target instanceof HTMLTextAreaElement && /\n|\t/.test(event.clipboardData?.getData("text") ?? "");
    const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => /^image\/|\/pdf$/.test(type));
    if (!file || hasText || !document.querySelector('[data-photo="target"]')) return;
    event.preventDefault();
    takePicture(file, send);
  });

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-photo-again]") : null;
    if (!button || !picture) return;
    send({ input: ["photo-reading", ""] });
    read(
      picture,
      button.getAttribute("data-photo-again") === "corners" ? picture.picker.corners.flat() : undefined,
      send,
    );
  });
}

/**
 * @param {NonNullable<typeof picture>} picture
 * @param {number[] | undefined} corners
 * @param {Send} send
 */
async function read({ canvas, picker }, corners, send) {
  const attempt = ++attempts;
  const answer = await readPicture(canvas, corners).catch(() => undefined);
  if (attempt !== attempts) return;
  if (answer === undefined) return send({ input: ["photo-refused", "unreachable"] });
  const { mesh, ...reading } = JSON.parse(answer);
  const [id] = crypto.getRandomValues(new Uint32Array(1));
  if (reading.puzzle) {
    const { kind, size, cells, rows = size ?? cells.length, cols = size ?? cells[0].length } = reading.puzzle;
    keep(kind, { id, rows, cols, canvas: straighten(canvas, mesh, rows, cols) });
    picker.corners = [0, cols, mesh.length - 1, mesh.length - 1 - cols].map((index) => mesh[index]);
  }
  send({ input: ["photo-read", `${id} ${JSON.stringify(reading)}`] });
}

/**
 * @param {Element} element
 * @param {string} wanted
 */
async function draw(element, wanted) {
  element.setAttribute("data-shell-drawn", wanted);
  const [part, kind, id, row, col] = wanted.split(" ");
  const photo = await recall(kind, Number(id));
  if (element.getAttribute("data-shell-drawn") !== wanted) return;
  if (!photo) return fill(element, undefined);
  // The straightened photo has a margin of half a cell, which a crop needs to show the cell's surroundings.
  const pitch = photo.canvas.width / (photo.cols + 1);
  const [left, top, cols, rows] =
    part === "crop" ? [Number(col), Number(row), 2, 2] : [0.5, 0.5, photo.cols, photo.rows];
  const canvas = Object.assign(document.createElement("canvas"), { width: cols * pitch, height: rows * pitch });
  canvas.getContext("2d")?.drawImage(photo.canvas, -left * pitch, -top * pitch);
  fill(element, canvas);
}

/**
 * @param {Element} element
 * @param {Element | undefined} content None if the picture is gone, as it is in another tab.
 */
function fill(element, content) {
  element.toggleAttribute("data-shell-missing", !content);
  if (element.firstChild !== (content ?? null)) element.replaceChildren(...(content ? [content] : []));
}
