// An ordinary static host: files under a sub-path, compressed, and cached for ten minutes whatever they are.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { freePort } from "./service.js";

const SUB_PATH = "/some/puzzles/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export class FileHost {
  /** Every answer so far, as `{ path, status, bytes }`. */
  answers = [];
  /** Requests for the whole core wait for this. */
  beforeCore = Promise.resolve();
  types = { ...TYPES };
  #server = createServer((request, response) => this.#answer(request, response));

  /** Set `folder` anew to deploy another version. */
  constructor(folder) {
    this.folder = folder;
  }

  async start() {
    this.port ??= await freePort();
    this.url = `http://127.0.0.1:${this.port}${SUB_PATH}`;
    await once(this.#server.listen(this.port, "127.0.0.1"), "listening");
  }

  async kill() {
    if (!this.#server.listening) return;
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  async #answer(request, response) {
    const path = new URL(request.url, this.url).pathname;
    if (path.endsWith("/core.wasm")) await this.beforeCore;
    const file = join(this.folder, path.slice(SUB_PATH.length) || "index.html");
    const read = (name) => readFile(name).catch(() => undefined);
    const contents = path.startsWith(SUB_PATH) && (await read(file));
    const body = contents ? ((await read(`${file}.gz`)) ?? gzipSync(contents)) : undefined;
    const headers = {
      "content-type": this.types[extname(file)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    };
    response.writeHead(body ? 200 : 404, body ? headers : {}).end(body);
    this.answers.push({ path, status: response.statusCode, bytes: body?.length ?? 0 });
  }
}
