// Clicks, keys, form controls and files, turned into events.

import { isBeingTyped } from "./numbers.js";
import { readOut } from "./speech.js";

/** @import { Send } from "./protocol.js" */

/** In bytes or characters. `notice-file-large` gives this figure. */
const LARGEST_TEXT = 16 * 1024 * 1024;

/** @param {Send} send */
export function watchControls(send) {
  addEventListener("click", (event) => click(event, send));
  addEventListener("keydown", (event) => press(event, send));
  addEventListener("cancel", (event) => dismiss(event, send), true);

  addEventListener("submit", (event) => {
    event.preventDefault();
    const act = event.target instanceof HTMLFormElement && event.target.dataset.submit;
    if (act) send({ act });
  });

  addEventListener("input", ({ target }) => {
    if (!isControl(target) || /file|number/.test(target.type)) return;
    // A screen reader says a slider's place before the core has worded it. Places count from 1.
    if (target.hasAttribute("aria-valuetext")) target.setAttribute("aria-valuetext", `${Number(target.value) + 1}`);
    send(target.value.length > LARGEST_TEXT ? { act: "file-large" } : { input: [target.name, valueIn(target)] });
  });

  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
    sendFile(target.name, target.files[0], send);
    target.value = "";
  });

  // Tabbing onto the board selects the cell that takes the focus.
  addEventListener("focusin", ({ target }) => {
    const isNewCell =
      target instanceof HTMLElement && target.matches('[role="gridcell"]:focus-visible:not([aria-selected])');
    if (isNewCell && target.dataset.act?.startsWith("cell "))
      send({ act: target.dataset.act.replace("cell", "focus") });
  });

  // A file dropped anywhere goes to the page's `data-drop`, and never replaces the app.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const name = document.querySelector("[data-drop]")?.getAttribute("data-drop");
    if (name) sendFile(name, file, send);
  });
}

/** Shows in every control the value that the core settled on. One marked `data-shell` keeps what was typed. */
export function settleControls() {
  for (const control of document.querySelectorAll("#app :is(input, textarea, option):not([data-shell])")) {
    if (control instanceof HTMLOptionElement) {
      if (control.defaultSelected) control.selected = true;
    } else if (control instanceof HTMLInputElement && /checkbox|radio/.test(control.type)) {
      control.checked = control.defaultChecked;
    } else if (isControl(control) && "defaultValue" in control && control.type !== "file" && !isBeingTyped(control)) {
      if (control.value !== control.defaultValue) control.value = control.defaultValue;
    }
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement}
 */
function isControl(target) {
  return target instanceof Element && target.matches("input, textarea, select");
}

/** @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} control */
function valueIn(control) {
  const isSwitch = control instanceof HTMLInputElement && control.type === "checkbox";
  return isSwitch ? `${control.checked}` : control.value;
}

/**
 * @param {MouseEvent} event
 * @param {Send} send
 */
function click(event, send) {
  if (!(event.target instanceof Element) || event.defaultPrevented) return;
  if (event.target instanceof HTMLDialogElement) return send({ act: "close" });
  const pressed = event.target.closest("[data-act], button[name]");
  const act = pressed?.getAttribute("data-act");
  if (act) send({ act });
  else if (pressed instanceof HTMLButtonElement) send({ input: [pressed.name, pressed.value] });
}

/**
 * @param {Event} event
 * @param {Send} send
 */
function dismiss(event, send) {
  if (!(event.target instanceof HTMLDialogElement)) return;
  event.preventDefault();
  send({ act: "close" });
}

/**
 * Keys go to the core only on a screen that asks for them.
 * @param {KeyboardEvent} event
 * @param {Send} send
 */
function press(event, send) {
  // The focus may have left its stopover since the key went down.
  const [target, { code }] = [document.activeElement, event];
  const { key, shift } = meaningOf(event);
  if (!(target instanceof Element) || isControl(target) || event.altKey || event.defaultPrevented) return;
  if (key === "Enter" || key === " ") {
    const act = target.matches("button, a") ? null : target.getAttribute("data-act");
    if (act) {
      event.preventDefault();
      send({ act });
    }
    return;
  }
  const scrollsText = /Up|Down/.test(key) && target.matches(".note-text");
  if (scrollsText || !document.querySelector("[data-keys]") || document.querySelector("dialog[open]")) return;
  const control = event.ctrlKey || event.metaKey;
  const isOurs = control
    ? /^[zy]$/i.test(key)
    : key.length === 1 || /^(Arrow|Backspace|Delete|Escape|Home|End|Dead)/.test(key);
  if (!isOurs) return;
  event.preventDefault();
  // A digit or a letter that is held down would switch itself on and off.
  if (event.repeat && !control && key.length === 1) return;
  if (!control && readOut(key)) return;
  send({ key: { key, code, shift, control } });
}

/**
 * With Shift, a digit of the number pad comes as End or an arrow, and Windows then even reports that Shift is up.
 * @param {KeyboardEvent} event
 */
function meaningOf(event) {
  const [, digit] = event.code.match(/^Numpad(\d)$/) ?? [];
  const isShifted = digit && event.key !== digit && (event.shiftKey || event.getModifierState("NumLock"));
  return isShifted ? { key: digit, shift: true } : { key: event.key, shift: event.shiftKey };
}

/**
 * @param {string} name
 * @param {File} file
 * @param {Send} send
 */
async function sendFile(name, file, send) {
  const photo = name === "backup" ? undefined : await import("../photo.js").catch(() => undefined);
  if (await photo?.takePicture(file, send)) return;
  if (file.size > LARGEST_TEXT) return send({ act: "file-large" });
  // This reads UTF-8, or UTF-16 by its byte order mark, as the command line does. The core refuses any other text.
  const reader = new FileReader();
  reader.onload = () => send({ input: [name, `${reader.result}`] });
  reader.onerror = () => send({ act: "file-unreadable" });
  reader.readAsText(file);
}
