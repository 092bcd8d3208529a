// Runs the core's WebAssembly. One such worker handles events, and a second runs jobs.

import { Core, initSync, runJob } from "./wasm/core.js";

/**
 * A job's result comes back as an event, with the ticket that the job was given.
 * @typedef {{ module: WebAssembly.Module } | { event: string, ticket?: number } | { job: string, ticket: number }} Request
 */

/**
 * `job` replaces the running job; "" only cancels it.
 * @typedef {{ frame: string, job?: string, ticket: number }} Reply
 */

/** @type {Core | undefined} */
let core;
let ticket = 0;

/** @param {MessageEvent<Request>} message */
self.onmessage = ({ data }) => {
  if ("module" in data) {
    initSync({ module: data.module });
  } else if ("job" in data) {
    postMessage({ event: runJob(data.job), ticket: data.ticket });
  } else if (data.ticket === undefined || data.ticket === ticket) {
    core ??= new Core();
    const [frame, job] = core.handle(data.event);
    // A result that is already on its way is now stale.
    if (job !== undefined) ticket += 1;
    postMessage({ frame, job, ticket });
  }
};
