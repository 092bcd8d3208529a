// Reads one picture in WebAssembly. Ending the worker then frees its memory.

import init, { readPicture } from "./wasm/reader.js";

/** @param {MessageEvent<{ pixels: ImageData, corners: number[] }>} message */
self.onmessage = async ({ data: { pixels, corners } }) => {
  try {
    await init({ module_or_path: new URL("wasm/reader.wasm", import.meta.url) });
    postMessage(
      readPicture(pixels.width, pixels.height, new Uint8Array(pixels.data.buffer), new Float32Array(corners)),
    );
  } catch {
    postMessage(null);
  }
};
