// Installs the service worker, and keeps this tab's version of the site alive for as long as the tab is.

const CHECK_EVERY_MS = 60 * 60 * 1000;
/** What the first screen does not need waits this long, so that it does not compete with it. */
const LATER_MS = 5000;

/** The folder of this version. */
const folder = new URL("..", import.meta.url).href;
let started = false;

export async function keepOffline() {
  // Plain HTTP has no service workers, and a browser that blocks storage refuses them. The app works without.
  if (started || !("serviceWorker" in navigator)) return;
  started = true;
  try {
    // The service worker deletes no version that is locked.
    navigator.locks?.request(folder, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const registration = await navigator.serviceWorker.ready;
    const complete = () => registration.active?.postMessage("complete");
    const refresh = () => {
      if (document.hidden || !navigator.onLine) return;
      registration.update().catch(() => {});
      complete();
    };
    setTimeout(complete, LATER_MS);
    // A tab that is never closed still fetches each update, ready for its next load.
    setInterval(refresh, CHECK_EVERY_MS);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("online", refresh);
  } catch {
    // The next visit tries again.
  }
}
