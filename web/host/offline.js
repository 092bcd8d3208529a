// Installs the service worker, and looks for updates.

const CHECK_EVERY_MS = 60 * 60 * 1000;

let isWatching = false;

/** The service worker deletes no version that a tab has locked. The lock ends with the tab. */
export function holdVersion() {
  const folder = new URL("..", import.meta.url).href;
  navigator.locks?.request(folder, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

export function keepOffline() {
  // Plain HTTP has no service workers. The app works without.
  if (isWatching || !("serviceWorker" in navigator)) return;
  isWatching = true;
  install();
  // A tab that is never closed still fetches each update, ready for its next load.
  setInterval(install, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || install());
  addEventListener("online", install);
}

async function install() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (registration.active) await registration.update();
  } catch {
    // There is no network, or storage is blocked or full. The next check tries again.
  }
}
