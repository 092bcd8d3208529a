// A connection to a room that comes back by itself, and then sends the taps that were made meanwhile.

import { roomsUrl } from "../host/index.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** The room sends a beat every five seconds, and answers every message at once. */
const BEAT_MS = 5000;
/** When what is due is this late, the player is told; and when this late, the connection is made anew. */
const LATE_MS = 1000;
const LOST_MS = 5000;
/** A tap that has waited this long is given up: it would now surprise its maker. */
const TAP_KEPT_MS = 12_000;
/** The close codes that tell the room whether the player has left. */
const LEAVING = 1000;
const COMING_BACK = 4000;

/** @typedef {{ number: number, request: string, isLate: boolean }} Tap */

export class RoomLine {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Whether the room has answered this socket's greeting. */
  #isInside = false;
  #isTroubled = false;
  /** @type {Tap[]} Those that the room has not answered, oldest first. */
  #taps = [];
  #timer = 0;
  /** When the room should next be heard from. */
  #due = 0;
  #delay = FIRST_RETRY_MS;
  #code = "";
  #hello = "";
  #tell;

  /** @param {(news: string) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /**
   * A new core connects afresh to the same room, and the taps still wait.
   * @param {string} code
   * @param {string} hello
   */
  connect(code, hello) {
    if (code !== this.#code) this.close();
    this.#hangUp(COMING_BACK);
    [this.#code, this.#hello, this.#delay] = [code, hello, FIRST_RETRY_MS];
    this.#open();
  }

  /** @param {string} hello */
  greetWith(hello) {
    this.#hello = hello;
  }

  /**
   * Sends the request until the room answers. Its number keeps it from counting twice.
   * @param {string} request
   */
  send(request) {
    // Someone who sees nothing happen taps again.
    if (this.#taps.at(-1)?.request === request) return;
    const tap = { number: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER), request, isLate: !this.#isInside };
    this.#taps.push(tap);
    this.#sendTap(tap);
    this.#showTrouble(this.#isTroubled);
    setTimeout(() => this.#giveUp(tap), TAP_KEPT_MS);
  }

  /**
   * Sends the request now or never.
   * @param {string} request
   */
  offer(request) {
    if (!this.#isInside) return;
    this.#socket?.send(request);
    if (this.#due > performance.now()) this.#expectNewsIn(0);
  }

  close() {
    this.#hangUp(LEAVING);
    this.#taps = [];
    this.#showTrouble(false);
  }

  /** @param {Tap} tap */
  #sendTap({ number, request }) {
    this.offer(`{"number":${number},"request":${request}}`);
  }

  /** @param {Tap} tap */
  #giveUp(tap) {
    if (!this.#taps.includes(tap)) return;
    // The later ones rest on it.
    this.#taps = [];
    this.#showTrouble(this.#isTroubled);
    this.#tell("unanswered");
  }

  /** @param {number} code */
  #hangUp(code) {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close(code);
    [this.#socket, this.#isInside] = [undefined, false];
  }

  #open() {
    const socket = new WebSocket(roomsUrl() + this.#code);
    this.#socket = socket;
    this.#expectNewsIn(BEAT_MS);
    socket.onopen = () => {
      socket.send(this.#hello);
      this.#expectNewsIn(0);
    };
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#hear(data);
  }

  /** @param {string} message */
  #hear(message) {
    this.#expectNewsIn(BEAT_MS);
    if (message === '"beat"') {
      this.#delay = FIRST_RETRY_MS;
      // The player went elsewhere while there was no core to say so.
      if (!/^#\/(race\/room|together)\//.test(location.hash)) this.close();
    } else if (message.startsWith('{"done"')) {
      const { done } = JSON.parse(message);
      this.#taps.splice(0, this.#taps.findIndex(({ number }) => number === done) + 1);
    } else {
      if (message.startsWith('{"refused"') && this.#taps[0]?.isLate) this.#tell("late");
      this.#tell(message);
    }
    this.#showTrouble(false);
    if (this.#isInside || !message.startsWith('{"state"')) return;
    this.#isInside = true;
    for (const tap of this.#taps) this.#sendTap(tap);
  }

  /** @param {number} milliseconds */
  #expectNewsIn(milliseconds) {
    this.#due = performance.now() + milliseconds;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#showTrouble(true);
      this.#timer = setTimeout(() => this.#retry(), LOST_MS - LATE_MS);
    }, milliseconds + LATE_MS);
  }

  #retry() {
    this.#hangUp(COMING_BACK);
    this.#showTrouble(true);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#timer = setTimeout(() => this.#open(), this.#delay * (0.5 + Math.random() / 2));
    this.#delay = Math.min(1.5 * this.#delay, LONGEST_RETRY_MS);
    this.#tell("down");
  }

  /**
   * The style sheet shows it, since the core may be at the far end of the same bad connection.
   * @param {boolean} isTroubled
   */
  #showTrouble(isTroubled) {
    this.#isTroubled = isTroubled;
    for (const tap of this.#taps) tap.isLate ||= isTroubled;
    document.documentElement.toggleAttribute("data-room-trouble", isTroubled);
    document.documentElement.toggleAttribute("data-room-tap-waits", isTroubled && this.#taps.length > 0);
  }
}
