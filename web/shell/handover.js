// Things that leave the app: files, books, the clipboard and the system's share sheet.

import { print } from "../host/index.js";

/** @import { Send } from "./protocol.js" */

const COPIED_SHOWN_MS = 2000;

/** @type {AbortController | undefined} */
let printing;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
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
    download("quadrille.pdf", await print(order, signal));
    send({ printed: null });
  } catch (error) {
    if (!signal.aborted)
      send({ printed: error instanceof Error && !(error instanceof TypeError) ? error.message : "" });
  }
}

export function watchSharing() {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copy], [data-share]") : null;
    if (!(button instanceof HTMLElement)) return;
    const { share: text, link: url } = button.dataset;
    if (url) navigator.share({ text, url }).catch(() => {});
    else copy(button);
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
