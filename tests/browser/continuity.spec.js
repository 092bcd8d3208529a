// A game outlives its page, its core and its server.

import { expect, test } from "./harness/index.js";
import { boardOf, expectEmpty, expectWritten, movesOf, openGame, tap, write } from "./solo.js";

const MOVES = movesOf("level kakuro 1");

/** Leaves a digit, a mistake, a note and a move to redo. Returns the board after each step, the undone one last. */
async function playAWhile(page) {
  await openGame(page, "kakuro/level/1");
  const [first, [row, col, right], [noteRow, noteCol], last] = MOVES;
  const boards = [await boardOf(page)];
  const note = async () => {
    await page.locator(`#cell-${noteRow}-${noteCol}`).click();
    await page.keyboard.press("Shift+Digit7");
    await expect(page.locator(`#cell-${noteRow}-${noteCol}`)).toHaveAttribute("aria-label", /notes 7/);
  };
  const mistake = [row, col, (right % 9) + 1];
  for (const step of [() => write(page, first), () => write(page, mistake), note, () => write(page, last)]) {
    await step();
    boards.push(await boardOf(page));
  }
  await page.getByRole("button", { name: "Undo" }).click();
  await expectEmpty(page, last);
  return boards;
}

async function expectWholeHistory(page, boards) {
  await expect.poll(() => boardOf(page)).toEqual(boards.at(-2));
  await expect(page.locator("#mistakes")).toHaveText("1 mistake");
  await page.getByRole("button", { name: "Redo" }).click();
  await expect.poll(() => boardOf(page)).toEqual(boards.at(-1));
  for (const board of boards.toReversed().slice(1)) {
    await page.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => boardOf(page)).toEqual(board);
  }
}

test("a reload loses nothing, Undo and Redo included", async ({ page }) => {
  const boards = await playAWhile(page);
  await page.reload();
  await expectWholeHistory(page, boards);
});

test("a killed server loses nothing, Undo and Redo included", async ({ page, server, host }) => {
  const boards = await playAWhile(page);
  await server.kill();
  if (host === "native") await expect(page.locator("#offline")).toContainText("Reconnecting");
  await server.start();
  await expect(page.locator("#offline")).toBeEmpty();
  await expectWholeHistory(page, boards);
});

test("moves made while the server is away are played once", async ({ page, server }) => {
  await openGame(page, "kakuro/level/1");
  await write(page, MOVES[0]);
  await server.kill();
  await tap(page, MOVES[1]);
  await tap(page, MOVES[2]);
  await server.start();
  await expectWritten(page, ...MOVES.slice(0, 3));
  await page.getByRole("button", { name: "Undo" }).click();
  await expectEmpty(page, MOVES[2]);
  await expectWritten(page, MOVES[0], MOVES[1]);
});

test("a crashed worker is replaced, and loses nothing @site", async ({ page, problems }) => {
  const boards = await playAWhile(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const replacement = page.waitForEvent("worker");
  await page.workers()[0].evaluate(() => reportError(new Error("a crash on purpose")));
  await replacement;
  await expect(page.locator("#offline")).toBeEmpty();
  await expectWholeHistory(page, boards);
  problems.splice(0, problems.length, ...problems.filter((problem) => !problem.includes("a crash on purpose")));
});

test("a tab that meets an upgraded server loads the new app, and loses nothing", async ({ page }) => {
  let version = "old";
  let hangUp;
  await page.routeWebSocket(/session/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => socket.send(message.startsWith("{") ? message : version));
    hangUp = () => socket.close();
  });
  const boards = await playAWhile(page);
  version = "new";
  await Promise.all([page.waitForEvent("load"), hangUp()]);
  await expectWholeHistory(page, boards);
});

test("a socket that falls silent is replaced", async ({ page }) => {
  const links = [];
  await page.routeWebSocket(/session/, (socket) => links.push(socket.connectToServer()));
  await page.clock.install();
  await openGame(page, "kakuro/level/1");
  await write(page, MOVES[0]);
  links.at(-1).onMessage(() => {});
  await tap(page, MOVES[1]);
  await page.clock.runFor(31_000);
  await expectWritten(page, MOVES[0], MOVES[1]);
  expect(links.length).toBeGreaterThan(1);
});
