// Keeps the straightened photo of each kind's draft for as long as the tab is open, reloads included.

import { decode } from "./decode.js";

/** @typedef {{ id: number, rows: number, cols: number, canvas: HTMLCanvasElement }} Photo */

const PREFIX = "quadrille-photo/";

/** @type {Map<string, Photo>} By kind. */
const photos = new Map();

/**
 * @param {string} kind
 * @param {Photo} photo
 */
export function keep(kind, photo) {
  photos.set(kind, photo);
  const { canvas, ...facts } = photo;
  try {
    const jpeg = canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
    sessionStorage.setItem(PREFIX + kind, JSON.stringify({ ...facts, jpeg }));
  } catch {
    // With storage full or blocked, it lasts until the next reload.
  }
}

/**
 * @param {string} kind
 * @param {number} id
 */
export async function recall(kind, id) {
  const photo = photos.get(kind) ?? (await stored(kind).catch(() => undefined));
  if (photo && !photos.has(kind)) photos.set(kind, photo);
  return photo?.id === id ? photo : undefined;
}

/**
 * @param {string} kind
 * @returns {Promise<Photo | undefined>}
 */
async function stored(kind) {
  const { jpeg, ...facts } = JSON.parse(sessionStorage.getItem(PREFIX + kind) ?? "");
  const canvas = await decode(new Blob([Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0))]));
  return canvas && { ...facts, canvas };
}
