// What reading a photo or a PDF needs of the browser. It loads on demand, and the picture never goes to the core.
//
// The core's HTML has empty `data-photo` elements, which are drawn here: `board KIND ID` (the straightened photo),
// `crop KIND ID ROW COL` (one cell of it), `corners` (the picture with four handles), `puzzles` and `pages` (those to
// choose from), `source` (a link to a draft's picture) and `target` (pictures may be pasted). The core hears `photo-reading`, `photo-read ID JSON`,
// `photo-choose WHAT`, `photo-failed JSON` and `photo-refused WHY`.

import { readPicture } from "./host/reader.js";
import { Booklet } from "./photo/booklet.js";
import { puzzleChooser } from "./photo/chooser.js";
import { CornerPicker } from "./photo/corners.js";
import { decode, formatOf, LARGEST_FILE } from "./photo/decode.js";
import { keep, recall } from "./photo/keep.js";
import { outlineOf, straighten } from "./photo/straighten.js";

/** @import { Send } from "./shell/protocol.js" */
/** @import { Found } from "./photo/chooser.js" */

/**
 * @typedef {object} Picture
 * @property {CornerPicker} picker It has the canvas.
 * @property {boolean} isDocument Whether it is a page of a PDF.
 * @property {Found[]} puzzles
 * @property {Element} [chooser]
 */

/** @type {Picture | undefined} The latest, or the one whose corners the player has asked to mark. */
let picture;
/** @type {Booklet | undefined} The latest PDF. */
let booklet;
/** @type {Map<string, { id: number, picture: Picture, corners: number[][] }>} Where each kind's draft was read. */
const sources = new Map();
/** Counts the attempts, so that a later one wins. */
let attempts = 0;
/** @type {(() => void) | undefined} Repeats the latest attempt. */
let retry;
/** @type {Send} */
let send;

/**
 * Call after every frame that has a `data-photo` element.
 * @param {Send} sender
 */
export function showPhotos(sender) {
  start(sender);
  for (const element of document.querySelectorAll("[data-photo]")) {
    const wanted = element.getAttribute("data-photo") ?? "";
    if (wanted === "corners") fill(element, picture?.picker.element(element));
    else if (wanted === "pages") fill(element, booklet?.element(element, readPage));
    else if (wanted === "puzzles") fill(element, chooser(element));
    else if (wanted.includes(" ") && element.getAttribute("data-shell-drawn") !== wanted) draw(element, wanted);
  }
}

/**
 * Reads the file if it is a picture or a PDF, and refuses it if it is none of those nor text.
 * @param {File} file
 * @param {Send} sender
 * @returns {Promise<boolean>} False for text, which is the caller's to send.
 */
export async function takePicture(file, sender) {
  start(sender);
  const format = await formatOf(file);
  if (format === "text") return false;
  await attempt(async () => {
    if (format === "unknown") return refusal(format);
    if (file.size > LARGEST_FILE) return refusal("large");
    if (format === "pdf") return open(file);
    const canvas = await decode(file);
    return canvas ? read(pictureOf(canvas, false)) : refusal(format === "heic" ? "heic" : "damaged");
  });
  return true;
}

/** @param {Send} sender */
function start(sender) {
  const isStarted = Boolean(send);
  send = sender;
  if (isStarted) return;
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
    const pressed = (/** @type {string} */ name) =>
      target instanceof Element ? target.closest(`[${name}]`)?.getAttribute(name) : undefined;
    const [again, source, marked] = [pressed("data-photo-again"), pressed("data-photo-source"), picture];
    if (again === "") retry?.();
    else if (again && marked) attempt(() => read(marked, marked.picker.corners.flat()));
    else if (source) {
      const [kind, id] = source.split(" ");
      const kept = sources.get(kind);
      picture = kept?.id === Number(id) ? kept.picture : undefined;
      if (picture && kept) picture.picker.corners = kept.corners;
    }
  });
}

/** @typedef {() => void} Ending What comes of an attempt, unless a later one has begun. */

/** @param {() => Promise<Ending>} work It rejects if the reader is out of reach. */
async function attempt(work) {
  const number = ++attempts;
  retry = () => attempt(work);
  send({ input: ["photo-reading", ""] });
  const end = await work().catch(() => refusal("unreachable"));
  if (number === attempts) end();
}

/** @type {(why: string) => Ending} */
const refusal = (why) => () => send({ input: ["photo-refused", why] });

/** @type {(error: unknown) => Ending} The renderer's own error, or its host's word for why it gave none. */
const failure = (error) =>
  typeof error === "string" ? refusal(error) : () => send({ input: ["photo-failed", JSON.stringify(error)] });

/** @type {(canvas: HTMLCanvasElement, isDocument: boolean) => Picture} */
const pictureOf = (canvas, isDocument) => ({ picker: new CornerPicker(canvas), isDocument, puzzles: [] });

/**
 * @param {File} file
 * @returns {Promise<Ending>}
 */
async function open(file) {
  const opened = new Booklet(file);
  const error = await opened.showMore();
  if (error) return failure(error);
  if (opened.pages.length === 1) return page(opened, 0);
  return () => {
    booklet = opened;
    send({ input: ["photo-choose", "pages"] });
  };
}

/** @param {number} index */
function readPage(index) {
  const opened = booklet;
  if (opened) attempt(() => page(opened, index));
}

/**
 * @param {Booklet} opened
 * @param {number} index
 * @returns {Promise<Ending>}
 */
async function page(opened, index) {
  const { canvas, error } = await opened.page(index);
  return canvas ? read(pictureOf(canvas, true)) : failure(error);
}

/**
 * @param {Picture} source
 * @param {number[]} [corners]
 * @returns {Promise<Ending>}
 */
async function read(source, corners) {
  const { puzzles, error } = JSON.parse(await readPicture(source.picker.canvas, corners ?? [], source.isDocument));
  return () => {
    picture = source;
    if (error) return send({ input: ["photo-read", `0 ${JSON.stringify({ error })}`] });
    if (puzzles.length === 1) return take(source, puzzles[0]);
    Object.assign(source, { puzzles, chooser: undefined });
    send({ input: ["photo-choose", "puzzles"] });
  };
}

/**
 * @param {Picture} source
 * @param {Found} found
 */
function take(source, { mesh, ...reading }) {
  const [id] = crypto.getRandomValues(new Uint32Array(1));
  const [{ kind }, rows, cols] = [reading.puzzle, mesh.length - 1, mesh[0].length - 1];
  keep(kind, { id, rows, cols, canvas: straighten(source.picker.canvas, mesh) });
  sources.set(kind, { id, picture: source, corners: outlineOf(mesh) });
  send({ input: ["photo-read", `${id} ${JSON.stringify(reading)}`] });
}

/** @param {Element} holder */
function chooser(holder) {
  const source = picture;
  if (!source?.puzzles.length) return undefined;
  source.chooser ??= puzzleChooser(source.picker.canvas, source.puzzles, holder, (found) => take(source, found));
  return source.chooser;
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
