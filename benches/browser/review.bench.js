// How long a review takes, and Home with ten years of games. Run it with `cargo xtask bench`, on a quiet machine.

import { execFileSync } from "node:child_process";
import { LEVELS } from "../../tests/browser/harness/boards.js";
import { expect, PHONE, test } from "../../tests/browser/harness/index.js";
import { QUADRILLE } from "../../tests/browser/harness/servers.js";
import { KINDS } from "../../tests/browser/player.js";
import { open } from "../../tests/browser/solo.js";
import { report, spread } from "./report.js";

const DAY_MS = 86_400_000;
const LOADS = 15;

test.use(PHONE);

const run = (args, input) => execFileSync(QUADRILLE, args, { input, encoding: "utf8" });

/** The record of a level that was reasoned out, but for three moves that were guessed at the start. */
function pastGame(kind, level) {
  const link = run(["level", kind, `${level}`, "--format", "link", "--app-url", "http://localhost/"]);
  const moves = JSON.parse(run(["explain", "--format", "json"], link)).steps.flatMap(({ place }) => place ?? []);
  moves.unshift(...moves.splice(-3));
  return {
    slot: `${kind}/level/${level}`,
    origin: "address",
    board: { code: link.match(/#\/p\/(\S+)/)[1], grade: null, solutions: "one", answer: "" },
    score: { hints: 0, mistakes: 0, time: 6000 * moves.length },
    moves: moves.map((move, index) => [move, 0, 6000 * index]),
    verdicts: [],
  };
}

async function startWith(page, host, saves) {
  await open(page, "");
  if (host === "site") await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate((saves) => {
    for (const [key, data] of saves) localStorage.setItem(`quadrille/${key}`, JSON.stringify({ version: 2, data }));
  }, saves);
  await page.reload();
  await expect(page.locator("#today")).toBeVisible();
}

/** Until the summary is on the page, and the longest wait for a frame meanwhile. */
async function timeReview(route) {
  const shows = async (id) => {
    let [last, stall] = [performance.now(), 0];
    while (!document.getElementById(id)) {
      await new Promise(requestAnimationFrame);
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
    }
    return stall;
  };
  const start = performance.now();
  location.assign(`#/${route}`);
  const timing = { stall: await shows("summary"), summary: performance.now() - start };
  location.assign("#/");
  await shows("today");
  return timing;
}

for (const kind of KINDS) {
  test(`the review of every level: ${kind} @both`, async ({ page, host }) => {
    const saves = LEVELS.map((level) => [`played/${kind}/${level}`, pastGame(kind, level)]);
    await startWith(page, host, saves);
    const timings = [];
    for (const level of LEVELS) timings.push(await page.evaluate(timeReview, `${kind}/review/${level}`));
    const times = timings.map(({ summary }) => summary);
    report(host, `review: all of ${kind}`, `${spread(times)} (level ${LEVELS[times.indexOf(Math.max(...times))]})`);
    report(host, "  longest wait for a frame", spread(timings.map(({ stall }) => stall)));
  });
}

/** A daily of each kind on every day, and every level, as `src/app/game/history.rs` keeps them. */
function tenYears() {
  const score = { hints: 1, mistakes: 2, time: 654_321, wonAt: Date.now(), origin: "address" };
  const days = Array.from({ length: 3653 }, (_, index) => new Date(Date.now() - (3653 - index) * DAY_MS));
  const dateOf = (day) => day.toISOString().slice(0, 10);
  const rowOf = (day) => [+day, +dateOf(day).replaceAll("-", ""), 10, 10, "medium", score.time, 1, 2, true];
  return KINDS.flatMap((kind) => {
    const game = pastGame(kind, 50);
    return [
      ...[...new Set(days.map((day) => day.getUTCFullYear()))].map((year) => [
        `history/${kind}/${year}`,
        days.filter((day) => day.getUTCFullYear() === year).map(rowOf),
      ]),
      ...days.slice(-50).map((day) => [`played/${kind}/${+day}`, game]),
      ...days.slice(-40).map((day) => [`score/${kind}/daily/${dateOf(day)}`, score]),
      ...LEVELS.map((level) => [`score/${kind}/level/${level}`, score]),
    ];
  });
}

test("Home, empty and after ten years @both", async ({ page, host }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.getElementById("today")) window.shownAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  for (const [what, saves] of Object.entries({ "no saves": [], "ten years": tenYears() })) {
    await startWith(page, host, saves);
    const times = [];
    while (times.length < LOADS) {
      await page.reload();
      times.push(await (await page.waitForFunction(() => window.shownAt)).jsonValue());
    }
    const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
    report(host, `Home with ${what} (${Math.round(characters / 500)} KB)`, spread(times));
  }
});
