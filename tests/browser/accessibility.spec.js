// axe on every solo screen, and what a screen reader is told.

import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { cell, KINDS, solutionOf, tabTo, win } from "./player.js";
import { finish, movesOf } from "./solo.js";

const LOOKS = { "a light phone": { ...PHONE, colorScheme: "light" }, "a dark desktop": { colorScheme: "dark" } };

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(`axe finds nothing on ${look}`, () => {
    test.use(options);

    test("around the boards", async ({ page }) => {
      const pages = {
        "": "#today",
        settings: "#backup-buttons",
        "kakuro/combinations": "#singles",
        "p/1broken": ".problem",
        kakuro: "#under-levels",
        "shikaku/daily": "#under-daily",
      };
      for (const kind of KINDS) {
        pages[`${kind}/free`] = `[data-accent=${kind}] #under-free`;
        pages[`${kind}/learn`] = `[data-accent=${kind}] #under-learn`;
      }
      for (const [route, landmark] of Object.entries(pages)) {
        await page.goto(`./#/${route}`);
        await expect(page.locator(landmark)).toBeVisible();
        await expectAccessible(page);
      }
    });

    for (const kind of KINDS) {
      test(`through a game of ${kind}, which is won with the mouse`, async ({ page }) => {
        const check = async (shown) => {
          await expect(page.locator(shown)).toBeVisible();
          await expectAccessible(page);
        };
        await page.goto(`./#/${kind}/lesson`);
        await check("#lesson");
        await page.goto(`./#/${kind}/level/1`);
        await check("#status");
        await page.locator("#tool-hint").click();
        await check("#hint");
        await page.keyboard.press("Escape");
        await page.locator("#cells [data-act]").first().click();
        await check(kind === "kakuro" ? "#runs" : "#status");
        await page.locator("#menu").click();
        await check("#dialog-menu");
        await page.getByRole("button", { name: "Explain the solution" }).click();
        await check("#step");
        await page.goto("./#/");
        await check("#paused");
        await page.getByRole("button", { name: /^Discard/ }).click();
        await check("#dialog-discard");
        await page.getByRole("button", { name: "Keep it" }).click();
        await page.locator("#paused a").click();
        await win(page, solutionOf("level", kind, 1), "mouse");
        await check("#result");
        await page.getByRole("button", { name: "Share" }).click();
        await check("#dialog-share");
      });
    }
  });
}

test("a cell says its place, content and clues; violations and hints are announced", async ({ page }) => {
  const announcer = page.locator("#announcer");
  await page.goto("./#/futoshiki/lesson");
  await expect(page.getByRole("grid")).toHaveAccessibleName("Futoshiki board, 4 by 4");
  await expect(cell(page, 1, 1)).toHaveAccessibleName("Row 2, column 2, empty, smaller than the cell above");
  await cell(page, 2, 0).click();
  await page.keyboard.press("Digit1");
  await expect(announcer).toContainText("1 in row 3, column 1. The 1 is there more than once in a row.");
  await page.keyboard.press("h");
  await expect(announcer).toContainText("The 1 in row 3, column 1 is not in the solution.");

  await page.goto("./#/kakuro/lesson");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(
    "Row 2, column 3, empty, 5 across in 2 cells, 11 down in 4 cells",
  );
  await page.goto("./#/shikaku/lesson");
  await expect(cell(page, 2, 4)).toHaveAccessibleName("Row 3, column 5, anchor of unknown area, tall");
});

test("the focus survives redraws, dialogs and a hint that closes", async ({ page }) => {
  await page.goto("./#/kakuro/lesson");
  await expect(page.locator("#cells")).toBeVisible();
  await tabTo(page, '[role="gridcell"]');
  await tabTo(page, "#key-2");
  await page.keyboard.press("Enter");
  await expect(page.locator("#digit-1-2-2")).toBeAttached();
  await expect(page.locator("#key-2")).toBeFocused();

  await page.locator("#menu").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator("#dialog-menu :focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("#menu")).toBeFocused();

  await page.keyboard.press("h");
  await page.locator("#hint").getByRole("button", { name: "Close" }).press("Enter");
  await expect(page.locator("[aria-selected]")).toBeFocused();
});

test("a win moves things, unless motion is reduced", async ({ page }) => {
  await page.goto("./#/futoshiki/level/1");
  await finish(page, movesOf("level futoshiki 1"));
  for (const moving of [page.locator("#cheer g").first(), page.locator(".seal")]) {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await expect(moving).not.toHaveCSS("animation-duration", "0s");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(moving).toHaveCSS("animation-duration", "0s");
  }
});
