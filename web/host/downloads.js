// Fetches and compiles the core, once however many workers run it.

/** @import { Build } from "./core-worker.js" */

const listed = document.querySelector('meta[name="quadrille-languages"]')?.getAttribute("content")?.split(" ") ?? [];
/** Each language's code, and then the codes of those who are given it for want of their own. */
const LANGUAGES = listed.map((entry) => entry.split(","));

/** Enough to play, in the language that the core will choose. */
export const starterBuild = once(() => {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const offered = wanted.map((tag) => LANGUAGES.find((tags) => tags.includes(tag))?.[0]);
  return load("starter", [offered.find(Boolean) ?? "en"]);
});

export const wholeBuild = once(() =>
  load(
    "core",
    LANGUAGES.map(([code]) => code),
  ),
);

/**
 * A failure is tried again next time.
 * @param {() => Promise<Build>} make
 */
function once(make) {
  /** @type {Promise<Build> | undefined} */
  let build;
  return () => {
    build ??= make().catch((error) => {
      build = undefined;
      throw error;
    });
    return build;
  };
}

/**
 * @param {"starter" | "core"} name
 * @param {string[]} languages
 * @returns {Promise<Build>}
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
