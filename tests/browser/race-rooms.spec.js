import { expect, expectAccessible, PHONE, shown, test } from "./harness/index.js";
import {
  boardOn,
  button,
  drag,
  finish,
  openRoom,
  phaseOf,
  playRound,
  reach,
  scoresOn,
  status,
  takeSeat,
  tile,
  turnCard,
} from "./race-player.js";
import { ready } from "./taps.js";

test.describe.configure({ timeout: 420_000 });

/** Plays one round and passes the rest. The result must be the same everywhere, and match the board. */
async function playOut(pages, from) {
  for (let round = from; (await phaseOf(pages[0])) !== "over"; round++) {
    await turnCard(pages, round);
    if (round === from) await playRound(pages);
    else for (const page of pages) await page.keyboard.press("p");
    await finish(pages, round);
  }
  const [board, scores] = [await boardOn(pages[0]), await scoresOn(pages[0])];
  expect(scores.reduce((a, b) => a + b)).toBe(board.flat().filter((place) => place.endsWith("r")).length);
  for (const page of pages) {
    await expect(page.getByRole("dialog")).toContainText(/win|A tie/);
    await expect(page.locator("#race-misses b")).toHaveCount(3);
    expect([await boardOn(page), await scoresOn(page)]).toEqual([board, scores]);
  }
}

test("three browsers play a whole game through every mishap, and a rematch @both", async ({
  roomServer,
  newDevice,
}) => {
  const pages = [await newDevice(), await newDevice({ ...PHONE, deviceScaleFactor: 1 }), await newDevice()];
  const [ana, bo, cy] = pages;
  await bo.goto(await openRoom(ana, roomServer.url, "Ana"));
  await takeSeat(bo, "Bo");
  await cy.goto(`${roomServer.url}#/race`);
  await cy.getByLabel("Have a room code?").fill((await ana.locator("#race-code").textContent()).toLowerCase());
  await button(cy, "Join").click();
  await takeSeat(cy, "Cy");
  await button(ana, "Start").click();
  await finish(pages, 0);

  await test.step("a simultaneous call, and a wrong one", async () => {
    await turnCard(pages, 1);
    await Promise.all(pages.map(ready));
    const places = await Promise.all(pages.map((page) => button(page, "Kakuro!").boundingBox()));
    await Promise.all(pages.map((page, seat) => page.mouse.click(places[seat].x + 20, places[seat].y + 20)));
    await reach(pages, 1, "calling", "watching");
    const phases = await Promise.all(pages.map(phaseOf));
    expect(phases.toSorted()).toEqual(["calling", "watching", "watching"]);

    const caller = pages[phases.indexOf("calling")];
    const others = pages.filter((page) => page !== caller);
    const before = await boardOn(caller);
    await caller.getByRole("button", { name: /^Field/ }).click();
    await tile(caller, [4, 2]).click();
    for (const page of pages) await expect(tile(page, [4, 2])).toHaveClass(/field-cell/);
    await drag(caller, [4, 1], [4, 2], () => expect(tile(others[0], [4, 1])).toHaveAttribute("aria-selected", "true"));
    await button(caller, "Show it anyway").click();
    await expect(status(caller)).toHaveText(/You are out for this card.*a row needs two tiles/);
    await reach(pages, 1, "search");
    expect(await boardOn(others[0])).toEqual(before);
    await playRound(others);
    await finish(pages, 1);
  });

  await test.step("a reload", async () => {
    await turnCard(pages, 2);
    const hand = await bo.locator("#race-hand").textContent();
    await bo.reload();
    await expect(bo.locator(".race-seat.mine")).toContainText("Bo");
    await expect(bo.locator("#race-hand")).toHaveText(hand);
    await playRound([bo, ana, cy]);
    await finish(pages, 2);
  });

  await test.step("a killed server", async () => {
    await turnCard(pages, 3);
    const board = await boardOn(ana);
    await roomServer.kill();
    const trouble = (page) => shown(page, /Reconnecting/).visible();
    for (const page of pages) await expect(trouble(page)).toHaveCount(1);
    await roomServer.start();
    for (const page of pages) {
      // The core and the room come back one after the other. A key moves the focus only once both have.
      await expect(async () => {
        await page.evaluate(() => document.activeElement?.blur());
        await page.keyboard.press("ArrowDown");
        await expect(page.locator(".race-cell:focus")).toBeVisible({ timeout: 3000 });
      }).toPass({ timeout: 60_000 });
      await expect(trouble(page)).toHaveCount(0);
      await expect(status(page)).toContainText("Find a row");
      await expect(page.locator(".race-seat[data-state=away]")).toHaveCount(0);
      expect(await boardOn(page)).toEqual(board);
    }
  });

  await playOut(pages, 3);
  for (const page of pages) await button(page, "Rematch").click();
  for (const [seat, page] of pages.entries()) {
    await expect(page.locator("#race-misses b")).toHaveCount(0);
    await expect(page.locator(".race-seat.mine")).toContainText(["Ana", "Bo", "Cy"][seat]);
  }
});

test("names stay text, a late arrival watches, and room screens are accessible", async ({ roomServer, newDevice }) => {
  const [host, late] = [await newDevice(PHONE), await newDevice({ colorScheme: "dark" })];
  const name = '<b id="x">{$a}&lt;';
  const link = await openRoom(host, roomServer.url, name);
  await button(host, "Hard").click();
  await expect(host.locator("#race-seats bdi")).toHaveText([name, "Bot"]);
  await expect(host.getByRole("img", { name: /QR/ })).toBeVisible();
  await expectAccessible(host);
  await button(host, "Remove Bot").click();

  await late.goto(`${roomServer.url}#/race/room/ZZZZZZ`);
  await expect(late.getByRole("alert")).toContainText("There is no room with this code");
  await expectAccessible(late);
  await late.getByLabel("Room code").fill(link.slice(-6));
  await button(late, "Join").click();
  await button(late, "Take a seat").click();
  await expect(late.getByRole("alert")).toContainText("Enter a name");
  await expectAccessible(late);

  await button(host, "Start").click();
  await finish([host], 0);
  await turnCard([host], 1);
  await expect(shown(late, "A game is under way.")).toBeVisible();
  await late.getByLabel("Your name").fill("Late");
  await button(late, "Take a seat").click();
  await expect(shown(late, "You are watching")).toBeVisible();
  await button(host, "Kakuro!").tap();
  await expect(status(late)).toHaveText(`${name} has called`);
  await expect(late.locator("#race-hand")).toHaveCount(0);
  await expectAccessible(late);
  for (const page of [host, late]) await expect(page.locator("#x")).toHaveCount(0);
});

test("a game goes through nginx, with rooms shared between two servers @site", async ({ servers, newDevice }) => {
  const nginx = await servers.nginx();
  const pages = [await newDevice(), await newDevice()];
  const roomsOn = (instance) => instance.log.split('"path":"/rooms/"').length - 1;
  let link;
  // Each code has even odds, so thirty all going one way means that the hashing is broken.
  for (let tries = 0; !nginx.instances.every(roomsOn); tries++) {
    expect(tries).toBeLessThan(30);
    link = await openRoom(pages[0], nginx.url, "Ana");
  }
  await pages[1].goto(link);
  await takeSeat(pages[1], "Bo");
  await button(pages[0], "Start").click();
  await finish(pages, 0);
  await playOut(pages, 1);
});
