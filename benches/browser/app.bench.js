// The app's speed and size in a real browser. Run it with `cargo xtask bench`, on a quiet machine.

import { execFileSync } from "node:child_process";
import { photograph, svgOf } from "../../tests/browser/camera.js";
import { expect, PHONE, test } from "../../tests/browser/harness/index.js";
import { QUADRILLE } from "../../tests/browser/harness/servers.js";
import { KINDS } from "../../tests/browser/player.js";
import { open, openGame } from "../../tests/browser/solo.js";
import { report, spread } from "./report.js";

const TAPS = 60;
/** A brisk player. */
const FINGER_DOWN_MS = 70;
const BETWEEN_TAPS_MS = 150;

test.use({ ...PHONE, deviceScaleFactor: 2, reducedMotion: "no-preference" });

/**
 * Times from the touch that acts: on the pad and on a fitted board of digits the finger landing, elsewhere its lifting.
 * `answer` ends when the page has changed. `paint` adds the wait for the display's next frame, and drawing that frame.
 */
async function timeTap(page, devtools, target) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  await target.evaluate((element) => {
    const isInstant = element.closest("[data-instant]") !== null && !element.closest("[data-shell-zooms]");
    const touched = new Promise((note) =>
      addEventListener(isInstant ? "pointerdown" : "pointerup", note, { once: true }),
    );
    window.timing = new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (!changes.some(({ attributeName }) => ["aria-label", "aria-selected"].includes(attributeName))) return;
        observer.disconnect();
        const [answered, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = async () => {
          const [painted, { timeStamp }] = [performance.now(), await touched];
          resolve({ answer: answered - timeStamp, paint: painted - timeStamp });
        };
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document.getElementById("cells"), { subtree: true, attributes: true });
    });
  });
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await page.waitForTimeout(FINGER_DOWN_MS);
  await touch("touchEnd");
  const timing = await page.evaluate(() => window.timing);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  return timing;
}

/** Picks cells in turn, and writes in those that take a digit. */
async function timeTaps(page, route) {
  await openGame(page, route);
  const devtools = await page.context().newCDPSession(page);
  const times = [];
  const cells = await page.locator('#cells [data-act][aria-label*="empty"], #cells [data-drag="corner"]').all();
  const ids = await Promise.all(cells.slice(0, 4).map((cell) => cell.getAttribute("id")));
  for (let turn = 0; times.length < TAPS; turn++) {
    const cell = page.locator(`#${ids[(turn + 1) % ids.length]}`);
    times.push(await timeTap(page, devtools, cell));
    const key = page.locator(`#key-${(turn % 3) + 1}`);
    if (await key.count()) times.push(await timeTap(page, devtools, key));
  }
  return times;
}

function routeOf(command) {
  const args = [...command.split(" "), "--format", "link", "--app-url", "http://localhost/"];
  return `${execFileSync(QUADRILLE, args)}`.match(/#\/(p\/\S+)/)[1];
}

for (const command of [
  ...KINDS.flatMap((kind) => [`level ${kind} 100`, `daily ${kind} --date 2028-01-02`]),
  "generate kakuro --size 32x32 --seed 1",
]) {
  test(`tap to paint: ${command} @both`, async ({ page, host }) => {
    await open(page, "");
    if (host === "site") await page.waitForFunction(() => navigator.serviceWorker.controller);
    const taps = await timeTaps(page, routeOf(command));
    report(host, command, spread(taps.map(({ paint }) => paint)));
    report(host, "  until the page has changed", spread(taps.map(({ answer }) => answer)));
  });
}

test.describe("@site", () => {
  test("bytes of a first visit", async ({ page, server, host }) => {
    const kilobytes = (answers) => `${Math.ceil(answers.reduce((sum, { bytes }) => sum + bytes, 0) / 1000)} KB`;
    // The page's timers stand still, so that nothing is fetched in the background yet.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await open(page, "");
    await page.locator("#level-kakuro").dispatchEvent("click");
    await expect(page.locator("#tools")).toBeVisible();
    report(host, "first visit, to a level in play, gzipped", kilobytes(server.answers.splice(0)));
    await page.clock.resume();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    report(host, "then in the background", kilobytes(server.answers));
  });

  test("a 12-megapixel photo, from the file to the editor", async ({ page, browser, host }) => {
    for (const [kind, size] of Object.entries({ futoshiki: "7", kakuro: "15", shikaku: "15" })) {
      const { file } = await photograph(browser, svgOf(["generate", kind, "--size", size, "--seed", "1"]), "jpeg", 2.5);
      await open(page, "bring");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.evaluate(() =>
        addEventListener("change", ({ timeStamp }) => Object.assign(window, { chosenAt: timeStamp }), true),
      );
      await page.locator("#take-photo input").setInputFiles(file);
      const elapsed = await page.waitForFunction(
        (kind) => location.hash.includes(`edit/${kind}`) && performance.now() - window.chosenAt,
        kind,
      );
      report(host, `photo of a ${size}×${size} ${kind}`, `${Math.round(await elapsed.jsonValue())} ms`);
    }
  });
});
