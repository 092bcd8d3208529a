// Fetches a build of the core with its wording in one language. Each file comes once, however many workers run it.

/** @import { Build } from "./core-worker.js" */

/** In bytes, uncompressed. `cargo xtask site` adds this tag. */
const WHOLE_SIZE = Number(document.querySelector('meta[name="quadrille-core-size"]')?.getAttribute("content"));

/** How much of the whole core has come, from 0 to 1. Each change is a "progress" event. */
export const arrival = Object.assign(new EventTarget(), { share: 0 });

/**
 * @param {"starter" | "core"} name
 * @param {string} language
 * @returns {Promise<Build>}
 */
export async function fetchBuild(name, language) {
  const [module, wording] = await Promise.all([
    once(`wasm/${name}.wasm`, compile),
    once(wordingPath(name, language), (response) => response.text()),
    name === "core" && addLaterStyles(),
  ]);
  return { module, language, wording, isWhole: name === "core" };
}

/**
 * @param {"starter" | "core"} name
 * @param {string} language
 */
export function wordingPath(name, language) {
  return `wording/${name}/${language}.txt`;
}

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * A failure is tried again next time.
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
function once(path, read) {
  const get = async () => {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new TypeError(`status ${response.status} for ${response.url}`);
    return read(response);
  };
  const result = fetched.get(path) ?? get();
  fetched.set(path, result);
  result.catch(() => fetched.delete(path));
  return result;
}

/** @param {Response} response */
async function compile(response) {
  if (response.url.endsWith("/core.wasm") && !navigator.serviceWorker?.controller)
    measure(response.clone()).catch(() => {});
  // Streaming would need the media type, which not every file host knows.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Response} response */
async function measure({ body }) {
  const reader = body?.getReader();
  arrival.share = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    arrival.share += part.value.length / WHOLE_SIZE;
    arrival.dispatchEvent(new Event("progress"));
  }
}

/** The site's page leaves out the style sheets that no screen of the starter needs. */
function addLaterStyles() {
  const add = (/** @type {HTMLLinkElement} */ link) =>
    new Promise((resolve, reject) => {
      if (link.hasAttribute("data-loaded")) return resolve(undefined);
      link.addEventListener("load", () => resolve(link.toggleAttribute("data-loaded", true)));
      link.addEventListener("error", () => {
        link.rel = "";
        reject(new TypeError(`no style sheet at ${link.href}`));
      });
      if (!link.rel) link.rel = "stylesheet";
    });
  return Promise.all([...document.querySelectorAll("link")].filter((link) => "later" in link.dataset).map(add));
}
