import { execFileSync } from "node:child_process";
import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { QUADRILLE } from "./harness/servers.js";
import { cell, stroke } from "./player.js";
import { Network } from "./race-network.js";
import { button } from "./race-player.js";
import { expectWritten, movesOf, openGame, tap, write } from "./solo.js";

/** The patches that solve the board that this device has in a room. */
async function patchesOn(page) {
  const saves = await page.evaluate(() => Object.entries(localStorage));
  const { puzzle } = JSON.parse(saves.find(([key]) => key.includes("together/board/"))[1]).data;
  const input = `https://example.org/#/p/${puzzle}`;
  return JSON.parse(execFileSync(QUADRILLE, ["solve", "--format", "json"], { input, encoding: "utf8" })).solution;
}

async function lay(page, [row, col, height, width]) {
  if (height * width > 1) await stroke(page, "mouse", [row, col], [row + height - 1, col + width - 1]);
  else await cell(page, row, col).dblclick();
}

const expectLaid = (page, patch) => expect(page.locator(`#patch-${patch.join("-")}`)).toBeAttached();

async function expectWon(pages) {
  for (const page of pages) {
    await expect(page.locator("#result")).toContainText("Solved together!");
    await expect(page.locator("#together-credits li")).toHaveText([/Ana [1-9]/, /<i>Bo of Bosworth [1-9]/, /Cy [1-9]/]);
    await expect(page.locator("#together-credits li").last()).toBeInViewport({ ratio: 0.9 });
  }
}

test("three people finish a Kakuro and a Shikaku through a cut, a clash and a restart @both", async ({
  roomServer,
  newDevice,
}) => {
  test.slow();
  const pages = [await newDevice(), await newDevice({ ...PHONE, deviceScaleFactor: 1 }), await newDevice()];
  const [ana, bo, cy] = pages;
  const network = await Network.to(roomServer);
  const [first, contested, inCut, ...rest] = movesOf("level kakuro 1");

  await openGame(ana, "kakuro/level/1", roomServer.url);
  await write(ana, first);
  await ana.locator("#menu").click();
  await ana.getByRole("link", { name: /^Solve together/ }).click();
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Open a room").click();
  await expect(ana.getByRole("img", { name: /QR/ })).toBeVisible();
  const code = (await ana.locator("#link").inputValue()).slice(-6);
  await ana.keyboard.press("Escape");
  await bo.goto(`${network.url}#/together/${code}`);
  await cy.goto(`${roomServer.url}#/together`);
  await cy.getByLabel("Have a room code?").fill(code.toLowerCase());
  await button(cy, "Join").click();
  for (const [page, name] of [
    [bo, "<i>Bo of Bosworth"],
    [cy, "Cy"],
  ]) {
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await expectWritten(page, first);
  }

  await test.step("a cut and a clash", async () => {
    const wrong = [contested[0], contested[1], (contested[2] % 9) + 1];
    network.cut();
    await expect(bo.locator("html")).toHaveAttribute("data-room-trouble");
    await tap(bo, wrong);
    await tap(bo, inCut);
    await write(ana, contested);
    await expectWritten(cy, contested);
    await expect(cy.locator("#cursor-0")).toBeAttached();
    network.mend();
    await expect(bo.locator("#together-news")).toContainText(`your ${wrong[2]} did not count`);
    for (const page of pages) await expectWritten(page, contested, inCut);
    await expectAccessible(bo);
  });

  for (const [turn, move] of rest.entries()) await tap(pages[turn % 3], move);
  await expectWon(pages);
  await expectAccessible(bo);

  await button(cy, "Shikaku").click();
  for (const page of [ana, bo]) await button(page, "Join").click();
  for (const page of pages) await expect(page.locator("#tools")).toBeVisible();
  const [before, during, ...patches] = await patchesOn(cy);

  await test.step("a killed server", async () => {
    await lay(ana, before);
    await expectLaid(cy, before);
    await roomServer.kill();
    await expect(cy.locator("html")).toHaveAttribute("data-room-trouble");
    await lay(cy, during);
    await roomServer.start();
    for (const page of pages) for (const patch of [before, during]) await expectLaid(page, patch);
  });

  for (const [turn, patch] of patches.entries()) await lay(pages[turn % 3], patch);
  await expectWon(pages);
});
