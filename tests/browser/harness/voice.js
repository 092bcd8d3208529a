// Stands in for Speech Dispatcher, and writes down what Orca gives it to say. It speaks SSIP, on a Unix socket.

import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

export class Voice {
  said = [];
  #server = createServer((socket) => this.#serve(socket));

  async listen(path) {
    await once(this.#server.listen(path), "listening");
  }

  close() {
    this.#server.close();
  }

  #serve(socket) {
    const reply = (...lines) => socket.write(lines.map((line) => `${line}\r\n`).join(""));
    let text;
    const lines = createInterface({ input: socket, crlfDelay: Infinity });
    // Orca does not hang up before it ends.
    lines.on("error", () => {});
    lines.on("line", (line) => {
      if (text === undefined) {
        if (/^speak$/i.test(line)) text = "";
        if (text === "") reply("230 OK RECEIVING DATA");
        else if (/^(history )?get |^(char|key) /i.test(line)) reply("200-1", "200 OK");
        else reply("200 OK");
      } else if (line === ".") {
        this.said.push(plain(text));
        text = undefined;
        reply("225-1", "225 OK MESSAGE QUEUED");
      } else text += ` ${line}`;
    });
  }
}

function plain(ssml) {
  const text = ssml.replace(/<[^>]*>/g, "");
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&").replace(/\s+/g, " ").trim();
}
