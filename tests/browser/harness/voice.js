// Stands in for Speech Dispatcher, and writes down what Orca gives it to say. It speaks SSIP, on a Unix socket.

import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

const SENTENCE_MS = 50;

export class Voice {
  said = [];
  #count = 0;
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
        const id = ++this.#count;
        text = undefined;
        reply(`225-${id}`, "225 OK MESSAGE QUEUED");
        // When it reads a whole page, Orca waits for the end of each sentence.
        setTimeout(() => reply(`702-${id}`, "702-1", "702 END"), SENTENCE_MS);
      } else text += ` ${line}`;
    });
  }
}

function plain(ssml) {
  const text = ssml.replace(/<[^>]*>/g, "");
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&").replace(/\s+/g, " ").trim();
}
