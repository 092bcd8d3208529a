// A smoke run in Firefox.

import { expect, test } from "./harness/index.js";
import { solutionOf, win } from "./player.js";
import { expectWritten, finish, movesOf, open, write } from "./solo.js";

for (const kind of ["futoshiki", "kakuro"]) {
  test(`a first visit leads to a won ${kind}, with a reload on the way`, async ({ page }) => {
    const [first, ...rest] = movesOf(`level ${kind} 1`);
    await open(page, "");
    await page.locator(`#level-${kind}`).click();
    await write(page, first);
    await page.reload();
    await expectWritten(page, first);
    await finish(page, rest);
  });
}

test("a Shikaku gives a hint, and is won by dragging", async ({ page }) => {
  await open(page, "shikaku/level/1");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#info")).toContainText("Press Hint again");
  await win(page, solutionOf("level", "shikaku", 1), "mouse");
});

test("the static site opens with its server gone", async ({ page, server, host }) => {
  test.skip(host === "native");
  await open(page, "");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await server.kill();
  await page.reload();
  await page.locator("#level-kakuro").click();
  await write(page, movesOf("level kakuro 1")[0]);
});
