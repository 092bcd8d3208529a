// Reads pictures and draws PDFs: in the server that runs the core, or on the static site in a worker of its own.

import { isStaticSite } from "./index.js";

const JPEG_QUALITY = 0.95;
/** Reading takes a second or two, and the reader is a small download. */
const PATIENCE_MS = 60_000;
/** For drawing pages, once the renderer has arrived. The server has the same limit. */
const DRAWING_MS = 20_000;
const TOO_SLOW = '{"error":"slow"}\n';

/**
 * Rejects if the reader is out of reach.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} corners Nothing, or x and y of the grid's four corners, clockwise.
 * @param {boolean} isDocument Whether it is a page of a PDF.
 * @returns {Promise<string>} The JSON of `scan::read_for_app`.
 */
export async function readPicture(canvas, corners, isDocument) {
  if (isStaticSite) {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return (
      await inWorker({ pixels, corners, isDocument }, pixels ? [/** @type {ArrayBuffer} */ (pixels.data.buffer)] : [])
    ).text();
  }
  const body = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  return (await inServer(`scan?corners=${corners.join(",")}&document=${isDocument}`, body)).text();
}

/**
 * The two parts of the answer of `scan::draw_for_app`. Rejects if the renderer is out of reach.
 * @param {File} pdf
 * @param {number} first
 * @param {number} count
 * @param {number} side
 * @returns {Promise<{ pages: number[], error: unknown, png: Blob }>}
 */
export async function drawPages(pdf, first, count, side) {
  const answer = await (isStaticSite
    ? inWorker({ pdf, first, count, side }, [])
    : inServer(`scan/pages?first=${first}&count=${count}&side=${side}`, pdf));
  const end = new Uint8Array(await answer.arrayBuffer()).indexOf(10);
  return { ...JSON.parse(await answer.slice(0, end).text()), png: answer.slice(end + 1) };
}

/**
 * @param {string} route
 * @param {Blob} body
 */
async function inServer(route, body) {
  const response = await fetch(route, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new TypeError(`status ${response.status}`);
  return response.blob();
}

/**
 * @param {object} request
 * @param {Transferable[]} transfer
 * @returns {Promise<Blob>}
 */
function inWorker(request, transfer) {
  const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new TypeError("the reader did not answer"));
    // The renderer is a larger download.
    const waiting = setTimeout(fail, ("pdf" in request ? 3 : 1) * PATIENCE_MS);
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      clearTimeout(waiting);
      if (data === "drawing") setTimeout(resolve, DRAWING_MS, new Blob([TOO_SLOW]));
      else if (data) resolve(data);
      else fail();
    };
    worker.postMessage(request, transfer);
  }).finally(() => worker.terminate());
}
