// The saves, in localStorage. What cannot be written is held here, so the game goes on and a reconnect keeps it.

/** @import { Keeping, Save, Send } from "./protocol.js" */

const PREFIX = "quadrille/";

/** @type {Map<string, string | null>} */
const unwritten = new Map();
let hasAskedToPersist = false;

/** @type {Keeping} Taken to be safe until the browser has said otherwise. */
export let keeping = "kept";

/**
 * Asks the browser never to evict the saves, once there is progress among them, and tells the core its answer.
 * @param {Save[]} saves
 * @param {Send} send
 */
export async function askToPersist(saves, send) {
  if (hasAskedToPersist || !saves.some(([key]) => key.startsWith("score/") || key.startsWith("game/"))) return;
  hasAskedToPersist = true;
  // Plain HTTP has no `navigator.storage`.
  const isPersistent = await navigator.storage?.persist?.().catch(() => false);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isPersistent || isInstalled) return;
  // Every browser on an iPhone is Safari inside, and names Apple.
  keeping = navigator.vendor.startsWith("Apple") ? "expiring" : "evictable";
  send({ keeping });
}

/** @returns {Save[]} */
export function allSaves() {
  /** @type {Map<string, string | null>} */
  const saves = new Map();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) saves.set(key.slice(PREFIX.length), localStorage.getItem(key));
    }
  } catch {
    // Storage is blocked; the first write brings the warning.
  }
  return [...new Map([...saves, ...unwritten])];
}

/**
 * The look that the core will ask for once it has started, if the player has chosen one.
 * @returns {{ theme?: string, highContrast?: boolean }}
 */
export function savedLook() {
  try {
    return { ...JSON.parse(localStorage.getItem(`${PREFIX}settings`) ?? "").data };
  } catch {
    return {};
  }
}

/**
 * Writes these, and whatever failed before.
 * @param {Save[]} saves
 * @returns {boolean} Whether everything is stored now.
 */
export function store(saves) {
  for (const [key, value] of saves) unwritten.set(key, value);
  // A removal waits for the writes that came with it: a won game must not go before its score is in.
  if (saves.every(([, value]) => value === null)) for (const [key] of saves) attempt(key);
  for (const [key, value] of unwritten) if (value !== null) attempt(key);
  if ([...unwritten.values()].every((value) => value === null)) for (const key of unwritten.keys()) attempt(key);
  return unwritten.size === 0;
}

/** @param {string} key */
function attempt(key) {
  const value = unwritten.get(key);
  try {
    if (typeof value === "string") localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unwritten.delete(key);
  } catch {
    // It stays in `unwritten`.
  }
}

/**
 * Tells the core what other tabs save.
 * @param {Send} send
 */
export function watchOtherTabs(send) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    unwritten.delete(key.slice(PREFIX.length));
    send({ stored: [[key.slice(PREFIX.length), newValue]] });
  });

  // A tab that the browser froze in the background heard none of that.
  /** @type {Map<string, string | null> | undefined} */
  let whenHidden;
  document.addEventListener("visibilitychange", () => {
    const now = new Map(allSaves());
    const before = whenHidden ?? now;
    whenHidden = document.hidden ? now : undefined;
    const changed = [...new Set([...before.keys(), ...now.keys()])].filter((key) => before.get(key) !== now.get(key));
    if (changed.length > 0) send({ stored: changed.map((key) => [key, now.get(key) ?? null]) });
  });
}
