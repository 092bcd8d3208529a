// Makes one PDF, and answers with it or with the reason why not.

import { fulfil, initSync } from "./wasm/print.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, order: string, language: string }>} message */
self.onmessage = ({ data: { module, order, language } }) => {
  initSync({ module });
  try {
    postMessage(new Blob([fulfil(order, language)], { type: "application/pdf" }));
  } catch (reason) {
    if (typeof reason !== "string") throw reason;
    postMessage(reason);
  }
};
