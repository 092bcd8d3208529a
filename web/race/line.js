// A connection to a room that comes back by itself.

import { roomsUrl } from "../host/index.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** The room sends a beat every five seconds, and answers every message at once. */
const BEAT_MS = 5000;
/** When what is due is this late, the player is told; and when this late, the connection is made anew. */
const LATE_MS = 1500;
const LOST_MS = 6000;

export class RoomLine {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  /** When the room should next be heard from. */
  #due = 0;
  #delay = FIRST_RETRY_MS;
  #code;
  #hello;
  #tell;

  /**
   * @param {string} code
   * @param {string} hello
   * @param {(news: string) => void} tell
   */
  constructor(code, hello, tell) {
    this.#code = code;
    this.#hello = hello;
    this.#tell = tell;
    this.#open();
  }

  /** @param {string} hello */
  greetWith(hello) {
    this.#hello = hello;
  }

  /**
   * Nothing is kept for later: by then the game has moved on.
   * @param {string} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(message);
    if (this.#due > performance.now()) this.#expectNewsIn(0);
  }

  close() {
    this.#hangUp();
    showTrouble(false);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #open() {
    const socket = new WebSocket(roomsUrl() + this.#code);
    this.#socket = socket;
    this.#expectNewsIn(BEAT_MS);
    socket.onopen = () => this.send(this.#hello);
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      showTrouble(false);
      this.#expectNewsIn(BEAT_MS);
      if (data !== '"beat"') return this.#tell(data);
      this.#delay = FIRST_RETRY_MS;
      // The player went elsewhere while there was no core to say so.
      if (!location.hash.startsWith("#/race/room/")) this.close();
    };
  }

  /** @param {number} milliseconds */
  #expectNewsIn(milliseconds) {
    this.#due = performance.now() + milliseconds;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      showTrouble(true);
      this.#timer = setTimeout(() => this.#retry(), LOST_MS - LATE_MS);
    }, milliseconds + LATE_MS);
  }

  #retry() {
    this.#hangUp();
    showTrouble(true);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#timer = setTimeout(() => this.#open(), this.#delay * (0.5 + Math.random() / 2));
    this.#delay = Math.min(2 * this.#delay, LONGEST_RETRY_MS);
    this.#tell("down");
  }
}

/**
 * Shows `#race-offline` without asking the core, which may be at the far end of the same bad connection.
 * @param {boolean} isTroubled
 */
function showTrouble(isTroubled) {
  document.documentElement.toggleAttribute("data-room-trouble", isTroubled);
}
