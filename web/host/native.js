// The core runs in the server that sent this page.

/** Every event gets a frame, so this much silence means that the network has dropped the socket without a word. */
const PATIENCE_MS = 15_000;

/** @type {string | undefined} The version of the files that this page came with. */
let version;

/** @param {string} address Relative to the page. */
export function socketUrl(address) {
  return new URL(address, location.href).href.replace(/^http/, "ws");
}

/**
 * @param {import("./index.js").Handlers} handlers
 * @returns {import("./index.js").Link}
 */
export function open({ onOpen, onFrame, onClose }) {
  const socket = new WebSocket(socketUrl("session"));
  let greeted = false;
  /** @type {number | undefined} */
  let watchdog;

  function expectAnswer() {
    const unsent = socket.bufferedAmount;
    watchdog ??= setTimeout(() => {
      watchdog = undefined;
      if (socket.bufferedAmount > 0 && socket.bufferedAmount < unsent) expectAnswer();
      else onClose();
    }, PATIENCE_MS);
  }

  socket.onclose = onClose;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = undefined;
    if (greeted) return onFrame(data);
    version ??= data;
    // The server has been upgraded, and this page would not fit its core. The game is in the save.
    if (data !== version) return location.reload();
    greeted = true;
    onOpen();
  };
  expectAnswer();

  return {
    send(event) {
      if (!greeted || socket.readyState !== WebSocket.OPEN) return;
      socket.send(event);
      expectAnswer();
    },
    close() {
      clearTimeout(watchdog);
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

/**
 * @param {string} order
 * @param {string} language
 * @param {AbortSignal} [signal]
 */
export async function print(order, language, signal) {
  const headers = { "content-type": "application/json", "accept-language": language };
  const response = await fetch("print", { method: "POST", body: order, headers, signal });
  if (response.ok) return response.blob();
  throw response.status === 422 ? new Error(await response.text()) : new TypeError(`status ${response.status}`);
}
