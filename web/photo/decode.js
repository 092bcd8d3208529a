// From a file to pixels.

/** In bytes, as on the command line. */
export const LARGEST_FILE = 50_000_000;
/** In pixels. The reader gains nothing from more. */
export const LONGEST_SIDE = 2200;

/**
 * Goes by the first bytes, since names and types are often missing or wrong.
 * @param {File} file
 * @returns {Promise<"picture" | "heic" | "pdf" | "text" | "unknown">}
 */
export async function formatOf(file) {
  const bytes = await file
    .slice(0, 512)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const start = String.fromCharCode(...new Uint8Array(bytes));
  if (start.startsWith("%PDF-")) return "pdf";
  if (/^.{4}ftyp(hei|hev|mif1|msf1)/s.test(start)) return "heic";
  if (/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi)/s.test(start)) return "picture";
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(start);
  if (isUtf16 || !start.includes("\0")) return "text";
  return file.type.startsWith("image/") ? "picture" : "unknown";
}

/**
 * The picture, upright and shrunk; nothing if this browser cannot decode it.
 * @param {Blob} file
 */
export async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) {
    // A transparent picture is meant to lie on paper.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
  }
  bitmap.close();
  return context ? canvas : undefined;
}
