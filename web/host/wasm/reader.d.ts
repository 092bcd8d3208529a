// What `cargo xtask site` generates here from src/wasm/reader.rs.

export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function readPicture(
  width: number,
  height: number,
  rgba: Uint8Array,
  corners: Float32Array,
  isDocument: boolean,
): string;
