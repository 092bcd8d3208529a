// What the hosts send, and the ways to deploy the site with rooms.

import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "./harness/index.js";
import { movesOf, open, openGame, printBook, write } from "./solo.js";

/** Opens a room through the address that the app would use, and says whether the server answered. */
function reachesRoom(page, code) {
  return page.evaluate(async (code) => {
    const { roomsUrl } = await import(new URL("../host/index.js", document.querySelector("script").src));
    const socket = new WebSocket(roomsUrl() + code);
    socket.onopen = () => socket.send(JSON.stringify({ version: 1, open: true, name: "Ana" }));
    return new Promise((resolve) => {
      socket.onmessage = ({ data }) => resolve(JSON.parse(data).state !== undefined);
      socket.onclose = () => resolve(false);
    }).finally(() => socket.close());
  }, code);
}

/** What a room first says to a watcher who comes through a proxy. A browser cannot set that header. */
async function answerTo(port, code, client) {
  const key = { "sec-websocket-key": Buffer.alloc(16).toString("base64"), "sec-websocket-version": "13" };
  const headers = { connection: "upgrade", upgrade: "websocket", "x-forwarded-for": client, ...key };
  const [, socket] = await once(request({ host: "127.0.0.1", port, path: `/rooms/${code}`, headers }).end(), "upgrade");
  const hello = Buffer.from('{"version":1}');
  // One text frame, under a mask of zeros.
  socket.write(Buffer.from([0x81, 0x80 + hello.length, 0, 0, 0, 0, ...hello]));
  const [answer] = await once(socket, "data");
  socket.destroy();
  return `${answer}`;
}

test("the policy stops inline code and styles, and other origins @both", async ({ page, problems, servers }) => {
  const elsewhere = await servers.files();
  await openGame(page, "kakuro/level/1");
  expect(problems).toEqual([]);
  await page.evaluate((url) => {
    window.stopped = [];
    addEventListener("securitypolicyviolation", (event) => window.stopped.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    document.body.setAttribute("style", "color: red");
    fetch(url).catch(() => {});
  }, elsewhere.url);
  await expect
    .poll(() => page.evaluate(() => window.stopped.toSorted()))
    .toEqual(["connect-src", "script-src-elem", "style-src-attr"]);
  expect([await page.evaluate(() => window.ran), elsewhere.answers]).toEqual([undefined, []]);
  // The harness, which looks for violations in every test, must have seen these.
  expect(problems.splice(0).length).toBeGreaterThanOrEqual(3);
});

test("every request of a game and a book is to our own address, and is answered @both", async ({
  page,
  context,
  server,
}) => {
  const answers = [];
  context.on("response", (response) => answers.push([response.url().replace(/^blob:/, ""), response.status()]));
  await openGame(page, "kakuro/level/1");
  await write(page, movesOf("level kakuro 1")[0]);
  expect(await printBook(page)).toContain("Solutions");
  expect(answers.length).toBeGreaterThan(10);
  expect(answers.filter(([url, status]) => !url.startsWith(server.url) || status >= 400)).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("the server's own page reaches its rooms @both", async ({ page, roomServer }) => {
  await open(page, "", roomServer.url);
  expect(await reachesRoom(page, "BCDFGH")).toBe(true);
});

test.describe("the static site @site", () => {
  test("reaches a room server elsewhere only if that allows its origin", async ({ server, servers, newDevice }) => {
    for (const allowed of [true, false]) {
      const rooms = await servers.quadrille({ args: allowed ? ["--allow-origin", server.url] : [] });
      server.folder = await servers.copyOfSite({ rooms: `ws://127.0.0.1:${rooms.port}/rooms/` });
      const page = await newDevice();
      await open(page, "");
      expect(await reachesRoom(page, "BCDFGH")).toBe(allowed);
    }
  });

  test("behind nginx is compressed and cached, with rooms on both servers", async ({ page, servers }) => {
    const nginx = await servers.nginx();
    const [front, module] = await Promise.all([
      page.waitForResponse(nginx.url),
      page.waitForResponse(/core\.wasm/),
      open(page, "", nginx.url),
    ]);
    expect(front.headers()).toMatchObject({ "cache-control": "no-cache", "content-encoding": "gzip" });
    expect(module.headers()).toMatchObject({
      "cache-control": "public, max-age=31536000, immutable",
      "content-encoding": "gzip",
      "content-type": "application/wasm",
    });
    // As a CDN in front would ask.
    const wording = module.url().replace("wasm/core.wasm", "wording/core/en.txt");
    const proxied = await page.request.get(wording, { headers: { via: "1.1 cdn", "accept-encoding": "gzip" } });
    expect(proxied.headers()).toMatchObject({ "content-encoding": "gzip", "content-type": "text/plain" });

    const codes = [..."BCDFGHJKLMNPQRST"].flatMap((letter) => [`BCDFG${letter}`, `${letter}ZZZZZ`]);
    const reached = async () => Promise.all(codes.map((code) => reachesRoom(page, code)));
    expect(await reached()).not.toContain(false);
    await expect.poll(() => nginx.instances.every(({ log }) => log.includes('"/rooms/"'))).toBe(true);

    // Limits count the client that a trusted CDN names, and not the CDN.
    const tryCode = (client) => answerTo(nginx.port, "ZZZZZX", client);
    for (let tries = 0; (await tryCode("192.0.2.1")).includes("no-such-room"); tries++) expect(tries).toBeLessThan(80);
    expect(await tryCode("192.0.2.2:4711")).toContain("no-such-room");

    // The rooms of a server that is down must wait for it, and not be opened anew on the other.
    await nginx.instances[0].kill();
    const connects = (code) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/rooms/${code}`);
        socket.onopen = socket.onclose = ({ type }) => resolve(type === "open");
      });
    const outcomes = new Set();
    for (const code of codes) if (outcomes.size < 2) outcomes.add(await page.evaluate(connects, code));
    expect(outcomes.size).toBe(2);
  });
});
