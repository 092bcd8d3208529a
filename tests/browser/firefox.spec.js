// A smoke run in Firefox.

import { expect, test } from "./harness/index.js";
import { solutionOf, win } from "./player.js";
import { expectWritten, finish, movesOf, open, write } from "./solo.js";

for (const [kind, hosts] of Object.entries({ futoshiki: "", kakuro: " @site" })) {
  test(`a first visit leads to a won ${kind}, with a reload on the way${hosts}`, async ({ page }) => {
    const [first, ...rest] = movesOf(`level ${kind} 1`);
    await open(page, "");
    await page.locator(`#level-${kind}`).click();
    await write(page, first);
    await page.reload();
    await expectWritten(page, first);
    await finish(page, rest);
  });
}

test("a Shikaku gives a hint, and is won by dragging @both", async ({ page }) => {
  await open(page, "shikaku/level/1");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#info")).toContainText("You can work out");
  await win(page, solutionOf("level", "shikaku", 1), "mouse");
});

test("the static site opens with its server gone @site", async ({ page, server }) => {
  await open(page, "");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await server.kill();
  await page.reload();
  await page.locator("#level-kakuro").click();
  await write(page, movesOf("level kakuro 1")[0]);
});
