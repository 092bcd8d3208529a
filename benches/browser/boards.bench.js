// How long WebAssembly takes to make a board: levels and dailies, drills, and expert boards.

import { DAYS, LEVELS } from "../../tests/browser/harness/boards.js";
import { boardMaker, drive } from "../../tests/browser/harness/core.js";
import { expect, test } from "../../tests/browser/harness/index.js";
import { KINDS } from "../../tests/browser/player.js";
import { open } from "../../tests/browser/solo.js";
import { report, spread } from "./report.js";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/** Gives the page a build of its own as `wasm`, once the app has finished downloading. */
async function load(page, build) {
  await open(page, "");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(`Object.assign(window, { drive: ${drive}, boardMaker: ${boardMaker} }) && null`);
  await page.evaluate(async (build) => {
    const get = (path) => fetch(new URL(`../host/${path}`, document.querySelector("script").src));
    window.wasm = await import((await get("wasm/core.js")).url);
    window.wasm.initSync({ module: await WebAssembly.compileStreaming(get(`wasm/${build}.wasm`)) });
    window.wasm.supplyLanguage("en", await (await get(`wording/${build}/en.txt`)).text());
  }, build);
}

/** For each seed, from opening the route to the HTML of a board in play. */
function timeScreens(page, route, events = []) {
  const time = ({ route, events, seeds }) =>
    seeds.map((seed) => {
      const start = performance.now();
      if (!window.drive(window.wasm, route, events, seed).html.includes('id="tools"'))
        throw new Error(`no board at ${route} with seed ${seed}`);
      return performance.now() - start;
    });
  return page.evaluate(time, { route, events, seeds: SEEDS });
}

for (const kind of KINDS) {
  test(`the next drill of ${kind} @site`, async ({ page, host }) => {
    await load(page, "core");
    await open(page, `${kind}/learn`);
    const links = page.locator(`a[href^="#/${kind}/technique/"]`);
    await expect(links.first()).toBeVisible();
    for (const name of await links.evaluateAll((all) => all.map(({ href }) => href.split("/").at(-1)))) {
      report(host, `drill: ${kind} ${name}`, spread(await timeScreens(page, `${kind}/drill/${name}`)));
    }
  });
}

for (const kind of ["kakuro", "shikaku"]) {
  test(`an expert ${kind} @site`, async ({ page, host }) => {
    await load(page, "core");
    const form = Object.entries({ grade: "expert", rows: "10", cols: "10" }).map((input) => ({ input }));
    const times = await timeScreens(page, `${kind}/free`, [...form, { act: "generate" }]);
    report(host, `expert 10×10 ${kind}`, spread(times));
  });
}

for (const build of ["starter", "core"]) {
  test(`the slowest level and daily: ${build} @site`, async ({ page, host }) => {
    await load(page, build);
    for (const kind of KINDS) {
      const routes = [...LEVELS.map((level) => `${kind}/level/${level}`), ...DAYS.map((day) => `${kind}/daily/${day}`)];
      // Each board is made once, as for a player, and solved for Show mistakes.
      const times = await page.evaluate((routes) => {
        const make = window.boardMaker(window.wasm);
        return routes.map((route) => {
          const start = performance.now();
          make(route);
          return performance.now() - start;
        });
      }, routes);
      report(host, `${build}: all of ${kind}`, `${spread(times)} (${routes[times.indexOf(Math.max(...times))]})`);
    }
  });
}
