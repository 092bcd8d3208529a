// The programs that one test starts besides its servers.

import { spawn } from "node:child_process";
import { once } from "node:events";

export class Processes {
  #started = [];

  /** Takes the arguments of `spawn`. Its `killSignal` is the one that ends the program. */
  async start(program, args, options) {
    const child = spawn(program, args, options);
    await once(child, "spawn");
    this.#started.unshift([child, options.killSignal, once(child, "exit")]);
    return child;
  }

  /** Starts a program that prints its address once it is ready, and returns that. */
  async addressOf(program, args, env) {
    const child = await this.start(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
    const [address] = await once(child.stdout, "data");
    return `${address}`.trim();
  }

  /** Starts a screen that nobody sees, and returns its `DISPLAY`. */
  async display() {
    return `:${await this.addressOf(process.env.XVFB ?? "Xvfb", ["-displayfd", "1", "-nolisten", "tcp"])}`;
  }

  /** Ends them, the last first. */
  async close() {
    for (const [child, signal, exit] of this.#started) {
      child.kill(signal);
      await exit;
    }
  }
}
