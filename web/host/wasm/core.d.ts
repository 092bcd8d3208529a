// What `cargo xtask site` generates here from src/wasm.rs, with the `app` feature.

export function initSync(options: { module: WebAssembly.Module }): void;
export function runJob(job: string): string;
export class Core {
  handle(event: string): [frame: string, job?: string];
}
