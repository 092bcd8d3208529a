// From the first visit to a win, and the controls that need a real browser.

import { expect, PHONE, test } from "./harness/index.js";
import { cell, centreOf, fingers, KINDS, solutionOf, stroke, tabTo, win } from "./player.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const kind of KINDS) {
    test(`a first visitor wins a level of ${kind} by touch`, async ({ page }) => {
      await page.goto("./");
      await page.locator(`#level-${kind}`).tap();
      await win(page, solutionOf("level", kind, 1), "touch");
      await expect(page.locator("#result-hints dd")).toHaveText("0");
      await page.getByRole("link", { name: "Next level" }).tap();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 2");
      await page.goBack();
      await expect(page.locator(`#level-${kind}`)).toContainText("Level 2");
    });
  }

  test("the largest levels fill a small phone, with the pad in sight and nothing to scroll", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.addInitScript((kinds) => {
      const score = JSON.stringify({ version: 1, data: { hints: 0, mistakes: 0, time: 1 } });
      for (const kind of kinds) localStorage.setItem(`quadrille/score/${kind}/level/99`, score);
    }, KINDS);
    for (const kind of KINDS) {
      await page.goto(`./#/${kind}/level/100`);
      await expect(page.locator(`[data-accent=${kind}] #cells`)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#controls")).toBeInViewport({ ratio: 1 });
      const [board, room] = [await page.locator("#board").boundingBox(), await page.locator("#viewport").boundingBox()];
      expect(Math.min(room.width - board.width, room.height - board.height)).toBeLessThan(36);
      expect(board.width).toBeGreaterThanOrEqual(300);
      const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
        scrollWidth: document.documentElement.scrollWidth,
        scrollHeight: document.documentElement.scrollHeight,
      }));
      expect([scrollWidth, scrollHeight]).toEqual([360, 640]);
    }
  });

  test("a key writes as the finger lands, and only once", async ({ page }) => {
    await page.goto("./#/kakuro/lesson");
    await cell(page, 1, 2).tap();
    const [key, touch] = [await page.locator("#key-2").boundingBox(), await fingers(page)];
    await touch({ x: key.x + 10, y: key.y + 10 });
    await expect(page.locator("#digit-1-2-2")).toBeAttached();
    await touch();
    await cell(page, 1, 3).tap();
    await expect(cell(page, 1, 3)).toHaveAttribute("aria-selected", "true");
    await expect(page.locator("#digit-1-2-2")).toBeAttached();
  });

  test("touches on the board and the pad are not left to the browser", async ({ page }) => {
    await page.goto("./#/kakuro/lesson");
    await page.evaluate(() => {
      window.taken = [];
      addEventListener("touchstart", (touch) => window.taken.push(touch.defaultPrevented));
    });
    for (const target of [cell(page, 1, 2), page.locator("#key-2"), page.locator("#tool-undo")]) await target.tap();
    expect(await page.evaluate(() => window.taken)).toEqual([true, true, false]);
  });

  test("two taps lay a patch and one removes it, with no focus ring until a key is pressed", async ({ page }) => {
    await page.goto("./#/shikaku/lesson");
    await cell(page, 3, 0).tap();
    await cell(page, 3, 2).tap();
    await expect(page.locator("#patch-3-0-1-3")).toBeAttached();
    await expect(cell(page, 3, 2)).toHaveCSS("outline-style", "none");
    await cell(page, 3, 1).tap();
    await expect(page.locator(".patch, .draft")).toHaveCount(0);
    await page.keyboard.press("ArrowLeft");
    await expect(cell(page, 3, 0)).toHaveCSS("outline-style", "solid");
  });

  test("a stroke that turns back past its anchor keeps the side that it reached", async ({ page }) => {
    await page.goto("./#/shikaku/lesson");
    const touch = await fingers(page);
    for (const [col, area] of [[1], [0, "2"], [1, "1"], [2, "3"], [3, "4"], [2, "3"]]) {
      await touch(await centreOf(page, [3, col]));
      if (area) await expect(page.locator("#outline")).toHaveText(area);
    }
    await touch();
    await expect(page.locator("#patch-3-0-1-3")).toBeAttached();
    await expect(page.locator("#outline")).toBeHidden();
  });

  test("a large Kakuro pans and zooms, and the two sums stay in sight", async ({ page }) => {
    await largeBoard(page, "kakuro");
    const board = () => page.locator("#board").boundingBox();
    const [start, touch] = [await board(), await fingers(page)];
    expect(start.width / 32).toBeGreaterThan(30);

    for (const at of [300, 200, 100]) await touch({ x: at, y: at + 60 });
    await touch();
    await expect.poll(async () => (await board()).x).toBeLessThan(start.x - 150);
    await expect(page.locator("[aria-selected]")).toHaveCount(0);

    for (const apart of [40, 60, 80]) await touch({ x: 180 - apart, y: 250 }, { x: 180 + apart, y: 250 });
    await touch();
    await expect.poll(async () => (await board()).width).toBeGreaterThan(start.width * 1.5);

    for (let presses = 0; presses < 30; presses++) await page.keyboard.press(presses % 2 ? "ArrowDown" : "ArrowRight");
    await expect(page.locator("[aria-selected]")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".run-sum")).toHaveText([/\d/, /\d/]);
    await expect(page.locator("#runs")).toBeInViewport({ ratio: 1 });

    for (let presses = 0; presses < 7; presses++) await page.getByRole("button", { name: "Zoom out" }).tap();
    await expect(page.locator("#cells")).toBeInViewport({ ratio: 0.99 });
  });

  test("two fingers move a large Shikaku and lay nothing", async ({ page }) => {
    await largeBoard(page, "shikaku");
    const touch = await fingers(page);
    await touch({ x: 250, y: 300 });
    for (const x of [250, 180, 100]) await touch({ x, y: 300 }, { x: x + 60, y: 300 });
    await touch();
    await expect.poll(async () => (await page.locator("#board").boundingBox()).x).toBeLessThan(-100);
    await expect(page.locator(".patch, .draft, .trouble")).toHaveCount(0);
  });
});

