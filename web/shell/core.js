// The line to the core. Events wait here until a frame answers them, so that a reconnect loses none.

import { connect, isStaticSite, roomsUrl } from "../host/index.js";
import { durability } from "./durability.js";
import { currentRoute } from "./history.js";
import { showDownload } from "./page.js";
import { likelyLanguage, phrase } from "./phrases.js";
import { allResumes } from "./places.js";
import { allSaves, hasUnstoredMoves, savedLook } from "./storage.js";

/** @import { AppEvent, Frame, Send } from "./protocol.js" */

/** An event that three cores in a row never answered is what breaks them. */
const MOST_TRIES = 3;
/** A server answers every event at once, so after this long the player is told that the connection has stalled. */
const STALL_MS = 2000;

/**
 * @param {(frame: Frame, isSettled: boolean) => void} onFrame `isSettled`: every event so far has been answered.
 * @param {(text: string) => void} onOffline Called with a notice when the core is lost, and with "" when it is back.
 * @returns {Send}
 */
export function openCore(onFrame, onOffline) {
  /** @type {{ seq: number, json: string, isMove: boolean, tries: number }[]} */
  let unanswered = [];
  const language = likelyLanguage(savedLook().language);
  let last = { route: currentRoute(), resume: "", language, offline: phrase(language, "cannotStart") };
  let seq = 0;
  let isOpen = false;
  let stall = 0;
  let hasStalled = false;

  /** @type {import("../host/index.js").Handlers} */
  const handlers = {
    onDownload: (download) => showDownload(download, last.language),
    onOpen(isStarter) {
      isOpen = true;
      onOffline("");
      host.send(envelope(0, { start: start(last.route, last.resume, isStarter) }));
      if (unanswered.length > 0 && ++unanswered[0].tries > MOST_TRIES) unanswered.shift();
      for (const { json } of unanswered) host.send(json);
    },
    onFrame(json) {
      /** @type {Frame} */
      const frame = JSON.parse(json);
      last = frame;
      clearTimeout(stall);
      if (hasStalled) onOffline("");
      [stall, hasStalled] = [0, false];
      unanswered = unanswered.filter((event) => event.seq > (frame.seq ?? 0));
      host.speak(frame.language);
      onFrame(frame, unanswered.length === 0);
    },
    onClose() {
      isOpen = false;
      onOffline(last.offline);
    },
  };
  const host = connect(handlers, language);

  addEventListener("beforeunload", (event) => {
    const hasUnsentMoves = (!isOpen || hasStalled) && unanswered.some(({ isMove }) => isMove);
    if (!hasUnsentMoves && !hasUnstoredMoves()) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  });

  return (event) => {
    // A new core is told these things afresh when it starts.
    const isPassing = typeof event === "string" || "stored" in event || "visible" in event || "race" in event;
    const json = envelope(++seq, event);
    if (!isPassing) unanswered.push({ seq, json, isMove: "act" in event || "key" in event, tries: 0 });
    if (isOpen) host.send(json);
    if (isStaticSite || !isOpen) return;
    stall ||= setTimeout(() => {
      hasStalled = true;
      onOffline(last.offline);
    }, STALL_MS);
  };
}

/**
 * @param {number} seq
 * @param {AppEvent} event
 */
function envelope(seq, event) {
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0"));
  // Half a surrogate pair, as in a name cut short, is not text that the core can read.
  const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  return JSON.stringify({ seq, now: Math.max(0, now.getTime()), today: today.join("-"), event }, wellFormed);
}

/**
 * @param {string} route
 * @param {string} resume
 * @param {boolean} partial Whether the core is the starter.
 */
function start(route, resume, partial) {
  return {
    partial,
    route,
    resume,
    places: allResumes(),
    saves: allSaves(),
    durability,
    languages: navigator.languages,
    address: location.origin + location.pathname,
    rooms: roomsUrl() !== null,
    visible: !document.hidden,
    seed: [...crypto.getRandomValues(new Uint32Array(2))],
  };
}
