// The core runs on this device: events in one worker, and jobs in another, which is ended to cancel one.
//
// A first visit begins with the starter, a smaller download, and the whole core follows. Having no clock or storage, it
// reaches the starter's state by hearing the same events. Until then, what the starter cannot do waits and the rest goes on.

import { LANGUAGES } from "../shell/phrases.js";
import { arrival, fetchBuild } from "./downloads.js";
import { holdVersion, keepOffline } from "./offline.js";

/** @import { Event, Job, Build, Reply } from "./core-worker.js" */
/** @import { Handlers, Link } from "./index.js" */

/** The whole core waits this long, so that it does not compete with the first screen. */
const HEAD_START_MS = 1000;
const RETRY_MS = 3000;

/**
 * @param {Handlers} handlers
 * @param {string} language The one to start in.
 * @returns {Link}
 */
export function open({ onOpen, onFrame, onClose, onDownload }, language) {
  /** @type {Build | undefined} */
  let build;
  /** @type {Job | undefined} */
  let running;
  /** @type {Event[]} What the starter has been sent, of which it has answered the first `answered`. */
  const heard = [];
  let answered = 0;
  let repliesToSkip = 0;
  /** @type {Event | undefined} A tap that the starter could not answer. The player's next one takes its place. */
  let postponed;
  /** Whether the starter has failed at an event that the later ones depend on. */
  let isBlocked = false;
  let isJobHeld = false;
  let wantsLanguage = false;
  let hasFailed = false;
  let isClosed = false;
  let timer = 0;
  let core = startWorker(build, onReply, onClose);
  let helper = startWorker(build, onResult, onClose);

  /** @param {Event} event */
  function tell(event) {
    if (!build?.isWhole) heard.push(event);
    core.postMessage(event);
  }

  /** @param {Reply | null} reply Null if the starter lacks something. */
  function onReply(reply) {
    if (isBlocked || repliesToSkip-- > 0) return;
    if (reply === null) {
      isBlocked = !isOfType(heard[answered].event, "act", "key", "input");
      if (!isBlocked) [postponed] = heard.splice(answered, 1);
      return report();
    }
    answered += 1;
    const { frame, job, ticket } = reply;
    if (job !== undefined) {
      if (running && !isJobHeld) replaceHelper();
      running = job ? { job, ticket } : undefined;
      isJobHeld = false;
      if (running) helper.postMessage(running);
    }
    if (frame) onFrame(frame);
    report();
  }

  /** @param {Event | { lacks: number }} result */
  function onResult(result) {
    if ("lacks" in result) {
      isJobHeld = result.lacks === running?.ticket;
      return report();
    }
    running = undefined;
    tell(result);
  }

  function replaceHelper() {
    endWorker(helper);
    helper = startWorker(build, onResult, onClose);
  }

  function report() {
    const isAwaited = isBlocked || isJobHeld || wantsLanguage || postponed !== undefined;
    onDownload({ isAwaited, hasFailed, share: arrival.share });
  }

  function fetchWhole() {
    clearTimeout(timer);
    fetchBuild("core", language).then(adopt, () => {
      if (isClosed) return;
      clearTimeout(timer);
      timer = setTimeout(fetchWhole, RETRY_MS);
      hasFailed = true;
      report();
    });
  }

  /** @param {Build} whole It takes over from the starter, or brings another language. */
  function adopt(whole) {
    if (isClosed || whole.language !== language) return;
    const wasWhole = build?.isWhole;
    build = whole;
    if (wasWhole) for (const worker of [core, helper]) worker.postMessage(build);
    else {
      endWorker(core);
      core = startWorker(build, onReply, onClose);
      repliesToSkip = answered;
      for (const event of heard.splice(0)) tell(event);
      replaceHelper();
      if (running) helper.postMessage(running);
    }
    tell({ event: JSON.stringify({ event: "whole" }) });
    if (postponed) tell(postponed);
    postponed = undefined;
    isBlocked = isJobHeld = wantsLanguage = hasFailed = false;
    report();
    keepOffline(build);
  }

  function onProgress() {
    hasFailed = false;
    report();
  }

  holdVersion();
  arrival.addEventListener("progress", onProgress);
  firstBuild(language).then(
    (first) => {
      if (isClosed) return;
      build = first;
      language = first.language;
      for (const worker of [core, helper]) worker.postMessage(build);
      if (build.isWhole) keepOffline(build);
      else timer = setTimeout(fetchWhole, HEAD_START_MS);
      onOpen(!build.isWhole);
    },
    () => isClosed || onClose(),
  );

  return {
    send(event) {
      if (postponed && isOfType(event, "act", "key", "input", "route")) postponed = undefined;
      // Offline, a language may never come. That is said on the screen where it was chosen, and not on all the others.
      if (wantsLanguage && isOfType(event, "route")) wantsLanguage = false;
      if (build) tell({ event });
    },
    speak(wanted) {
      if (wanted === language) return;
      language = wanted;
      wantsLanguage = true;
      fetchWhole();
    },
    close() {
      isClosed = true;
      arrival.removeEventListener("progress", onProgress);
      onDownload({ isAwaited: false, hasFailed: false, share: 0 });
      clearTimeout(timer);
      endWorker(core);
      endWorker(helper);
    },
  };
}

/**
 * A page that came from the service worker has the whole core at hand, but offline perhaps only in another language.
 * @param {string} language
 */
function firstBuild(language) {
  if (!navigator.serviceWorker?.controller) return fetchBuild("starter", language);
  return LANGUAGES.reduce((build, other) => build.catch(() => fetchBuild("core", other)), fetchBuild("core", language));
}

/**
 * @param {string} json
 * @param {string[]} types
 */
function isOfType(json, ...types) {
  const { event } = JSON.parse(json);
  return types.some((type) => event[type] !== undefined);
}

/** @type {import("./index.js").Printer} */
export async function print(order, language, signal, onLine) {
  const build = await fetchBuild("core", language);
  signal?.throwIfAborted();
  /** @type {Worker} */
  let worker;
  return new Promise((resolve, reject) => {
    worker = startWorker(
      build,
      (answer) => (answer instanceof Blob ? resolve(answer) : onLine(answer)),
      () => reject(new TypeError("the printer failed")),
    );
    worker.postMessage({ order, language });
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
  }).finally(() => endWorker(worker));
}

/**
 * @param {Build | undefined} build The first workers load their script while the build is on its way.
 * @param {(data: any) => void} onMessage
 * @param {() => void} onError
 */
function startWorker(build, onMessage, onError) {
  const worker = new Worker(new URL("core-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = onError;
  if (build) worker.postMessage(build);
  return worker;
}

/** @param {Worker} worker */
function endWorker(worker) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}
