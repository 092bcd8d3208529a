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
    onOpen(false);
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

/** @type {import("./index.js").Printer} */
export async function print(order, language, signal, onLine) {
  const headers = { "content-type": "application/json", "accept-language": language };
  const response = await fetch("print/live", { method: "POST", body: order, headers, signal });
  if (!response.ok || !response.body) throw new TypeError(`status ${response.status}`);
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  const book = [];
  let line = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    let rest = part.value;
    // A PDF starts with "%", and no line does.
    while (book.length === 0 && rest.length > 0 && (line !== "" || rest[0] !== "%".charCodeAt(0))) {
      const end = rest.indexOf("\n".charCodeAt(0)) + 1 || rest.length;
      line += decoder.decode(rest.subarray(0, end), { stream: true });
      rest = rest.subarray(end);
      if (!line.endsWith("\n")) continue;
      onLine(line.trimEnd());
      line = "";
    }
    if (rest.length > 0) book.push(rest);
  }
  if (book.length === 0) throw new TypeError("the printer sent no book");
  return new Blob(book, { type: "application/pdf" });
}
