// What the shell needs of its host: the native server, or WebAssembly on the static site.

import * as native from "./native.js";
import * as wasm from "./wasm.js";

/**
 * @typedef {object} Handlers
 * @property {() => void} onOpen A fresh core is there, and knows nothing yet.
 * @property {(frame: string) => void} onFrame
 * @property {() => void} onClose The core is out of reach. Until the next `onOpen`, what is sent is dropped.
 */

/**
 * One core, for as long as it lasts.
 * @typedef {object} Link
 * @property {(event: string) => void} send
 * @property {() => void} close Frees it; no handler is called afterwards.
 */

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;

/** `cargo xtask site` adds this tag; the embedded page has none. */
const siteRooms = document.querySelector('meta[name="quadrille-rooms"]')?.getAttribute("content");
const host = siteRooms === undefined ? native : wasm;

/**
 * Starts a core, and another whenever that one is lost.
 * @param {Handlers} handlers
 * @returns {{ send: (event: string) => void }}
 */
export function connect({ onOpen, onFrame, onClose }) {
  /** @type {Link | undefined} */
  let link;
  let openedAt = Number.POSITIVE_INFINITY;
  let delay = FIRST_RETRY_MS;

  function open() {
    link = host.open({
      onFrame,
      onOpen() {
        openedAt = performance.now();
        onOpen();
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
    });
  }

  open();
  return { send: (event) => link?.send(event) };
}

/**
 * Makes a PDF. Rejects with an `Error` whose message is the reason in the order's language; with a `TypeError` if the
 * printer cannot be reached; or with the signal's reason.
 * @param {string} order
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>}
 */
export async function print(order, signal) {
  return host.print(order, JSON.parse(order).language ?? "en", signal);
}

/** @returns {string | null} The WebSocket address of the rooms, ending in "/rooms/", if there is a room server. */
export function roomsUrl() {
  return siteRooms === "" ? null : native.socketUrl(siteRooms ?? "rooms/");
}
