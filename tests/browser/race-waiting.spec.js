// Rooms in which people come late, leave, dawdle or lose their connection.

import { expect, expectAccessible, PHONE, shown, test } from "./harness/index.js";
import { Network } from "./race-network.js";
import { button, call, drag, finish, openRoom, reach, status, takeSeat, tapAt, turnCard } from "./race-player.js";
import { doubleTap } from "./taps.js";

test.describe.configure({ timeout: 300_000 });

/** For what a room does only after its 15 or 30 seconds. */
const SLOWLY = { timeout: 60_000 };
const seats = (page) => page.locator("#race-seats bdi");

async function askForSeat(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
}

/** Stands between a page and its room, and silences for good a connection that the room writes to while `isLosing`. */
async function unreliable(page) {
  const line = { isLosing: false, lost: 0 };
  await page.routeWebSocket(/\/rooms\//, (socket) => {
    let isSilent = false;
    socket.connectToServer().onMessage((message) => {
      isSilent ||= line.isLosing;
      if (isSilent) line.lost++;
      else socket.send(message);
    });
  });
  return line;
}

test("a full lobby stays still under the finger, and tells who waits or is removed", async ({
  roomServer,
  newDevice,
}) => {
  const [ana, bo, cy] = [await newDevice(PHONE), await newDevice(), await newDevice()];
  const link = await openRoom(ana, roomServer.url, "Ana");
  await bo.goto(link);
  await takeSeat(bo, "Bo");
  await expect(button(ana, "Start")).toBeInViewport({ ratio: 1 });
  await doubleTap(ana, button(ana, "Easy"));
  const add = await button(ana, "Easy").boundingBox();
  for (let count = 4; count <= 6; count++) {
    await ana.waitForTimeout(500);
    await expect(seats(ana)).toHaveCount(count - 1);
    await tapAt(ana, add);
    await expect(seats(ana)).toHaveCount(count);
  }
  await askForSeat(cy, link, "Cy");
  await expect(shown(cy, "All six seats are taken. You are number 1")).toBeVisible();
  await expect(ana.locator("#race-add")).toHaveText("Cy is waiting for a seat.");
  await expectAccessible(cy);

  await button(ana, "Remove Bo").tap({ trial: true });
  const cross = await button(ana, "Remove Bo").boundingBox();
  await tapAt(ana, cross);
  await expect(button(ana, "Remove Bo")).toHaveCount(0);
  await ana.waitForTimeout(400);
  await tapAt(ana, cross);
  await expect(shown(bo, "The host has removed you")).toBeVisible();
  await expect(button(cy, "Give up your seat")).toBeVisible();
  await expect(seats(ana)).toHaveText(["Ana", "Bot 1", "Bot 2", "Bot 3", "Bot 4", "Cy"]);
});

async function outwaitDawdler(roomServer, newDevice) {
  const [ana, bo, cy] = [await newDevice(), await newDevice(PHONE), await newDevice()];
  const link = await openRoom(ana, roomServer.url, "Ana");
  await bo.goto(link);
  await takeSeat(bo, "Bo");
  await button(ana, "Start").click();
  await askForSeat(cy, link, "Cy");
  await expect(shown(cy, "will have a seat in the next game")).toBeVisible();
  await expect(shown(ana, "1 waiting")).toBeVisible();

  await turnCard([ana, bo], 1);
  await button(ana, "No row").click();
  await expect(status(ana)).toContainText("Waiting for Bo.");
  await button(ana, "Don’t wait").click();
  await expect(shown(bo, "about to go on without you")).toBeVisible();
  await expect(shown(bo, "You count as away.")).toBeVisible(SLOWLY);
  await expectAccessible(bo);
  for (const round of [2, 3]) {
    await turnCard([ana], round);
    await button(ana, "No row").click();
    await finish([ana], round);
  }
  await expect(ana.getByRole("dialog")).toContainText("Cy is waiting for a seat.");
  await button(bo, "I’m here").tap();
  await expect(shown(bo, "You count as away.")).toBeHidden();
  for (const page of [ana, bo]) await button(page, "Rematch").click();
  await expect(cy.locator(".race-seat.mine")).toContainText("Cy");
}

async function outlivePlayers(roomServer, newDevice) {
  const [ana, di] = [await newDevice(), await newDevice(PHONE)];
  const link = await openRoom(ana, roomServer.url, "Ana");
  await button(ana, "Start").click();
  await askForSeat(di, link, "Di");
  await expect(shown(di, "You are watching")).toBeVisible();
  await ana.close();
  await expect(status(di)).toContainText(/Waiting for \w+ to come back|No player is here/);
  await button(di, "New game").tap(SLOWLY);
  await button(di, "Start").tap();
  await turnCard([di], 1);
  await expect(di.locator(".race-seat.mine")).toContainText("Di");
}

// Two rooms at once, so that their 30 and 15 seconds pass together.
test("a game goes on without a dawdler, seats a latecomer, and outlives its players", ({ roomServer, newDevice }) =>
  Promise.all([outwaitDawdler(roomServer, newDevice), outlivePlayers(roomServer, newDevice)]));

test("taps made during a cut count @both", async ({ roomServer, newDevice }) => {
  const [page, network] = [await newDevice(), await Network.to(roomServer)];
  await openRoom(page, network.url, "Ana");
  await button(page, "Start").click();
  const duringCut = async (name) => {
    await button(page, name).hover();
    network.cut();
    await expect(shown(page, /Reconnecting/).visible()).toHaveCount(1);
    await button(page, name).click();
    network.mend();
  };
  await turnCard([page], 1);
  await duringCut("No row");
  await expect(page.locator("#race-misses b")).toHaveCount(1);

  await turnCard([page], 2);
  await duringCut("Kakuro!");
  await reach([page], 2, "calling");
  // One tile is wrong on any board, and a longer row may be right by chance.
  await drag(page, [1, 0], [1, 1]);
  await duringCut("Show it anyway");
  await expect(status(page)).toContainText("a row needs two tiles");
});

test("a stall costs no call @both", async ({ roomServer, newDevice }) => {
  const [page, network] = [await newDevice(), await Network.to(roomServer)];
  await openRoom(page, network.url, "Ana");
  await page.getByRole("radio", { name: "Standard" }).click();
  await button(page, "Start").click();
  await turnCard([page], 1);
  await call(page);
  network.stall();
  await page.waitForTimeout(6500);
  await button(page, "Give up").click();
  network.mend();
  await expect(status(page)).toContainText("no row was shown");
});

test("a lost answer takes no second seat, and a stall is shown", async ({ roomServer, newDevice }) => {
  const [ana, bo] = [await newDevice(), await newDevice()];
  const line = await unreliable(bo);
  await bo.goto(await openRoom(ana, roomServer.url, "Ana"));
  await bo.getByLabel("Your name").fill("Bo");
  line.isLosing = true;
  await button(bo, "Take a seat").click();
  await expect(seats(ana)).toHaveText(["Ana", "Bo"]);
  await expect.poll(() => line.lost).toBeGreaterThan(0);
  line.isLosing = false;
  await bo.reload();
  await expect(button(bo, "Give up your seat")).toBeVisible();
  await expect(seats(bo)).toHaveText(["Ana", "Bo"]);

  await button(ana, "Start").click();
  await finish([ana, bo], 0);
  await turnCard([ana, bo], 1);
  line.isLosing = true;
  await button(bo, "Kakuro!").click();
  await expect(bo.locator("#race-offline")).toBeVisible();
  line.isLosing = false;
  await reach([bo], 1, "calling");
  await expect(bo.locator("#race-offline")).toBeHidden();
});
