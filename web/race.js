// What Kakuro Race needs of the browser: the socket to a room, a clock that runs, and what must follow a finger.

import { showClock } from "./race/clock.js";
import { RoomLine } from "./race/line.js";
import { watchCalls, watchDrags } from "./race/touch.js";

/** @import { Send } from "./shell/protocol.js" */

/**
 * The core's commands are `connect CODE HELLO`, `greet HELLO` (for later reconnects), `send MESSAGE`, `close`, and
 * `clock LEFT SPAN RUNNING`. It hears each message from the room, `down`, and `point` or `drag` with two cells.
 * @param {Send} send
 * @returns {{ carryOut: (command: string) => void, afterFrame: () => void }}
 */
export function startRace(send) {
  /** @type {RoomLine | undefined} */
  let line;
  const tell = (/** @type {string} */ race) => send({ race });

  // Straight to the room where there is one: going by way of the core would cost a round trip.
  watchCalls((act, message) => (message && line ? line.send(message) : send({ act })));
  const afterFrame = watchDrags(tell);

  /** @param {string} command */
  function carryOut(command) {
    const [verb, ...words] = command.split(" ");
    if (verb === "clock") return showClock(Number(words[0]), Number(words[1]), words[2] === "1");
    if (verb === "send") return line?.send(words.join(" "));
    if (verb === "greet") return line?.greetWith(words.join(" "));
    line?.close();
    line = verb === "connect" ? new RoomLine(words[0], words.slice(1).join(" "), tell) : undefined;
  }

  return { carryOut, afterFrame };
}
