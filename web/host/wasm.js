// The core runs on this device: events in one worker, and jobs in another, which is ended to cancel one.

import { keepOffline } from "./offline.js";

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * Fetches and compiles a module once, however many workers run it. A failure is tried again next time.
 * @param {"core" | "print"} name
 */
function compiled(name) {
  const module = modules.get(name) ?? compile(new URL(`wasm/${name}.wasm`, import.meta.url));
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

/** @param {URL} url */
async function compile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(`status ${response.status} for ${url}`);
  // Streaming needs the media type, which not every file host knows.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {"core" | "print"} name
 * @param {(data: any) => void} onMessage
 * @param {() => void} onError
 */
function startWorker(name, onMessage, onError) {
  const worker = new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = onError;
  return worker;
}

/** @param {Worker} worker */
function endWorker(worker) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}

/**
 * @param {import("./index.js").Handlers} handlers
 * @returns {import("./index.js").Link}
 */
export function open({ onOpen, onFrame, onClose }) {
  /** @type {WebAssembly.Module | undefined} */
  let module;
  let busy = false;
  let closed = false;
  const core = startWorker("core", onReply, onClose);
  let helper = startWorker("core", onResult, onClose);

  /** @param {import("./core-worker.js").Reply} reply */
  function onReply({ frame, job, ticket }) {
    if (job !== undefined && busy) {
      endWorker(helper);
      helper = startWorker("core", onResult, onClose);
      helper.postMessage({ module });
      busy = false;
    }
    if (job) {
      helper.postMessage({ job, ticket });
      busy = true;
    }
    onFrame(frame);
  }

  /** @param {import("./core-worker.js").Request} result */
  function onResult(result) {
    busy = false;
    core.postMessage(result);
  }

  compiled("core").then(
    (ready) => {
      if (closed) return;
      module = ready;
      core.postMessage({ module });
      helper.postMessage({ module });
      onOpen();
      keepOffline();
    },
    () => closed || onClose(),
  );

  return {
    send(event) {
      if (module) core.postMessage({ event });
    },
    close() {
      closed = true;
      endWorker(core);
      endWorker(helper);
    },
  };
}

/**
 * @param {string} order
 * @param {string} language
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>}
 */
export async function print(order, language, signal) {
  const module = await compiled("print");
  signal?.throwIfAborted();
  /** @type {Worker} */
  let worker;
  return new Promise((resolve, reject) => {
    worker = startWorker(
      "print",
      (answer) => (answer instanceof Blob ? resolve(answer) : reject(new Error(answer))),
      () => reject(new TypeError("the printer failed")),
    );
    worker.postMessage({ module, order, language });
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
  }).finally(() => endWorker(worker));
}
