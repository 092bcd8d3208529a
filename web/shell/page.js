// Shows a frame, and looks after what HTML alone cannot say: focus, dialogs and announcements.

import { showClock } from "./clock.js";
import { frameBoard } from "./gestures.js";
import { morph } from "./morph.js";

/** @import { Frame } from "./protocol.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** Where the focus goes back to when a dialog closes. */
let beforeDialog = /** @type {Element | null} */ (null);

/** @param {Frame} frame */
export function showFrame(frame) {
  if (document.title !== frame.title) document.title = frame.title;
  if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
  showTheme(frame.theme);
  if (frame.html !== null) redraw(frame.html);
  showClock(frame.clock);
}

/** @param {string} theme */
export function showTheme(theme) {
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  colourBrowser();
}

function colourBrowser() {
  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", colourBrowser);

/** @param {string} html */
function redraw(html) {
  const focused = document.activeElement;
  const wasInDialog = focused?.closest("dialog");
  morph(root, html);
  frameBoard();

  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) {
    if (!wasInDialog) beforeDialog = focused;
    dialog.showModal();
  } else if (focused && !focused.isConnected) {
    const selected = root.querySelector('[role="gridcell"][tabindex="0"]');
    const opener = wasInDialog && beforeDialog?.isConnected ? beforeDialog : null;
    focus(opener ?? document.getElementById(focused.id) ?? selected ?? root.querySelector("h1"));
  } else if (focused?.matches('[role="gridcell"]:not([aria-selected])')) {
    focus(root.querySelector('[role="gridcell"][aria-selected]'));
  }
}

/** @param {Element | null} element */
export function focus(element) {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
}

export function startPage() {
  scrollTo(0, 0);
  // Tabs keep the focus, so that the next one is a key away.
  if (!document.activeElement?.closest(".tabs")) focus(root.querySelector("[autofocus]") ?? root.querySelector("h1"));
}

/** @param {string[]} texts */
export function announce(texts) {
  // New elements are read out even when the words are the same as before.
  announcer.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

/** @param {string} text */
export function showOffline(text) {
  /** @type {HTMLElement} */ (document.getElementById("offline")).textContent = text;
}
