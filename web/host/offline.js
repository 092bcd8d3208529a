// Installs the service worker, and looks for updates.

import { wordingPath } from "./downloads.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
/** This version's folder, which is also the name of its lock and of its cache. */
const FOLDER = new URL("..", import.meta.url).href;

/** @type {import("./core-worker.js").Build | undefined} */
let inUse;

/** The service worker deletes no version that a tab has locked. The lock ends with the tab. */
export function holdVersion() {
  navigator.locks?.request(FOLDER, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** @param {import("./core-worker.js").Build} build */
export function keepOffline(build) {
  // Plain HTTP has no service workers. The app works without.
  if (!("serviceWorker" in navigator)) return;
  const isWatching = inUse !== undefined;
  inUse = build;
  install();
  if (isWatching) return;
  // A tab that is never closed still fetches each update, ready for its next load.
  setInterval(install, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || install());
  addEventListener("online", install);
}

async function install() {
  try {
    // The service worker keeps only the languages that it sees in use, and this one was fetched before it was there.
    if (inUse && !navigator.serviceWorker.controller) {
      const address = new URL(wordingPath("core", inUse.language), import.meta.url);
      await (await caches.open(FOLDER)).put(address, new Response(inUse.wording));
    }
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (registration.active) await registration.update();
  } catch {
    // There is no network, or storage is blocked or full. The next check tries again.
  }
}
