// What Orca says. It keeps letters, digits and arrows for itself unless it is in its focus mode.

import { test as base, expect } from "./harness/index.js";
import { withListener } from "./listener.js";

const test = base.extend({ orca: ({ launchOptions }, use) => withListener(launchOptions, use) });

async function enterBoard(orca, ...phrases) {
  await orca.press("Tab", "Menu", "Focus mode");
  await orca.press("Tab", ...phrases);
}

test("a lesson is begun by ear, with a line, a hint and a pause", async ({ orca, server }) => {
  await orca.page.goto(server.url);
  await orca.hears("Finished loading");
  await orca.page.goto(`${server.url}#/futoshiki/lesson`);
  await orca.hears("Step 1 of 6", "Marked: row 1, column 1", "the question mark lists the keys");
  await enterBoard(orca, "Futoshiki board, 4 by 4", "Row 1, column 1, empty, smaller than the cell to the right");
  await orca.press("question", "X reads the row");
  await orca.press("1", "1 in row 1, column 1.");
  // The same words twice running are both spoken.
  for (const _ of [1, 2]) await orca.press("x", "Row 1: 1, smaller than, empty");
  await orca.press("Down", "Row 2, column 1, empty");
  await orca.press("y", "column 1: 1, empty, larger than, empty, empty.");
  await orca.press("l", "Each row and column holds 1 to 4 once.");
  await orca.press("h", "Row ", "You can work out row");

  await orca.press("Tab", "Browse mode");
  await orca.press("shift+Tab", "Futoshiki board", "Row ", "Focus mode");
  expect(orca.heard.match(/Row \d, column/g), "one cell is read, and not its whole row").toHaveLength(1);

  await orca.page.goto(`${server.url}#/kakuro/level/1`);
  await orca.hears("Each run adds up to its sum");
  await enterBoard(orca, "Row 2, column 3, empty, 3 across in 2 cells");
  await orca.press("shift+Tab", "Menu");
  await orca.press("Return", "Menu.");
  await orca.press("Tab", "Pause", "Browse mode");
  await orca.press("Return", "Paused", "Resume");
  await orca.press("Return", "Row 2, column 3", "Focus mode");
  await orca.press("i", "lacks 3 in 2 cells. It can be 1+2.");
});

test("a room speaks through a dialog, and a row of the race is shown", async ({ orca, server, page: friend }) => {
  await orca.page.goto(server.url);
  await orca.hears("Finished loading");
  await orca.page.goto(`${server.url}#/race/lesson`);
  await orca.hears("The card says 12", "From row 2, column 1, across.");
  await orca.press("Tab", "7, row 1, column 1", "Focus mode");
  await orca.press("Down", "3, row 2, column 1");
  await orca.press("x", "Row 2: Field, 3, 8, 1, Field");
  await orca.press("k", "Show your row.");
  await orca.press("Return", "Now choose its other end.");
  await orca.press("Right", "8, row 2, column 2");
  await orca.press("Right", "1, row 2, column 3", "3+8+1 = 12");
  expect(orca.heard, "Orca's own count of the columns is one ahead").not.toContain("column 4");
  await orca.press("Return", "You: +3 points.");

  await orca.page.goto(`${server.url}#/futoshiki/level/1`);
  await orca.page.locator("#menu").click();
  await orca.page.getByRole("link", { name: /^Solve together/ }).click();
  await orca.page.getByLabel("Your name").fill("Ana");
  await orca.page.keyboard.press("Enter");
  await orca.hears("Solve this puzzle with me");
  await friend.goto(await orca.page.locator("#link").inputValue());
  await friend.getByLabel("Your name").fill("Bo");
  await friend.keyboard.press("Enter");
  await orca.hears("Bo has joined.");
  await expect(orca.page.getByRole("dialog")).toBeVisible();
  await server.kill();
  await orca.hears("Reconnecting");
});
