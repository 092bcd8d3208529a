// A connection to a room that comes back by itself.

import { roomsUrl } from "../host/index.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** The room sends a beat every five seconds. */
const SILENCE_MS = 13_000;

export class RoomLine {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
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
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #open() {
    const socket = new WebSocket(roomsUrl() + this.#code);
    this.#socket = socket;
    this.#expectNews();
    socket.onopen = () => socket.send(this.#hello);
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#expectNews();
      if (data !== '"beat"') return this.#tell(data);
      this.#delay = FIRST_RETRY_MS;
      // The player went elsewhere while there was no core to say so.
      if (!location.hash.startsWith("#/race/room/")) this.close();
    };
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.close();
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#timer = setTimeout(() => this.#open(), this.#delay * (0.5 + Math.random() / 2));
    this.#delay = Math.min(2 * this.#delay, LONGEST_RETRY_MS);
    this.#tell("down");
  }
}
