// Number fields and their steppers. The core hears only whole numbers within a field's range, and a number that had to be
// cut to fit is never acted on unseen.

import { announce } from "./speech.js";

/** @import { Send } from "./protocol.js" */

/** @type {HTMLInputElement | undefined} The field that is being typed in. Its value goes to the core when complete. */
let typingIn;
/** @type {HTMLInputElement | undefined} The field whose number was cut since the last press began. */
let justCut;
/** @type {Element | null | undefined} The label of a field whose cut has yet to be announced. */
let unsaid;

/** @param {Element} control */
export function isBeingTyped(control) {
  return control === typingIn;
}

/** @param {Send} send */
export function watchNumbers(send) {
  addEventListener("input", ({ target }) => {
    if (!isNumberField(target)) return;
    typingIn = target;
    target.closest(".row")?.removeAttribute("data-shell-cut");
  });
  for (const ending of ["change", "focusout"]) {
    addEventListener(ending, ({ target }) => typingIn && target === typingIn && commit(typingIn, 0, send));
  }
  for (const beginning of ["pointerdown", "keydown"]) {
    addEventListener(beginning, () => {
      justCut = undefined;
    });
  }
  addEventListener("click", (event) => click(event, send), true);
}

/** Call once the core has answered every event: it has then put the limit beside the field. */
export function sayLimit() {
  if (unsaid) announce([unsaid.textContent ?? ""]);
  unsaid = undefined;
}

/**
 * @param {EventTarget | null | undefined} target
 * @returns {target is HTMLInputElement}
 */
function isNumberField(target) {
  return target instanceof HTMLInputElement && target.type === "number";
}

/**
 * @param {MouseEvent} event
 * @param {Send} send
 */
function click(event, send) {
  if (!(event.target instanceof Element)) return;
  const button = event.target.closest("[data-step]");
  const stepped = button?.parentElement?.querySelector("input");
  // Safari leaves the focus in a field when a button is tapped.
  if (typingIn && typingIn !== stepped && typingIn !== event.target) commit(typingIn, 0, send);
  if (isNumberField(stepped)) commit(stepped, Number(button?.getAttribute("data-step")), send);
  else if (justCut && event.target.closest("[data-act]")) {
    event.preventDefault();
    justCut.scrollIntoView({ block: "center" });
    justCut = undefined;
  }
}

/**
 * @param {HTMLInputElement} field
 * @param {number} step
 * @param {Send} send
 */
function commit(field, step, send) {
  typingIn = undefined;
  const asked = Math.round(Number(field.value || field.defaultValue));
  const within = (/** @type {number} */ number) =>
    Math.min(Math.max(number, Number(field.min || 0)), Number(field.max || number));
  const isCut = within(asked) !== asked;
  field.value = `${within(asked + step)}`;
  field.closest(".row")?.toggleAttribute("data-shell-cut", isCut);
  if (isCut) [justCut, unsaid] = [field, field.labels?.[0]];
  send({ input: [field.name, field.value] });
}
