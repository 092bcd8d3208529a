// Safari's ways with storage and files, acted out in Chromium.

import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { finish, movesOf, open } from "./solo.js";

test.use(PHONE);

function asSafari(page, isPersistent) {
  return page.addInitScript((answer) => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => answer;
  }, isPersistent);
}

/** The share sheet fails with each of `errors` in turn, and then takes the file. */
function onHomeScreen(page, errors) {
  return page.addInitScript((errors) => {
    Object.assign(navigator, {
      standalone: true,
      canShare: () => true,
      async share({ files: [file] }) {
        if (errors.length > 0) throw new DOMException("", errors.shift());
        window.shared = [file.name, await file.slice(0, 5).text()];
      },
    });
  }, errors);
}

async function winAndGoHome(page) {
  await open(page, "futoshiki/level/1");
  await finish(page, movesOf("level futoshiki 1"));
  await open(page, "");
  await page.reload();
  await expect(page.locator("#level-futoshiki")).toContainText("Level 2");
}

test("a player whose progress Safari will delete is told once how to keep it", async ({ page }) => {
  await asSafari(page, false);
  await winAndGoHome(page);
  await expect(page.locator("#advice")).toContainText("after a week without a visit");
  await expectAccessible(page);
  await page.locator("#advice a").tap();
  await expect(page.locator("#durability-steps")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.goBack();
  await expect(page.locator("#today")).toBeVisible();
  await expect(page.locator("#advice")).toHaveCount(0);
});

test("persistent storage needs no advice", async ({ page }) => {
  await asSafari(page, true);
  await winAndGoHome(page);
  await expect(page.locator("#advice")).toHaveCount(0);
});

test("on the Home Screen a backup goes to the share sheet, and a cancelled one is not called saved", async ({
  page,
}) => {
  await onHomeScreen(page, ["AbortError"]);
  await open(page, "settings");
  for (const report of ["The file was not saved.", "The file has gone where you chose."]) {
    await page.getByRole("button", { name: "Save to a file" }).tap();
    await expect(page.locator("#backup-report")).toHaveText(report);
  }
  expect(await page.evaluate(() => window.shared)).toEqual([expect.stringMatching(/^quadrille-.*\.json$/), '{"ver']);
});

test("a book that outlasts its tap waits for another @both", async ({ page }) => {
  await onHomeScreen(page, ["NotAllowedError"]);
  await open(page, "print");
  await page.locator("#print").tap();
  await page.locator("#hand-over").tap({ timeout: 60_000 });
  await expect(page.locator("dialog")).toHaveCount(0);
  expect(await page.evaluate(() => window.shared)).toEqual([expect.stringMatching(/\.pdf$/), "%PDF-"]);
});

test("an app in a Mac's Dock downloads its backup", async ({ newDevice }) => {
  const page = await newDevice({ hasTouch: false, isMobile: false });
  await onHomeScreen(page, []);
  await open(page, "settings");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save to a file" }).click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^quadrille-.*\.json$/);
});

test("in another site's frame, the player is led to a tab of the app's own @site", async ({ page, server }) => {
  await asSafari(page, false);
  const paper = new URL("/paper", server.url).href;
  const body = `<iframe src="${server.url}#/settings" style="width: 100%; height: 95vh"></iframe>`;
  await page.route(paper, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(paper);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#durability")).toContainText("only until it quits");
  await expect(frame.locator("#durability-steps")).not.toContainText("Home Screen");
  await expect(frame.locator("#durability-steps a[target=_blank]")).toHaveAttribute(
    "href",
    `${server.url}#/settings/backup`,
  );
});
