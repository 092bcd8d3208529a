// What `cargo xtask site` generates here from src/wasm.rs, with the `pdf` feature.

export function initSync(options: { module: WebAssembly.Module }): void;
/** Throws the reason as a string. */
export function fulfil(order: string, language: string): Uint8Array<ArrayBuffer>;
