// Keeps the screen on while the core asks for it.

/** @type {Promise<{ release(): Promise<void> } | undefined> | undefined} */
let lock;

document.documentElement.classList.toggle("can-stay-awake", "wakeLock" in navigator);

/** @param {boolean} isWanted Never while the page is hidden, when the browser ends the lock anyway. */
export function keepAwake(isWanted) {
  if (isWanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  }
}
