// A first visit to the static site plays on the starter, and moves to the whole core unnoticed.

import { expect, test } from "./harness/index.js";
import { KINDS, solutionOf, win } from "./player.js";
import { expectEmpty, expectWritten, movesOf, open, openGame, tap, write } from "./solo.js";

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
  test(`a level of ${kind} is won in ${locale} on less than 400 KB @site`, async ({ server, newDevice }) => {
    const page = await newDevice({ locale });
    // The page's timer for the whole core is never set.
    await page.addInitScript(() => {
      const later = setTimeout;
      window.setTimeout = (run, ...rest) => (run.name === "fetchWhole" ? 0 : later(run, ...rest));
    });
    await open(page, "");
    await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2).replace("hr", "bs"));
    await page.locator(`#level-${kind}`).click();
    await win(page, solutionOf("level", kind, 1), "mouse");
    await page.evaluate((route) => location.assign(route), `#/${kind}`);
    await page.locator(`a[href="#/${kind}/level/2"]`).first().click();
    await expect(page.locator("#tools")).toBeVisible();
    await expect(page.locator("#download")).toBeEmpty();
    expect(server.answers.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(400_000);
  });
}

test("Learn and a lesson need no more than the starter @site", async ({ page, server }) => {
  holdCore(server);
  for (const kind of KINDS) {
    await open(page, `${kind}/learn`);
    await page.locator(`[data-accent=${kind}] #start-lesson`).click();
    await expect(page.locator("#lesson")).toBeVisible();
  }
  const solution = [
    [0, 0, 1, 5],
    [1, 0, 2, 2],
    [3, 0, 1, 3],
    [1, 3, 3, 2],
  ];
  await win(page, { kind: "shikaku", solution }, "mouse");
  await expect(page.locator("#download")).toBeEmpty();
});

test("a hint waits for the whole core, which carries on where the starter was @site", async ({ page, server }) => {
  const release = holdCore(server);
  await openGame(page, "kakuro/level/1");
  await write(page, MOVES[0], MOVES[1]);
  await page.locator("#tool-hint").click();
  await expect(page.locator("#download")).toContainText("still downloading");
  release();
  await expect(page.locator("#hint")).toBeVisible();

  // Each earlier move was made once.
  await page.locator("#tool-undo").click();
  await expectEmpty(page, MOVES[1]);
  await expectWritten(page, MOVES[0]);
  await expect(page.locator("#offline, #download")).toHaveText(["", ""]);
});

test("a screen or a dialog that the starter lacks waits alone, and says so @site", async ({ newDevice, server }) => {
  const release = holdCore(server);
  const page = await newDevice({ locale: "nl" });
  await open(page, "");
  await page.locator('a[href="#/settings"]').click();
  await expect(page.locator("#download")).toContainText("wordt nog gedownload");
  await page.getByRole("link", { name: "Terug" }).click();
  await page.locator("#level-kakuro").click();
  await page.locator("#menu").click();
  await page.locator('[data-act="share"]').click();
  await expect(page.locator("#download")).toContainText("wordt nog gedownload");
  await page.keyboard.press("Escape");
  await tap(page, MOVES[0]);
  await expect(page.locator(`#digit-${MOVES[0].join("-")}`)).toBeAttached();
  await expect(page.locator("#download")).toBeEmpty();

  await open(page, "settings");
  release();
  await expect(page.locator("#backup")).toBeVisible();
  await expect(page.locator("#download, dialog")).toHaveText([""]);
  await page.goBack();
  await expect(page.locator(`#digit-${MOVES[0].join("-")}`)).toBeAttached();
});

test("if the network goes before the whole core has come, play goes on and Hint says why not @site", async ({
  page,
  server,
}) => {
  const release = holdCore(server);
  await open(page, "");
  await server.kill();
  await page.locator("#level-kakuro").click();
  await write(page, MOVES[0]);
  await page.locator("#tool-hint").click();
  await expect(page.locator("#download")).toContainText("could not be downloaded");
  release();
  await server.start();
  await expect(page.locator("#hint")).toBeVisible();
  await expect(page.locator("#download")).toBeEmpty();
});

test("only the language in use is fetched, and it stays for use offline @site", async ({ page, server }) => {
  const fetched = () => new Set(server.answers.flatMap(({ path }) => path.match(/wording\/\w+\/(\w+)/)?.[1] ?? []));
  await open(page, "settings");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect([...fetched()]).toEqual(["en"]);
  await page.getByRole("combobox").selectOption("fr");
  await expect(page.locator("h1")).toHaveText("Réglages");
  expect([...fetched()]).toEqual(["en", "fr"]);

  await server.kill();
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Réglages");
  await page.getByRole("combobox").selectOption("nl");
  await expect(page.locator("#download")).toContainText("kon niet worden gedownload");
  await page.reload();
  await page.getByRole("combobox").selectOption("en");
  await expect(page.locator("h1")).toHaveText("Settings");
});
