// The core runs on this device: events in one worker, and jobs in another, which is ended to cancel one.
//
// A first visit begins with the starter, a smaller download. The whole core follows, at once if the starter meets
// something that it lacks. Having no clock or storage, it reaches the starter's very state by hearing the same events.

import { starterBuild, wholeBuild } from "./downloads.js";
import { holdVersion, keepOffline } from "./offline.js";

/** @import { Event, Job, Build, Reply } from "./core-worker.js" */
/** @import { Handlers, Link } from "./index.js" */

/** The whole core waits this long, so that it does not compete with the first screens. */
const HEAD_START_MS = 3000;

/**
 * @param {Handlers} handlers
 * @returns {Link}
 */
export function open({ onOpen, onFrame, onClose }) {
  /** @type {Build | undefined} */
  let build;
  /** @type {Job | undefined} */
  let running;
  /** @type {Event[]} What the starter has been sent. */
  const heard = [];
  let repliesShown = 0;
  let repliesToSkip = 0;
  let isStuck = false;
  let isClosed = false;
  let timer = 0;
  let core = spawn(onReply);
  let helper = spawn(onResult);

  /** @param {(data: any) => void} onAnswer */
  function spawn(onAnswer) {
    return startWorker(build, (data) => (data === null ? onStuck() : onAnswer(data)), onClose);
  }

  /** @param {Event} event */
  function tell(event) {
    if (!build?.isWhole) heard.push(event);
    core.postMessage(event);
  }

  /** @param {Reply} reply */
  function onReply({ frame, job, ticket }) {
    if (repliesToSkip-- > 0) return;
    repliesShown += 1;
    if (job !== undefined) {
      if (running) replaceHelper();
      running = job ? { job, ticket } : undefined;
      if (running) helper.postMessage(running);
    }
    onFrame(frame);
  }

  /** @param {Event} result */
  function onResult(result) {
    running = undefined;
    tell(result);
  }

  function replaceHelper() {
    endWorker(helper);
    helper = spawn(onResult);
  }

  function onStuck() {
    isStuck = true;
    showWaiting(true);
    fetchWhole();
  }

  function fetchWhole() {
    clearTimeout(timer);
    wholeBuild().then(takeOver, () => {
      if (isClosed) return;
      if (isStuck) onClose();
      else timer = setTimeout(fetchWhole, HEAD_START_MS);
    });
  }

  /** @param {Build} whole */
  function takeOver(whole) {
    if (isClosed || build === whole) return;
    build = whole;
    showWaiting(false);
    endWorker(core);
    core = spawn(onReply);
    repliesToSkip = repliesShown;
    for (const event of heard.splice(0)) core.postMessage(event);
    replaceHelper();
    if (running) helper.postMessage(running);
    keepOffline();
  }

  holdVersion();
  // A page that came from the service worker has the whole core at hand.
  (navigator.serviceWorker?.controller ? wholeBuild() : starterBuild()).then(
    (first) => {
      if (isClosed) return;
      build = first;
      for (const worker of [core, helper]) worker.postMessage(build);
      if (build.isWhole) keepOffline();
      else timer = setTimeout(fetchWhole, HEAD_START_MS);
      onOpen();
    },
    () => isClosed || onClose(),
  );

  return {
    send(event) {
      if (build) tell({ event });
    },
    close() {
      isClosed = true;
      showWaiting(false);
      clearTimeout(timer);
      endWorker(core);
      endWorker(helper);
    },
  };
}

/** @type {import("./index.js").Printer} */
export async function print(order, language, signal, onLine) {
  const build = await wholeBuild();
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

/** @param {boolean} isWaiting */
function showWaiting(isWaiting) {
  if (isWaiting) document.documentElement.setAttribute("aria-busy", "true");
  else document.documentElement.removeAttribute("aria-busy");
}

/** @param {Worker} worker */
function endWorker(worker) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}
