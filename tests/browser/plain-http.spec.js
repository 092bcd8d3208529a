// A phone on a home network reaches the app over plain HTTP, where browsers withhold many APIs.

import { expect, test } from "./harness/index.js";
import { expectWritten, finish, movesOf, open, openGame, write } from "./solo.js";

test("play, saves, two tabs and sharing work outside a secure context @both", async ({ page, context, server }) => {
  const address = server.url.replace("127.0.0.1", "quadrille.test");
  const [first, second, ...rest] = movesOf("level futoshiki 1");
  await openGame(page, "futoshiki/level/1", address);
  const present = () => ["serviceWorker", "locks", "clipboard", "storage", "share"].filter((api) => api in navigator);
  expect(await page.evaluate(present)).toEqual([]);

  await write(page, first);
  const other = await context.newPage();
  await openGame(other, "futoshiki/level/1", address);
  await write(other, second);
  await expectWritten(page, first, second);
  await other.close();
  await page.reload();
  await finish(page, rest);

  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  expect(link).toContain(`${address}#/p/`);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();

  await open(page, "", address);
  await expect(page.locator("#level-futoshiki")).toContainText("Level 2");
});
