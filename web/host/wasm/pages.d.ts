// What `cargo xtask site` generates here from src/wasm/reader.rs, with the feature `pdf-reader`.

export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function drawPages(pdf: Uint8Array, first: number, count: number, side: number): Uint8Array<ArrayBuffer>;
