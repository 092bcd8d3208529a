// What `cargo xtask site` generates here from src/wasm/core.rs.

export function initSync(options: { module: WebAssembly.Module }): void;
export function supplyLanguage(code: string, source: string): void;
export class Core {
  handle(event: string): [frame: string, job?: string];
}
export function runJob(job: string): string;
/** Throws the reason as a string. */
export function fulfil(order: string, language: string): Uint8Array<ArrayBuffer>;
