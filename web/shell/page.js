// Shows a frame, and looks after what HTML alone cannot say: focus and dialogs.

import { showClock } from "./clock.js";
import { frameBoard } from "./gestures.js";
import { guardControls } from "./guard.js";
import { isRevisited } from "./history.js";
import { morph } from "./morph.js";
import { phrase } from "./phrases.js";
import { placeOf, savePlaces } from "./places.js";
import { announce, forgetAnnouncement, readAll, readOut, relayStatuses } from "./speech.js";

/** @import { Place } from "./places.js" */
/** @import { Frame } from "./protocol.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const downloadNotice = /** @type {HTMLElement} */ (document.getElementById("download"));
const downloadBar = Object.assign(document.createElement("progress"), { ariaHidden: "true" });
const wantsContrast = matchMedia("(prefers-contrast: more)");

/** Where the focus goes back to when a dialog closes. */
let beforeDialog = /** @type {Element | null} */ (null);

/** What had the focus when the last frame came. */
let beforeFrame = /** @type {Element | null} */ (null);

/** @type {Place | undefined} That of the screen on show. */
let place;

/** @param {Frame} frame */
export function showFrame(frame) {
  beforeFrame = document.activeElement;
  if (document.title !== frame.title) document.title = frame.title;
  if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
  showLook(frame);
  document.documentElement.toggleAttribute("data-left-handed", frame.leftHanded);
  const left = place;
  place = placeOf(frame.route);
  place.resume = frame.resume;
  if (left && left !== place) left.scroll = scrollY;
  if (frame.html !== null) redraw(frame.html, frame.route, place);
  if (!left) {
    scrollTo(0, place.scroll ?? 0);
    // A screen reader has looked at the page while it was still empty.
    announce([frame.title]);
    readOut("open");
  }
  showClock(frame.clock);
  relayStatuses();
}

/** Call when the page may be about to go. */
export function keepPlace() {
  if (place) place.scroll = scrollY;
  savePlaces();
}

/** @param {{ theme?: string, highContrast?: boolean }} look */
export function showLook({ theme = "system", highContrast = false }) {
  const page = document.documentElement;
  const isHigh = highContrast || wantsContrast.matches;
  if (page.dataset.theme === theme && page.hasAttribute("data-contrast") === isHigh) return;
  page.dataset.theme = theme;
  page.toggleAttribute("data-contrast", isHigh);
  colourBrowser();
}

function colourBrowser() {
  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", colourBrowser);

/**
 * @param {string} html
 * @param {string} route
 * @param {Place} place
 */
function redraw(html, route, place) {
  const focused = document.activeElement;
  const wasInDialog = focused?.closest("dialog");
  morph(root, html);
  guardControls(root, route);
  frameBoard(place);

  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) {
    if (!wasInDialog) beforeDialog = focused;
    dialog.showModal();
    // Orca says nothing of a dialog that has hidden the old focus from it.
    readAll(dialog.querySelectorAll("h2, p, ol"));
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

/** @param {Element | null} element */
export function reveal(element) {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  const isTall = element !== null && element.clientHeight > innerHeight;
  element?.scrollIntoView({ block: isTall ? "start" : "nearest", behavior });
}

export function startPage() {
  scrollTo(0, (isRevisited() && place?.scroll) || 0);
  forgetAnnouncement();
  const start = root.querySelector("[autofocus]") ?? root.querySelector("h1");
  // The heading of the page before may have become this one's, and then no focus moves to be heard.
  if (start && start === beforeFrame) announce([start.textContent ?? ""]);
  // Tabs keep the focus, so that the next one is a key away.
  if (!document.activeElement?.closest(".tabs")) focus(start);
  readOut("open");
}

/** @param {string} text */
export function showOffline(text) {
  /** @type {HTMLElement} */ (document.getElementById("offline")).textContent = text;
  document.documentElement.toggleAttribute("data-offline", text !== "");
  relayStatuses();
}

/**
 * Says that a part of the app is on its way, if the player is waiting for it.
 * @param {import("../host/index.js").Download} download
 * @param {string} language
 */
export function showDownload({ isAwaited, hasFailed, share }, language) {
  const isShown = isAwaited || root.querySelector("[data-awaits]") !== null;
  const text = isShown ? phrase(language, hasFailed ? "downloadFailed" : "downloading") : "";
  if (downloadNotice.textContent !== text) {
    downloadNotice.textContent = text;
    if (isShown && !hasFailed) downloadNotice.append(downloadBar);
  }
  if (isShown) downloadBar.value = share;
  relayStatuses();
}
