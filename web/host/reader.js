// Reads the puzzle in a picture: in the server that runs the core, or on the static site in a worker of its own.

import { isStaticSite } from "./index.js";

const JPEG_QUALITY = 0.95;
/** Reading takes a second or two, and the reader is a small download. */
const PATIENCE_MS = 60_000;

/**
 * Rejects if the reader is out of reach.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} [corners] x and y of the grid's four corners, clockwise.
 * @returns {Promise<string>} The JSON of `scan::read_for_app`.
 */
export function readPicture(canvas, corners) {
  return (isStaticSite ? readHere : readInServer)(canvas, corners ?? [], AbortSignal.timeout(PATIENCE_MS));
}

/** @typedef {(canvas: HTMLCanvasElement, corners: number[], signal: AbortSignal) => Promise<string>} Reader */

/** @type {Reader} */
async function readInServer(canvas, corners, signal) {
  const body = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  const response = await fetch(`scan?corners=${corners.join(",")}`, { method: "POST", body, signal });
  if (!response.ok) throw new TypeError(`status ${response.status}`);
  return response.text();
}

/** @type {Reader} */
function readHere(canvas, corners, signal) {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
  if (!pixels) return Promise.reject(new TypeError("the picture has no pixels"));
  const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new TypeError("the reader failed")));
    worker.onerror = signal.onabort = () => reject(new TypeError("the reader did not answer"));
    worker.postMessage({ pixels, corners }, [pixels.data.buffer]);
  }).finally(() => worker.terminate());
}
