// A bad connection between one device and the test's server, for the room and for a core that runs on the server.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Network {
  #pairs = new Set();
  #isCut = false;
  #server;

  /** Open the app at the result's `url`. */
  static async to({ port }) {
    const network = new Network();
    network.#server = createServer((near) => network.#relay(near, port)).unref();
    await once(network.#server.listen(0, "127.0.0.1"), "listening");
    network.url = `http://127.0.0.1:${network.#server.address().port}/`;
    return network;
  }

  /** Ends every connection without a goodbye, and takes no new one. */
  cut() {
    this.#isCut = true;
    for (const socket of [...this.#pairs].flat()) socket.destroy();
  }

  /** Holds back what is sent, both ways. */
  stall() {
    for (const socket of [...this.#pairs].flat()) socket.pause();
  }

  mend() {
    this.#isCut = false;
    for (const socket of [...this.#pairs].flat()) socket.resume();
  }

  #relay(near, port) {
    if (this.#isCut) return near.destroy();
    const pair = [near, connect(port, "127.0.0.1")];
    this.#pairs.add(pair);
    for (const [from, to] of [pair, pair.toReversed()]) {
      from.setNoDelay().on("data", (data) => to.write(data));
      from.on("error", () => {});
      from.on("close", () => {
        this.#pairs.delete(pair);
        to.end();
      });
    }
  }
}
