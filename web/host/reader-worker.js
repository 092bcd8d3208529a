// Reads one picture, or draws some pages of a PDF, in WebAssembly. Ending the worker then frees its memory.

import initPages, { drawPages } from "./wasm/pages.js";
import initReader, { readPicture } from "./wasm/reader.js";

const DAMAGED = '{"error":"pdf"}\n';

/** @param {{ pixels: ImageData, corners: number[], isDocument: boolean }} request */
async function read({ pixels: { width, height, data }, corners, isDocument }) {
  await initReader({ module_or_path: new URL("wasm/reader.wasm", import.meta.url) });
  return readPicture(width, height, new Uint8Array(data.buffer), new Float32Array(corners), isDocument);
}

/** @param {{ pdf: File, first: number, count: number, side: number }} request */
async function draw({ pdf, first, count, side }) {
  await initPages({ module_or_path: new URL("wasm/pages.wasm", import.meta.url) });
  postMessage("drawing");
  try {
    return drawPages(new Uint8Array(await pdf.arrayBuffer()), first, count, side);
  } catch {
    return DAMAGED;
  }
}

self.onmessage = ({ data }) =>
  ("pdf" in data ? draw(data) : read(data)).then(
    (answer) => postMessage(new Blob([answer])),
    () => postMessage(null),
  );
