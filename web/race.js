// What rooms and Kakuro Race need of the browser: the socket, a clock that runs, and what must follow a finger.

import { showClock } from "./race/clock.js";
import { holdChangedButtons } from "./race/late-taps.js";
import { RoomLine } from "./race/line.js";
import { watchCalls, watchDrags } from "./race/touch.js";

/** @import { Send } from "./shell/protocol.js" */

/**
 * The commands that it carries out and the news that it sends are in `src/app/room/script.rs`.
 * @param {Send} send
 * @returns {{ carryOut: (command: string) => void, afterFrame: () => void }}
 */
export function startRace(send) {
  const tell = (/** @type {string} */ race) => send({ race });
  const line = new RoomLine(tell);

  // Straight to the room where there is one: going by way of the core would cost a round trip.
  watchCalls((act, message) => (message ? line.send(message) : send({ act })));
  const drawDrag = watchDrags((act) => send({ act }));

  /** @param {string} command */
  function carryOut(command) {
    const [verb, ...words] = command.split(" ");
    if (verb === "clock") return showClock(Number(words[0]), Number(words[1]), words[2] ? Number(words[2]) : undefined);
    if (verb === "confirm") return tell("shown");
    if (verb === "connect") return line.connect(words[0], words.slice(1).join(" "));
    if (verb === "greet") return line.greetWith(words.join(" "));
    if (verb === "send") return line.send(words.join(" "));
    if (verb === "offer") return line.offer(words.join(" "));
    line.close();
  }

  function afterFrame() {
    drawDrag();
    holdChangedButtons();
  }

  return { carryOut, afterFrame };
}
