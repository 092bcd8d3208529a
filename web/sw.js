// The static site's service worker.
//
// Each version has a cache of its own, which is used only once it is whole. All its code lies in a folder named after
// its contents, so a new version takes over at once without touching a running tab: that tab goes on asking for its own
// folder, and the next load gets the new page.

/**
 * Filled in by `cargo xtask site`. A file of `onDemand`, such as a language or the picture reader, is kept once it has
 * been used, and from then on comes with each update.
 * @type {{ folder: string, files: string[], onDemand: string[] }}
 */
const SITE = { folder: "", files: [], onDemand: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** A cache is named by the address of its version's folder, which keeps two sites on one origin apart. */
const CACHE = scope + SITE.folder;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(prune)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

async function install() {
  try {
    const cache = await caches.open(CACHE);
    const request = (/** @type {string} */ path) =>
      new Request(path, { cache: path.startsWith(SITE.folder) ? "default" : "no-cache" });
    const names = await caches.keys();
    const wanted = [...SITE.files];
    for (const path of SITE.onDemand) {
      const copies = await Promise.all(names.map((name) => caches.match(name + path, { ignoreVary: true })));
      if (copies.some(Boolean)) wanted.push(SITE.folder + path);
    }
    await cache.addAll(wanted.map(request));
    // While a site is being uploaded, its page can be of another version than this script.
    const page = await (await cache.match(scope))?.text();
    if (!page?.includes(SITE.folder)) throw new Error("the page is of another version");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** Deletes old versions but those that a tab has locked, and the last one, which a tab may be loading just now. */
async function prune() {
  const locked = ((await navigator.locks?.query())?.held ?? []).map((lock) => lock.name);
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope}v/`) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => locked.includes(name) || caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cacheName = address.startsWith(`${scope}v/`) ? undefined : CACHE;
  const cached = await caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (cached) return cached;
  const response = await fetch(request);
  if (response.ok && SITE.onDemand.some((path) => address === CACHE + path))
    await (await caches.open(CACHE)).put(address, response.clone()).catch(() => {});
  return response;
}
