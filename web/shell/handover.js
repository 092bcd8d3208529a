// Things that leave the app: files, books, the clipboard and the system's share sheet.

import { print } from "../host/index.js";

/** @import { Send } from "./protocol.js" */

const COPIED_SHOWN_MS = 2000;

/** @type {AbortController | undefined} */
let printing;
/** @type {File | undefined} The file that waits for a tap to open the share sheet. */
let waiting;

/**
 * Gives the player a file, and tells the core what came of it.
 * @param {File} file
 * @param {Send} send
 */
export async function handOver(file, send) {
  // An app on an iPhone's Home Screen is not sure to save a download, so there the way is the share sheet.
  // One in a Mac's Dock is `standalone` too, but it has no touch screen, and its share sheet cannot save a file.
  const isOnHomeScreen = navigator.standalone === true && navigator.maxTouchPoints > 0;
  const files = [file];
  if (!isOnHomeScreen || !navigator.canShare?.({ files })) {
    download(file);
    return send({ handed: "downloaded" });
  }
  const isSecondTry = file === waiting;
  waiting = undefined;
  try {
    await navigator.share({ files });
    send({ handed: "shared" });
  } catch (error) {
    const why = error instanceof DOMException && error.name;
    // The sheet opens only during a tap, and making the file may have outlasted that.
    if (why === "NotAllowedError" && !isSecondTry) waiting = file;
    send({ handed: waiting ? "waiting" : why === "AbortError" ? "cancelled" : "failed" });
  }
}

/** @param {File} file */
function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Answers with null, the reason why not, or "" if the printer is out of reach.
 * @param {string | null} order With none, it only cancels.
 * @param {Send} send
 */
export async function printBook(order, send) {
  printing?.abort();
  if (order === null) return;
  printing = new AbortController();
  const { signal } = printing;
  try {
    const book = await print(order, signal, (name, value) => send({ input: [name, value] }));
    send({ printed: null });
    handOver(new File([book], JSON.parse(order).fileName ?? "quadrille.pdf", { type: "application/pdf" }), send);
  } catch (error) {
    if (!signal.aborted)
      send({ printed: error instanceof Error && !(error instanceof TypeError) ? error.message : "" });
  }
}

/** @param {Send} send */
export function watchSharing(send) {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copy], [data-share], [data-hand-over]") : null;
    if (!(button instanceof HTMLElement)) return;
    const { share: text, link: url } = button.dataset;
    if (url) navigator.share({ text, url }).catch(() => {});
    else if (button.dataset.copy) copy(button);
    else if (waiting) handOver(waiting, send);
  });
}

/** @param {HTMLElement} button */
async function copy(button) {
  const field = document.getElementById(button.dataset.copy ?? "");
  const label = button.querySelector("span");
  if (!(field instanceof HTMLInputElement) || !label) return;
  field.select();
  // Plain HTTP has no clipboard API. If the old way fails too, the link is at least selected.
  const written = navigator.clipboard?.writeText(field.value) ?? Promise.reject();
  const copied = await written.then(
    () => true,
    () => document.execCommand("copy"),
  );
  if (!copied || label.textContent === button.dataset.copied) return;
  const before = label.textContent;
  label.textContent = button.dataset.copied ?? "";
  setTimeout(() => {
    label.textContent = before;
  }, COPIED_SHOWN_MS);
}
