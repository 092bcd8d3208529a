// The static site as an installed app: offline, under a sub-path, and through updates.

import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./harness/index.js";
import { expectWritten, finish, movesOf, open, openGame, printBook, write } from "./solo.js";

const MOVES = movesOf("level kakuro 1");

/** The same site under another version's name. */
async function release(servers, version) {
  const folder = await servers.copyOfSite();
  const [built] = await readdir(join(folder, "v"));
  await rename(join(folder, "v", built), join(folder, "v", version));
  for (const file of [join(folder, "index.html"), join(folder, "sw.js")]) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(built, version));
  }
  return folder;
}

const versionOf = (page) => page.evaluate(() => document.querySelector("script").src.match(/\/v\/(\w+)\//)[1]);
const keptVersions = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split("/").at(-2)));
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/**
 * Serves this folder, has the page look for an update as it does on coming back into view, and waits until that has taken
 * over. With a debugger attached, though not without, Chromium can hang on a reload in the middle of the handover.
 */
async function deploy(page, server, folder) {
  const before = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  server.folder = folder;
  const hasTakenOver = (before) => {
    document.dispatchEvent(new Event("visibilitychange"));
    const { controller } = navigator.serviceWorker;
    return controller !== before && controller.state === "activated";
  };
  await expect.poll(() => page.evaluate(hasTakenOver, before), { timeout: 60_000 }).toBe(true);
}

/** Has the page look for an update, and says how the new service worker ends up. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const asking = setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 500);
    await new Promise((found) => registration.addEventListener("updatefound", found));
    clearInterval(asking);
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

/** The HTTP cache must not stand in for ours. */
async function goOffline(page, server) {
  await server.kill();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after one visit it opens, generates, hints and prints with no network @site", async ({
  page,
  context,
  server,
}) => {
  await open(page, "");
  await installed(page);
  expect(server.answers.filter(({ status }) => status !== 200)).toEqual([]);
  await goOffline(page, server);
  await page.close();
  await context.setOffline(true);

  const later = await context.newPage();
  await openGame(later, "futoshiki/level/1", `${server.url}index.html?from=home-screen`);
  await finish(later, movesOf("level futoshiki 1"));
  await later.getByRole("link", { name: "Next level" }).click();
  await later.getByRole("button", { name: "Hint" }).click();
  await expect(later.locator("#hint")).toContainText("You can work out");
  expect(await printBook(later)).toContain("Solutions");
});

test("Chromium finds it installable, under its sub-path @site", async ({ page, context, server }) => {
  await open(page, "");
  await installed(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], server.url, server.url]);
});

test("updates arrive in mid-game, touch nothing, and are there at the next load @site", async ({
  page,
  server,
  servers,
}) => {
  server.folder = await release(servers, "first");
  await openGame(page, "kakuro/level/1");
  await write(page, MOVES[0]);
  await installed(page);

  for (const [index, version] of ["second", "third", "fourth"].entries()) {
    await deploy(page, server, await release(servers, version));
    await write(page, MOVES[index + 1]);
  }
  expect(await keptVersions(page)).toEqual(["first", "third", "fourth"]);

  // What this tab has yet to load comes from its own version.
  await goOffline(page, server);
  expect(await printBook(page)).toContain("Solutions");
  expect(await versionOf(page)).toBe("first");

  await openGame(page, "kakuro/level/1");
  await page.reload();
  expect(await versionOf(page)).toBe("fourth");
  await expectWritten(page, ...MOVES.slice(0, 4));
  expect(await printBook(page)).toContain("Solutions");
});

for (const [flaw, spoil] of [
  ["lacks a file", (folder) => rm(join(folder, "v/broken/host/wasm/core.wasm"))],
  ["has the page of another version", (folder) => writeFile(join(folder, "index.html"), "<title>Older</title>")],
]) {
  test(`an update that ${flaw} is not taken, and the next one is @site`, async ({ page, server, servers }) => {
    server.folder = await release(servers, "first");
    await openGame(page, "kakuro/level/1");
    await installed(page);
    const broken = await release(servers, "broken");
    await spoil(broken);
    server.folder = broken;
    expect(await tryUpdate(page)).toBe("redundant");
    await page.reload();
    expect(await versionOf(page)).toBe("first");
    await write(page, MOVES[0]);

    await deploy(page, server, await release(servers, "mended"));
    await page.reload();
    expect(await versionOf(page)).toBe("mended");
    await expectWritten(page, MOVES[0]);
  });
}

test("it runs on a host that does not know the type of WebAssembly @site", async ({ page, server }) => {
  delete server.types[".wasm"];
  await openGame(page, "kakuro/level/1");
  await write(page, MOVES[0]);
});
