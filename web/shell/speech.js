// What a screen reader is told besides the focus.

import { isAtStopover } from "./stopover.js";

/** A screen reader breaks off when the focus moves, so news waits until it has heard of that. */
const FOCUS_MS = 150;

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @type {string[]} */
let unsaid = [];
let said = "";
let timer = 0;
/** @type {string[] | undefined} What the live regions under the open dialog held when last looked at. */
let statuses;

/** @param {string[]} texts */
export function announce(texts) {
  if (texts.length > 0 && unsaid.length === 0) timer = setTimeout(speak, FOCUS_MS);
  unsaid.push(...texts);
}

function speak() {
  if (isAtStopover()) {
    timer = setTimeout(speak, FOCUS_MS);
    return;
  }
  // A modal dialog silences all that is outside it, so each has a live region of its own.
  const region = document.querySelector("dialog[open] [aria-live]") ?? announcer;
  const words = [...new Set(unsaid)].map(sentence).join(" ");
  // Orca drops a text that is the same as the last.
  said = words === said ? `${words}\u00a0` : words;
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: said }));
  unsaid = [];
}

export function forgetAnnouncement() {
  clearTimeout(timer);
  unsaid = [];
  announcer.replaceChildren();
}

/** Passes on what is new in the live regions that a dialog covers. */
export function relayStatuses() {
  const before = statuses;
  statuses = undefined;
  if (!document.querySelector("dialog[open]")) return;
  // What is left in it would be read again when the dialog closes.
  announcer.replaceChildren();
  const regions = [...document.querySelectorAll('[role="status"], [role="alert"]')];
  statuses = regions.filter((region) => !region.closest("dialog")).map(wordsOf);
  if (before) announce(statuses.filter((words) => words && !before.includes(words)));
}

/**
 * Reads the elements whose `data-read` lists this key, or "open" for a new page. False if they have nothing to say.
 * @param {string} key
 */
export function readOut(key) {
  return readAll(document.querySelectorAll(`[data-read~="${CSS.escape(key.toLowerCase())}"]`));
}

/** @param {Iterable<Element>} elements */
export function readAll(elements) {
  const texts = [...elements].map(wordsOf).filter(Boolean);
  announce(texts);
  return texts.length > 0;
}

/**
 * The text that a screen reader would find in an element, without its controls, as sentences.
 * @param {Element} element
 */
function wordsOf(element) {
  /** @type {(node: Node) => string} */
  const textOf = (node) => {
    if (!(node instanceof Element)) return node.textContent ?? "";
    const { display } = getComputedStyle(node);
    if (node !== element && node.matches('[aria-hidden="true"], [role="group"], button, .note-foot')) return "";
    // The list of keys is read also where there is no room to show it.
    const text = display === "none" && !node.matches("[data-read]") ? "" : [...node.childNodes].map(textOf).join("");
    return display === "inline" ? text : `\n${text}\n`;
  };
  const lines = textOf(element).match(/\S.*/g) ?? [];
  return lines.map(sentence).join(" ");
}

/**
 * With a full stop, so that the voice pauses before what follows.
 * @param {string} words
 */
function sentence(words) {
  return words.trim().replace(/[\p{L}\d]$/u, "$&.");
}
