// Runs the core's WebAssembly. One such worker handles events, a second runs jobs, and a third prints a book.

import { Core, fulfil, initSync, runJob, supplyLanguage } from "./wasm/core.js";

/**
 * All that a worker needs to start. The starter lacks most of the wording, and the code for all but plain play.
 * @typedef {{ module: WebAssembly.Module, language: string, wording: string, isWhole: boolean }} Build
 */
/** @typedef {{ event: string, ticket?: number }} Event A job's result has the ticket that the job was given. */
/** @typedef {{ job: string, ticket: number }} Job */
/** @typedef {{ order: string, language: string }} Order */
/** @typedef {{ frame?: string, job?: string, ticket: number }} Reply `job` replaces the running job; "" only cancels. */

/** @type {Core | undefined} */
let core;
let isWhole = false;
let ticket = 0;
/** @type {string[]} The events that the starter has answered. */
const handled = [];

/** @param {MessageEvent<Build | Event | Job | Order>} message */
self.onmessage = ({ data }) => {
  try {
    if ("module" in data) start(data);
    else if ("job" in data) postMessage({ event: runJob(data.job), ticket: data.ticket });
    else if ("order" in data) postMessage(printed(data));
    else postMessage(handle(data));
  } catch (error) {
    if (isWhole || "module" in data) throw error;
    // The starter has met something that it lacks.
    if ("job" in data) return postMessage({ lacks: data.ticket });
    // It stopped halfway through the event, so a new one is brought to the state before it.
    core = new Core();
    for (const event of handled) core.handle(event);
    postMessage(null);
  }
};

/** @param {Build} build A second one only adds its language. */
function start(build) {
  isWhole = build.isWhole;
  initSync({ module: build.module });
  supplyLanguage(build.language, build.wording);
}

/**
 * @param {Event} request
 * @returns {Reply}
 */
function handle(request) {
  if (request.ticket !== undefined && request.ticket !== ticket) return { ticket };
  core ??= new Core();
  const [frame, job] = core.handle(request.event);
  if (!isWhole) handled.push(request.event);
  // A result that is already on its way is now stale.
  if (job !== undefined) ticket += 1;
  return { frame, job, ticket };
}

/**
 * @param {Order} request
 * @returns {Blob | string} The book, or "refused" and the reason. Lines of news are posted before it.
 */
function printed({ order, language }) {
  try {
    return new Blob([fulfil(order, language)], { type: "application/pdf" });
  } catch (reason) {
    if (typeof reason === "string") return `refused ${reason}`;
    throw reason;
  }
}
