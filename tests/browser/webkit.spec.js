// A smoke run in WebKit.

import { test as base, expect } from "./harness/index.js";
import { solutionOf } from "./player.js";
import { movesOf } from "./solo.js";
import { withWebKit } from "./webdriver.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  webkit: ({}, use) => withWebKit(use),
});

async function write(webkit, [row, col, digit]) {
  await webkit.click(`#cell-${row}-${col}`);
  await webkit.click(`#key-${digit}`);
  await webkit.shows(`#digit-${row}-${col}-${digit}`);
}

for (const [kind, hosts] of Object.entries({ futoshiki: "", kakuro: " @site" })) {
  test(`a first visit leads to a won ${kind}, with a reload on the way${hosts}`, async ({ webkit, server }) => {
    const [first, ...rest] = movesOf(`level ${kind} 1`);
    await webkit.post("url", { url: server.url });
    await webkit.click(`#level-${kind}`);
    await write(webkit, first);
    await webkit.post("refresh");
    for (const move of rest) await write(webkit, move);
    await webkit.shows("#result");
  });
}

test("a Shikaku gives a hint, and is won by dragging @both", async ({ webkit, server }) => {
  await webkit.post("url", { url: `${server.url}#/shikaku/level/1` });
  await webkit.click("#tool-hint");
  await webkit.shows("#info .hint");
  for (const [row, col, height, width] of solutionOf("level", "shikaku", 1).solution) {
    const corners = [`#cell-${row}-${col}`, `#cell-${row + height - 1}-${col + width - 1}`];
    if (height * width > 1) await webkit.stroke(...corners);
    else for (const corner of corners) await webkit.click(corner);
    await webkit.shows(`#patch-${row}-${col}-${height}-${width}`);
  }
  await webkit.shows("#result");
});

test("a drag on the race's board selects no text", async ({ webkit, server }) => {
  await webkit.post("url", { url: `${server.url}#/race/lesson` });
  await webkit.stroke("#race-1-1", "#race-3-3", "#race-6-6");
  expect(await webkit.evaluate(() => `${getSelection()}`)).toBe("");
});
