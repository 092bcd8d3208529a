// Where the player was on each of the latest screens. It lasts as long as the tab, through reloads.

const KEY = "quadrille-places";
/** As many as the core keeps. */
const MOST = 40;

/** @typedef {{ rows: number, cols: number, cell: number, x: number, y: number }} View A camera's; `cell` is 0 if fitted. */
/** @typedef {{ resume?: string, scroll?: number, view?: View }} Place */

/** @type {Map<string, Place>} By route, the latest last. */
const places = load();

function load() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/**
 * The record to read and to write in.
 * @param {string} route
 */
export function placeOf(route) {
  const place = places.get(route) ?? {};
  places.delete(route);
  places.set(route, place);
  if (places.size > MOST) places.delete([...places.keys()][0]);
  return place;
}

/** What a new core needs of them. */
export function allResumes() {
  return [...places].flatMap(([route, place]) => (place?.resume ? [[route, `${place.resume}`]] : []));
}

export function savePlaces() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...places]));
  } catch {
    // A reload will start from the top.
  }
}
