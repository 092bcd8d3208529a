// Redraws a photographed grid with square cells.

/** In pixels. */
const LARGEST_CELL = 96;
const LONGEST_SIDE = 1600;

/**
 * The grid, with half a cell of its surroundings on every side. Each cell is mapped by its own four corners, so a curved
 * page comes out flat too.
 * @param {HTMLCanvasElement} photo
 * @param {number[][][]} mesh The corners of the cells in the photo, in rows.
 */
export function straighten(photo, mesh) {
  const [rows, cols] = [mesh.length - 1, mesh[0].length - 1];
  const pitch = 2 * Math.floor(Math.min(LARGEST_CELL, LONGEST_SIDE / (Math.max(rows, cols) + 1)) / 2);
  const [width, height] = [(cols + 1) * pitch, (rows + 1) * pitch];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const source = photo.getContext("2d")?.getImageData(0, 0, photo.width, photo.height);
  if (!source) return canvas;
  const result = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    const [row, down] = locate(y, pitch, rows);
    for (let x = 0; x < width; x += pitch / 2) {
      // Within half a cell, a line of the result is a straight line of the photo.
      const [col, across] = locate(x, pitch, cols);
      const [left, right] = [col, col + 1].map((side) => between(mesh[row][side], mesh[row + 1][side], down));
      for (let step = 0; step < pitch / 2; step++) {
        const share = across + step / pitch;
        const [fromX, fromY] = [left[0] + (right[0] - left[0]) * share, left[1] + (right[1] - left[1]) * share];
        sample(source, fromX, fromY, result.data, 4 * (y * width + x + step));
      }
    }
  }
  canvas.getContext("2d")?.putImageData(result, 0, 0);
  return canvas;
}

/**
 * The four corners of a grid, clockwise.
 * @param {number[][][]} mesh
 */
export function outlineOf(mesh) {
  const [top, bottom, last] = [mesh[0], mesh[mesh.length - 1], mesh[0].length - 1];
  return [top[0], top[last], bottom[last], bottom[0]];
}

/**
 * The row or column of a pixel, and how far into it the pixel lies: below 0 or above 1 in the margin.
 * @param {number} pixel
 * @param {number} pitch
 * @param {number} count
 */
function locate(pixel, pitch, count) {
  const place = (pixel + 0.5) / pitch - 0.5;
  const index = Math.min(Math.max(Math.floor(place), 0), count - 1);
  return [index, place - index];
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * Bilinear interpolation. Beyond the photo's edge, the edge goes on.
 * @param {ImageData} source
 * @param {number} x
 * @param {number} y
 * @param {Uint8ClampedArray} into
 * @param {number} at
 */
function sample({ data, width, height }, x, y, into, at) {
  const across = Math.max(Math.min(x - 0.5, width - 1.001), 0);
  const down = Math.max(Math.min(y - 0.5, height - 1.001), 0);
  const first = 4 * (Math.floor(down) * width + Math.floor(across));
  for (let channel = 0; channel < 3; channel++) {
    const above = first + channel;
    const below = above + 4 * width;
    const top = data[above] + (data[above + 4] - data[above]) * (across % 1);
    const bottom = data[below] + (data[below + 4] - data[below]) * (across % 1);
    into[at + channel] = top + (bottom - top) * (down % 1);
  }
  into[at + 3] = 255;
}
