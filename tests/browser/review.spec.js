// The review of a finished game, and the page of progress.

import { execFileSync } from "node:child_process";
import { expect, PHONE, test } from "./harness/index.js";
import { QUADRILLE } from "./harness/servers.js";
import { cell } from "./player.js";
import { expectWritten, finish, openGame } from "./solo.js";
import { ready } from "./taps.js";

/** A 5×5 Futoshiki that needs a supposition, so some of its digits cannot be proved on the empty board. */
const BOARD = "p/1fChQCITABCYDCAQAAK";

test.use(PHONE);

const ask = (command, input) =>
  JSON.parse(execFileSync(QUADRILLE, [command, "--format", "json"], { input, encoding: "utf8" }));

async function press(page, move) {
  await cell(page, ...move).click({ force: true });
  await page.keyboard.press(`Digit${move[2]}`);
}

test("a game with a guess, a mistake and a long pause has all three in its review @both", async ({ page }) => {
  const link = `https://example.org/#/${BOARD}`;
  const moves = ask("explain", link).steps.flatMap((step) => step.place ?? []);
  const puzzle = ask("convert", link);
  const isLeap = (move) => ask("review", JSON.stringify({ ...puzzle, moves: [move] })).moves[0].verdict === "leap";
  const guess = moves.findLast(isLeap);
  const [first, second, ...rest] = moves.filter((move) => move !== guess);
  const mistake = [first[0], first[1], (first[2] % 5) + 1];

  await page.clock.install();
  await openGame(page, BOARD);
  await ready(page);
  for (const move of [guess, mistake, first, second]) {
    await press(page, move);
    await expectWritten(page, move);
  }
  await page.clock.runFor(90_000);
  await finish(page, rest);
  await page.locator("#review").tap();

  await expect(page.locator("#moments strong")).toHaveText(["A lucky guess?", "A mistake", "Your longest pause"]);
  await expect(page.locator("#moment-leap")).toContainText("We found no short proof");
  await expect(page.locator("#moment-pause")).toContainText(/1:\d\d before move 5/);

  await page.locator("#moment-wrong").tap();
  await expect(page.locator("#task")).toContainText(`The ${mistake[2]} did not fit here`);
  await ready(page);
  await press(page, mistake);
  await expect(page.locator("#status")).toContainText("That one does not fit");
  await page.locator("#show").tap();
  await expect(page.locator("#sentence")).toBeVisible();
  await page.locator("#on").tap();
  await expect(page.locator("#task")).toContainText("This is where you paused");
  await page.goBack();

  await page.locator("#scrubber").fill("1");
  await expect(page.locator("#caption")).toContainText("did not fit here");
  await page.locator("#progress-link a").tap();
  await expect(page.locator("#finished")).toContainText("One game finished");
  await expect(page.locator("#suggestion a")).toHaveAttribute("href", /futoshiki\/technique\//);
});
