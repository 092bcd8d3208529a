// The saves, in localStorage. What cannot be written is held here, so the game goes on and a reconnect keeps it.

/** @import { Save, Send } from "./protocol.js" */

const PREFIX = "quadrille/";

/** @type {Map<string, string | null>} */
const unwritten = new Map();
/** @type {Set<string>} Those among them that hold something that the player did. */
const precious = new Set();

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
 * The look and language that the core will ask for once it has started, if the player has chosen them.
 * @returns {{ theme?: string, highContrast?: boolean, language?: string | null }}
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
 * @param {boolean} [isRoutine] Whether they come of merely opening a screen, so that nothing is lost with them.
 * @returns {boolean} Whether everything is stored now.
 */
export function store(saves, isRoutine = false) {
  for (const [key, value] of saves) {
    unwritten.set(key, value);
    if (value === null) precious.delete(key);
    else if (!isRoutine && !key.startsWith("clock/")) precious.add(key);
  }
  // A removal waits for the writes that came with it: a won game must not go before its score is in.
  if (saves.every(([, value]) => value === null)) for (const [key] of saves) attempt(key);
  for (const [key, value] of unwritten) if (value !== null) attempt(key);
  if ([...unwritten.values()].every((value) => value === null)) for (const key of unwritten.keys()) attempt(key);
  return unwritten.size === 0;
}

/** Whether closing the tab would lose something, after a last try at storing it. */
export function hasUnstoredMoves() {
  store([]);
  return [...precious].some((key) => unwritten.has(key));
}

/** @param {string} key */
function attempt(key) {
  const value = unwritten.get(key);
  try {
    if (typeof value === "string") localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unwritten.delete(key);
    precious.delete(key);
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
