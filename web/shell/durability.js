// Whether the browser will keep the saves, and our request that it does.

/** @import { Durability, Save, Send } from "./protocol.js" */

/** Every browser on an iPhone is Safari inside, and names Apple. */
const isSafari = navigator.vendor.startsWith("Apple");
/** The others decide in silence. */
const asksThePlayer = /Firefox\//.test(navigator.userAgent);
/** Set once the player has been asked. It is not among the saves, since it holds for this browser alone. */
const ASKED_KEY = "quadrille-asked-to-persist";

/** @type {Durability} Taken to be safe until the browser has said otherwise. */
export let durability = isSafari && window.top !== window ? "framed" : "kept";
let hasChecked = false;

/**
 * Asks the browser never to evict the saves, and tells the core its answer. Where that puts a question to the player, it
 * is asked once, just after a win.
 * @param {boolean} isAfterWin
 * @param {Send} send
 */
export async function askToPersist(isAfterWin, send) {
  if (durability === "framed" || (hasChecked && !(asksThePlayer && isAfterWin))) return;
  hasChecked = true;
  const mayAsk = !asksThePlayer || (isAfterWin && isFirstQuestion());
  // Plain HTTP has no `navigator.storage`.
  const isPersistent = await navigator.storage?.[mayAsk ? "persist" : "persisted"]?.().catch(() => false);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  durability = isPersistent || isInstalled ? "kept" : isSafari ? "expiring" : "evictable";
  send({ durability });
}

function isFirstQuestion() {
  try {
    const isFirst = localStorage.getItem(ASKED_KEY) === null;
    localStorage.setItem(ASKED_KEY, "yes");
    return isFirst;
  } catch {
    return false;
  }
}

/** @param {Save} save */
export function isWin([key, value]) {
  return key.startsWith("score/") && value !== null;
}
