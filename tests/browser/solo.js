// Steps that the tests of hosts and saves share. A move is `[row, col, digit]`.

import { execFileSync } from "node:child_process";
import { expect } from "./harness/index.js";
import { cell, digitsOf, solutionOf } from "./player.js";
import { ready } from "./taps.js";

/** The moves that finish the Futoshiki or Kakuro of a command such as "level kakuro 1". */
export const movesOf = (command) => digitsOf(solutionOf(...command.split(" ")));

export async function open(page, route, address = "./") {
  await page.goto(`${address}#/${route}`);
  await expect(page.locator("#app h1")).toBeVisible();
}

/** Waits for the board too. */
export async function openGame(page, route, address = "./") {
  await open(page, route, address);
  await expect(page.locator("#tools")).toBeVisible();
}

/** Does not wait for the core. */
export async function tap(page, move) {
  await cell(page, ...move).click();
  await page.locator(`#key-${move[2]}`).click();
}

export async function write(page, ...moves) {
  for (const move of moves) {
    await tap(page, move);
    await expectWritten(page, move);
  }
}

export async function finish(page, moves) {
  await expect(page.locator("#tools")).toBeVisible();
  await ready(page);
  for (const move of moves) {
    await cell(page, ...move).click({ force: true });
    await page.keyboard.press(`Digit${move[2]}`);
  }
  await expect(page.locator("#result")).toBeVisible();
}

export async function expectWritten(page, ...moves) {
  for (const move of moves) {
    await expect(cell(page, ...move)).toHaveAttribute(
      "aria-label",
      new RegExp(`column ${move[1] + 1}, ${move[2]}(,|$)`),
    );
  }
}

export function expectEmpty(page, move) {
  return expect(cell(page, ...move)).toHaveAttribute("aria-label", /, empty/);
}

/** All that the board says of itself: clues, digits, notes and marks, but not where a lesson points. */
export function boardOf(page) {
  const labels = (cells) => cells.map((each) => each.ariaLabel.replace(/, marked$/, ""));
  return page.locator('[role="gridcell"]').evaluateAll(labels);
}

export function savesOf(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Prints a book of new puzzles without leaving the page, and returns its text. */
export async function printBook(page) {
  await page.evaluate(() => location.assign("#/print"));
  const [book] = await Promise.all([
    page.waitForEvent("download", { timeout: 60_000 }),
    page.locator("#print").click(),
  ]);
  return execFileSync(process.env.PDFTOTEXT ?? "pdftotext", [await book.path(), "-"], { encoding: "utf8" });
}
