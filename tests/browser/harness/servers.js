// The servers of one test. Each has a `url` at which the app opens, `kill()`, and `start()` to bring it back there.

import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { FileHost } from "./file-host.js";
import { nginxCommand } from "./nginx.js";
import { freePort, Service } from "./service.js";

export const QUADRILLE = resolve(process.env.QUADRILLE ?? "target/release/quadrille");
export const SITE = resolve(process.env.QUADRILLE_SITE ?? "target/site");

export class Servers {
  #started = [];
  #folder;
  #folders = 0;

  constructor(folder) {
    this.#folder = folder;
  }

  /** `quadrille serve`, with its own data folder. `site` serves the static site in place of the embedded app. */
  async quadrille({ site = false, args = [] } = {}) {
    const [port, data] = [await freePort(), await this.#newFolder()];
    const all = ["serve", "--port", `${port}`, "--data", data, ...(site ? ["--site", SITE] : []), ...args];
    return this.#start(new Service(QUADRILLE, all, port, "SIGKILL"));
  }

  /** A file host that knows nothing of us. */
  files(folder = SITE) {
    return this.#start(new FileHost(folder));
  }

  /** `deploy/nginx.conf` in front of two room servers, which are its `instances`. */
  async nginx() {
    const instances = [await this.quadrille({ site: true }), await this.quadrille({ site: true })];
    const port = await freePort();
    const site = await this.copyOfSite({ rooms: "/rooms/" });
    const [program, ...args] = await nginxCommand({ folder: await this.#newFolder(), site, port, instances });
    return Object.assign(await this.#start(new Service(program, args, port, "SIGTERM")), { instances });
  }

  /** A copy of the site to change, pointed at `rooms` as `cargo xtask site --rooms` would. */
  async copyOfSite({ rooms = "" } = {}) {
    const folder = await this.#newFolder();
    await cp(SITE, folder, { recursive: true });
    const origin = rooms.startsWith("ws") ? ` ${new URL(rooms).origin}` : "";
    const page = (await readFile(join(folder, "index.html"), "utf8"))
      .replace(/(name="quadrille-rooms" content=")[^"]*/, `$1${rooms}`)
      .replace("connect-src 'self'", `$&${origin}`);
    await writeFile(join(folder, "index.html"), page);
    return folder;
  }

  async close() {
    await Promise.all(this.#started.map((server) => server.kill()));
  }

  async #start(server) {
    this.#started.push(server);
    await server.start();
    return server;
  }

  async #newFolder() {
    const folder = join(this.#folder, `${this.#folders++}`);
    await mkdir(folder, { recursive: true });
    return folder;
  }
}
