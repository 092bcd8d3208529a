// Fetches and compiles the core, once however many workers run it.

/** @import { Kit } from "./core-worker.js" */

const LANGUAGES = document.querySelector('meta[name="quadrille-languages"]')?.getAttribute("content")?.split(" ") ?? [];

/** Enough to play, in the language that the core will choose. */
export const starterKit = once(() => {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return load("starter", [wanted.find((code) => LANGUAGES.includes(code)) ?? "en"]);
});

export const wholeKit = once(() => load("core", LANGUAGES));

/**
 * A failure is tried again next time.
 * @param {() => Promise<Kit>} make
 */
function once(make) {
  /** @type {Promise<Kit> | undefined} */
  let kit;
  return () => {
    kit ??= make().catch((error) => {
      kit = undefined;
      throw error;
    });
    return kit;
  };
}

/**
 * @param {"starter" | "core"} name
 * @param {string[]} languages
 * @returns {Promise<Kit>}
 */
async function load(name, languages) {
  /** @type {(code: string) => Promise<[string, string]>} */
  const read = async (code) => [code, await (await get(`wording/${name}/${code}.txt`)).text()];
  const [module, ...wording] = await Promise.all([get(`wasm/${name}.wasm`).then(compile), ...languages.map(read)]);
  return { module, wording, isWhole: name === "core" };
}

/** @param {string} path */
async function get(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new TypeError(`status ${response.status} for ${response.url}`);
  return response;
}

/** @param {Response} response */
async function compile(response) {
  // Streaming needs the media type, which not every file host knows.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
