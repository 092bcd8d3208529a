// Settings and habits of play that only a browser shows: the screen, the hand, paper, and slips of fingers and keys.

import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { cell, centreOf, fingers, solutionOf } from "./player.js";
import { expectEmpty, expectWritten, finish, movesOf, open, openGame, write } from "./solo.js";
import { doubleTap, pastDoubleTap } from "./taps.js";

const MOVES = movesOf("level futoshiki 1");
const [[ROW, COL, DIGIT]] = MOVES;

async function play(page, settings = {}, route = "futoshiki/level/1") {
  const record = JSON.stringify({ version: 1, data: settings });
  await page.addInitScript((record) => localStorage.setItem("quadrille/settings", record), record);
  await openGame(page, route);
}

const styleOf = (target, name) => target.evaluate((element, name) => getComputedStyle(element)[name], name);

test("the screen is kept on during play, and not during a pause", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: async () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await play(page, { stayAwake: true });
  await expectLocks(1);
  await page.locator("#menu").click();
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.locator("#resume")).toBeFocused();
  await expectLocks(0);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectLocks(1);
  await page.locator("#back").click();
  await expectLocks(0);
});

test("for the left hand the pad is left of the board, and Hint is its first tool", async ({ page }) => {
  await play(page, { leftHanded: true });
  const left = async (id) => (await page.locator(id).boundingBox()).x;
  expect(await left("#pad")).toBeLessThan(await left("#board"));
  expect(await left("#tool-hint")).toBeLessThan(await left("#tool-undo"));
});

test("printing the page gives the whole board on one light sheet, and no keypad", async ({ page }) => {
  await play(page, { theme: "dark" }, "kakuro/level/1");
  await page.locator("#viewport").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -600);
  await page.keyboard.up("Control");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#controls")).toBeHidden();
  await expect(page.locator("#picture")).toBeInViewport({ ratio: 1 });
  expect(await styleOf(page.locator(".f-paper").first(), "fill")).toBe("rgb(255, 255, 255)");
  expect(`${await page.pdf()}`.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("Shift and a digit of the number pad makes a note, and a key held down writes once", async ({ page }) => {
  await play(page);
  await cell(page, ROW, COL).click();
  // Linux reports Shift, and Windows hides it.
  await cell(page, ROW, COL).dispatchEvent("keydown", { key: "End", code: "Numpad1", shiftKey: true });
  await cell(page, ROW, COL).dispatchEvent("keydown", { key: "ArrowDown", code: "Numpad2", modifierNumLock: true });
  await expect(cell(page, ROW, COL)).toHaveAttribute("aria-label", /notes 1 and 2/);
  await page.keyboard.down(`Digit${DIGIT}`);
  await page.keyboard.down(`Digit${DIGIT}`);
  await write(page, MOVES[1]);
  await expectWritten(page, MOVES[0]);
});

test("in dark with high contrast, an empty meter is hollow and patches stay strong during a hint", async ({ page }) => {
  await play(page, { theme: "dark", highContrast: true }, "shikaku/level/1");
  const [[row, col, height, width]] = solutionOf("level", "shikaku", 1).solution;
  await cell(page, row, col).click();
  await cell(page, row + height - 1, col + width - 1).click();
  await page.locator("#tool-hint").click();
  await pastDoubleTap(page);
  await page.locator("#tool-hint").click();
  const patch = page.locator(".faint rect").first();
  expect([await styleOf(patch, "strokeOpacity"), await styleOf(patch, "fillOpacity")]).toEqual(["1", "0.7"]);
  await page.goto("./#/");
  expect(await styleOf(page.locator(".meter").first(), "backgroundColor")).toBe("rgba(0, 0, 0, 0)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Notes, on Hint, on a switch or on a question counts once", async ({ page }) => {
    await play(page);
    await doubleTap(page, page.locator("#tool-notes"));
    await expect(page.locator("#tool-notes")).toHaveAttribute("aria-pressed", "true");
    await doubleTap(page, page.locator("#tool-hint"));
    await expect(page.locator("#hint-page-0")).toBeVisible();
    await page.locator("#tool-notes").tap();
    await expect(page.locator("#tool-notes")).toHaveAttribute("aria-pressed", "false");
    await expect(page.locator("#hint-page-0")).toBeVisible();
    await open(page, "settings");
    await doubleTap(page, page.locator("#field-left-hand"));
    await page.locator("#field-contrast").tap();
    await expect(page.locator("html")).toHaveAttribute("data-contrast");
    await expect(page.locator("#field-left-hand")).toBeChecked();
    await open(page, "kakuro/learn");
    await doubleTap(page, page.locator("summary").first());
    await expect(page.locator("details[open]")).toHaveCount(1);
  });

  test("a double tap on a key writes the digit and leaves it", async ({ page }) => {
    await play(page);
    await cell(page, ROW, COL).tap();
    await doubleTap(page, page.locator(`#key-${DIGIT}`));
    await write(page, MOVES[1]);
    await expectWritten(page, MOVES[0]);
  });

  test("with Digit first, a double tap on a cell writes once, and Erase shows that it is held", async ({ page }) => {
    await play(page, { digitFirst: true });
    await page.locator(`#key-${DIGIT}`).tap();
    const held = page.locator('#controls [aria-pressed="true"]');
    const colour = await styleOf(held, "backgroundColor");
    await doubleTap(page, cell(page, ROW, COL));
    await page.locator("#tool-erase").tap();
    await expect(held).toHaveId("tool-erase");
    await expect(held).toHaveCSS("background-color", colour);
    await expectWritten(page, MOVES[0]);
    await cell(page, ROW, COL).tap();
    await expectEmpty(page, MOVES[0]);
  });

  test("a pinch on a fresh board selects nothing, and a board that is won is whole again", async ({ page }) => {
    await play(page);
    const [touch, { x, y }] = [await fingers(page), await centreOf(page, [1, 1])];
    await touch({ x, y });
    await expect(page.locator("#cells [aria-selected]")).toHaveCount(1);
    await touch({ x, y }, { x: x + 60, y: y + 60 });
    await touch({ x: x - 40, y: y - 40 }, { x: x + 120, y: y + 120 });
    await touch();
    await expect(page.locator("#cells [aria-selected]")).toHaveCount(0);
    await expect(page.locator("#viewport")).toHaveAttribute("data-shell-zooms");
    await finish(page, MOVES);
    await expect(page.locator("#viewport")).not.toHaveAttribute("data-shell-zooms");
    await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  });

  test("a drag from the screen's edge beside the board is not left to the browser", async ({ page }) => {
    await play(page);
    await page.evaluate(() => addEventListener("touchstart", (touch) => Object.assign(window, { touch })));
    const [touch, { y }] = [await fingers(page), await centreOf(page, [1, 1])];
    await touch({ x: 1, y });
    await touch();
    expect(await page.evaluate(() => window.touch.defaultPrevented)).toBe(true);
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-x", "none");
  });
});
