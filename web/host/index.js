// What the shell needs of its host: the native server, or WebAssembly on the static site.

import * as native from "./native.js";
import * as wasm from "./wasm.js";

/**
 * A part of the app that is not here yet. `isAwaited`: something that the player did waits for it.
 * @typedef {{ isAwaited: boolean, hasFailed: boolean, share: number }} Download
 */

/**
 * @typedef {object} Handlers
 * @property {(isStarter: boolean) => void} onOpen A fresh core is there, and knows nothing yet.
 * @property {(download: Download) => void} onDownload
 * @property {(frame: string) => void} onFrame
 * @property {() => void} onClose The core is out of reach. Until the next `onOpen`, what is sent is dropped.
 */

/**
 * One core, for as long as it lasts.
 * @typedef {object} Link
 * @property {(event: string) => void} send
 * @property {(language: string) => void} [speak] Fetches this language's wording, if the core lacks it.
 * @property {() => void} close Frees it; no handler is called afterwards.
 */

/**
 * Makes a PDF, and meanwhile passes on lines of news: a word, a space and the rest.
 * @typedef {(order: string, language: string, signal: AbortSignal, onLine: (line: string) => void) => Promise<Blob>} Printer
 */

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;

/** `cargo xtask site` adds this tag; the embedded page has none. */
const siteRooms = document.querySelector('meta[name="quadrille-rooms"]')?.getAttribute("content");
export const isStaticSite = siteRooms !== undefined;
const host = isStaticSite ? wasm : native;

/**
 * Starts a core, and another whenever that one is lost.
 * @param {Handlers} handlers
 * @param {string} language The one that the core is expected to choose.
 * @returns {{ send: (event: string) => void, speak: (language: string) => void }}
 */
export function connect({ onOpen, onFrame, onClose, onDownload }, language) {
  /** @type {Link | undefined} */
  let link;
  let openedAt = Number.POSITIVE_INFINITY;
  let delay = FIRST_RETRY_MS;

  function open() {
    /** @type {Handlers} */
    const handlers = {
      onFrame,
      onDownload,
      onOpen(isStarter) {
        openedAt = performance.now();
        onOpen(isStarter);
      },
      onClose() {
        link?.close();
        link = undefined;
        // A core that fails as soon as it starts must not be restarted at full speed.
        const lasted = performance.now() - openedAt > LONGEST_RETRY_MS;
        delay = lasted ? FIRST_RETRY_MS : Math.min(2 * delay, LONGEST_RETRY_MS);
        openedAt = Number.POSITIVE_INFINITY;
        setTimeout(open, delay);
        onClose();
      },
    };
    link = host.open(handlers, language);
  }

  open();
  return {
    send: (event) => link?.send(event),
    speak(wanted) {
      language = wanted;
      link?.speak?.(wanted);
    },
  };
}

/**
 * Makes a PDF. Rejects with an `Error` whose message is the reason in the order's language; with a `TypeError` if the
 * printer cannot be reached; or with the signal's reason.
 * @param {string} order
 * @param {AbortSignal} signal
 * @param {(name: string, value: string) => void} [onNews] Hears of progress and warnings.
 * @returns {Promise<Blob>}
 */
export function print(order, signal, onNews) {
  const refusal = new AbortController();
  signal.addEventListener("abort", () => refusal.abort(signal.reason));
  return host
    .print(order, JSON.parse(order).language ?? "en", refusal.signal, (line) => {
      const [name, ...words] = line.split(" ");
      if (name === "refused") refusal.abort(new Error(words.join(" ")));
      else onNews?.(name, words.join(" "));
    })
    .catch((error) => Promise.reject(refusal.signal.reason ?? error));
}

/** @returns {string | null} The WebSocket address of the rooms, ending in "/rooms/", if there is a room server. */
export function roomsUrl() {
  // The server adds this tag while another server has the rooms of its data folder.
  const hasNone = siteRooms === "" || document.querySelector('meta[name="quadrille-no-rooms"]');
  return hasNone ? null : native.socketUrl(siteRooms ?? "rooms/");
}