async function largeBoard(page, kind) {
  await page.goto(`./#/${kind}/free`);
  for (const name of ["Columns", "Rows"]) await page.getByRole("spinbutton", { name }).fill("32");
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "New puzzle" }).tap();
  await expect(page.locator('#board[data-rows="32"][data-cols="32"]')).toBeVisible();
}

for (const kind of KINDS) {
  test(`a first visitor wins a level of ${kind} by keyboard alone`, async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("#today")).toBeVisible();
    await tabTo(page, `#level-${kind}`);
    await page.keyboard.press("Enter");
    await win(page, solutionOf("level", kind, 1), "keyboard");
    await expect(page.locator("#result")).toBeFocused();
  });
}

test("the mouse draws, stretches and removes a patch, and is told why one is refused", async ({ page }) => {
  await page.goto("./#/shikaku/lesson");
  await stroke(page, "mouse", [0, 0], [0, 2]);
  await expect(page.locator("#patch-0-0-1-3")).toHaveClass(/unfinished/);
  await stroke(page, "mouse", [0, 1], [0, 4]);
  await expect(page.locator("#patch-0-0-1-5")).not.toHaveClass(/unfinished/);
  await stroke(page, "mouse", [1, 0], [1, 2]);
  await expect(page.locator("#status")).toHaveText("A patch cannot cover a block.");
  await cell(page, 0, 3).click();
  await expect(page.locator(".patch")).toHaveCount(0);
});

test("Back retraces the screens, and a shared link opens on another device @both", async ({ page, newDevice }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /Kakuro A crossword/ }).click();
  await page.getByRole("link", { name: "Level 1", exact: true }).first().click();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Share" }).click();
  const friend = await newDevice();
  await friend.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await win(friend, solutionOf("level", "kakuro", 1), "mouse");

  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.locator("#under-levels")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#today")).toBeVisible();
  await page.goForward();
  await expect(page).toHaveTitle("Levels · Kakuro · Quadrille");
});

test("a number field settles within its range, and the theme and language follow Settings @both", async ({ page }) => {
  await page.goto("./#/futoshiki/free");
  for (const typed of ["99", "12"]) {
    await page.getByRole("spinbutton", { name: "Size" }).fill(typed);
    await page.keyboard.press("Tab");
    await expect(page.getByRole("spinbutton", { name: "Size" })).toHaveValue("9");
  }
  await page.goto("./#/settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("combobox").selectOption("fr");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 31)");
  await expect(page.getByRole("combobox")).toHaveValue("fr");
});
