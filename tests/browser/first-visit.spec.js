// A first visit to the static site plays on the starter, and moves to the whole core unnoticed.

import { expect, test } from "./harness/index.js";
import { KINDS, solutionOf, win } from "./player.js";
import { expectEmpty, expectWritten, movesOf, open, openGame, write } from "./solo.js";

test.skip(({ host }) => host === "native", "only the static site has a starter");

const MOVES = movesOf("level kakuro 1");

/** Holds the whole core back until the result is called. */
function holdCore(server) {
  let release;
  server.beforeCore = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

for (const [kind, locale] of KINDS.map((kind, index) => [kind, ["en-GB", "fr-BE", "hr-HR"][index]])) {
  test(`a level of ${kind} is won in ${locale} on less than 400 KB`, async ({ server, newDevice }) => {
    holdCore(server);
    const page = await newDevice({ locale });
    await open(page, "");
    await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2).replace("hr", "bs"));
    await page.locator(`#level-${kind}`).click();
    await win(page, solutionOf("level", kind, 1), "mouse");
    await page.evaluate((route) => location.assign(route), `#/${kind}`);
    await page.locator(`a[href="#/${kind}/level/2"]`).first().click();
    await expect(page.locator("#tools")).toBeVisible();
    const first = server.answers.filter(({ path }) => !path.includes("/wording/core/"));
    expect(first.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(400_000);
  });
}

test("a hint waits for the whole core, which carries on where the starter was", async ({ page, server }) => {
  const release = holdCore(server);
  await openGame(page, "kakuro/level/1");
  await write(page, MOVES[0], MOVES[1]);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#info")).toContainText("Thinking");
  release();
  await expect(page.locator("#info")).toContainText(/r\dc\d/);

  // Each earlier move was made once.
  await page.getByRole("button", { name: "Undo" }).click();
  await expectEmpty(page, MOVES[1]);
  await expectWritten(page, MOVES[0]);
  await expect(page.locator("#offline")).toBeEmpty();
});

test("a screen that the starter lacks opens when the whole core is there", async ({ page, server }) => {
  const release = holdCore(server);
  await open(page, "");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.locator("html")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("aria-busy");
});

test("if the network goes before the whole core has come, play goes on", async ({ page, server }) => {
  const release = holdCore(server);
  await open(page, "");
  await server.kill();
  await page.locator("#level-kakuro").click();
  await write(page, MOVES[0]);
  release();
  await server.start();
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#info")).toContainText(/r\dc\d/);
});
