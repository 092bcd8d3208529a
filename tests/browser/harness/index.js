// Playwright's `test`, with our fixtures. Each test runs against servers of its own.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { Servers } from "./servers.js";

export { expect };

/** For `test.use` or `newDevice`. */
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const test = base.extend({
  /** "native", or "site" for the WebAssembly build. */
  host: ["native", { option: true }],

  /** Starts servers, and ends them after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  servers: async ({}, use, testInfo) => {
    const servers = new Servers(testInfo.outputPath("servers"));
    await use(servers);
    await servers.close();
  },

  /** The host under test: the binary, or a plain file host with the site under a sub-path and no rooms. */
  server: async ({ host, servers }, use) => use(await (host === "native" ? servers.quadrille() : servers.files())),

  /** The host under test with rooms: open its `url`. */
  roomServer: async ({ host, servers }, use) => use(await servers.quadrille({ site: host === "site" })),

  /** So that `page.goto("./#/route")` opens the app. */
  baseURL: ({ server }, use) => use(server.url),

  /** Uncaught errors, panics, policy violations and third-party requests. Any that is left fails the test. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  problems: async ({}, use) => {
    const problems = [];
    await use(problems);
    expect(problems).toEqual([]);
  },

  context: ({ context, problems }, use) => use(watch(context, problems)),

  /** Opens a page that shares no storage with the others. */
  newDevice: async ({ browser, problems }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = watch(await browser.newContext(options), problems);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function watch(context, problems) {
  context.on("weberror", (event) => problems.push(event.error().stack ?? event.error().message));
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked at/i.test(message.text())) problems.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    const ours = !protocol.startsWith("http") || ["127.0.0.1", "quadrille.test"].includes(hostname);
    if (!ours) problems.push(`a request to ${request.url()}`);
  });
  return context;
}

/** Text on the screen, and not its copy for a screen reader, which comes a moment later and stays. */
export const shown = (page, text) => page.getByText(text).and(page.locator(":not([aria-live] > p)"));

/** Fails on anything that axe finds against WCAG 2.2 AA or its best practices. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Contrast cannot be judged in the middle of a fade.
    const ending = document.getAnimations().filter((motion) => motion.effect.getComputedTiming().endTime < 3000);
    await Promise.allSettled(ending.map((motion) => motion.finished));
    // These are ARIA 1.3, which axe does not know yet.
    const text = { type: "string", global: true };
    window.axe.configure({ standards: { ariaAttrs: { "aria-rowindextext": text, "aria-colindextext": text } } });
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((n) => `${id}: ${n.html} ${n.failureSummary}`));
  });
  expect(violations, `axe at ${page.url()}`).toEqual([]);
}
