// A server in a process of its own.

import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Below the range that the system hands out, so that no other socket takes it while a server restarts. */
export async function freePort() {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

export class Service {
  /** All that it has written to standard error. */
  log = "";
  #spawn;
  #killSignal;
  #child;
  #ended;

  constructor(program, args, port, killSignal) {
    this.port = port;
    this.url = `http://127.0.0.1:${port}/`;
    this.#spawn = () => spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
    this.#killSignal = killSignal;
  }

  async start() {
    const child = this.#spawn();
    await once(child, "spawn");
    this.#child = child;
    this.#ended = once(child, "close");
    child.stderr.on("data", (text) => {
      this.log += text;
    });
    while (!(await fetch(`${this.url}healthz`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error(`the server ended: ${this.log}`);
      await sleep(25);
    }
  }

  /** Resolves with the exit status once it has ended. */
  async kill(signal = this.#killSignal) {
    this.#child?.kill(signal);
    return (await this.#ended)?.[0];
  }
}
