// Hints and aids, where they need a real screen or a real finger.

import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { cell, centreOf, fingers, stroke } from "./player.js";
import { boardOf, openGame } from "./solo.js";
import { pastDoubleTap } from "./taps.js";

test.use(PHONE);

/** A Kakuro in progress, whose next hint has several stages. */
const LONG_HINT = "p/1kEiXb3z_w_8-9uVOMfXYXQKWYWOVVOkdIGaWaEHKIVPKY/Bwaaahjaaaajihaahfgdaaaajaaagaifaaaafcafadijbaabch";

/** Makes the level open, by a score for the one before. */
async function openLevel(page, kind, level) {
  const score = JSON.stringify({ version: 1, data: { hints: 0, mistakes: 0, time: 1 } });
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, value),
    [`quadrille/score/${kind}/level/${level - 1}`, score],
  );
  await openGame(page, `${kind}/level/${level}`);
}

async function openProof(page) {
  await page.locator("#tool-hint").tap();
  await expect(page.locator("#hint-page-0")).toBeVisible();
  await pastDoubleTap(page);
  await page.locator("#tool-hint").tap();
  await expect(page.locator("#hint-page-1")).toBeVisible();
}

/** Turns to each page after the one on show, and calls back there. */
async function readOn(page, onPage) {
  const next = page.locator("#arrow-hint-next:not([aria-disabled])");
  while (await next.count()) {
    const shown = await page.locator("#hint .note-text").getAttribute("id");
    await next.press("Enter");
    await expect(page.locator(`#${shown}`)).toHaveCount(0);
    await onPage();
  }
}

const cellSize = async (page) => (await page.locator('[role="gridcell"]').first().boundingBox()).width;

for (const [name, viewport] of Object.entries({
  upright: PHONE.viewport,
  "on its side": { width: 640, height: 320 },
})) {
  test(`on a phone held ${name}, a long hint leaves the cells their size and the pad on the screen`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openGame(page, LONG_HINT);
    const [size, place] = [await cellSize(page), await page.locator("#board").boundingBox()];
    await openProof(page);
    await readOn(page, async () => {
      expect(await cellSize(page)).toBe(size);
      await expect(page.locator("#key-9")).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator("#arrow-hint-back")).toBeInViewport({ ratio: 0.99 });
    });
    await page.locator("#hint").getByRole("button", { name: "Close" }).tap();
    await expect.poll(() => page.locator("#board").boundingBox()).toEqual(place);
  });
}

test("a tap on a letter, or on what it marks, lights both", async ({ page }) => {
  await openGame(page, LONG_HINT);
  await openProof(page);
  const lit = (where) => page.locator(`${where} [data-shell-lit]`).first();
  await expect(async () => {
    await page.locator('#hint [data-mark="B"]').tap();
    await expect(lit("#picture")).toHaveAttribute("data-mark", "B", { timeout: 500 });
  }).toPass();
  const { x, y, width, height } = await page.locator('#pointers [data-mark="C"] .label').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(lit("#hint")).toHaveAttribute("data-mark", "C");
  await expect(lit("#picture")).toHaveAttribute("data-mark", "C");
  await expectAccessible(page);
});

test("what a page points at is brought into view on a zoomed board, and the zoom comes back", async ({ page }) => {
  await openLevel(page, "kakuro", 100);
  for (let presses = 0; presses < 3; presses++) await page.getByRole("button", { name: "Zoom in" }).tap();
  const size = await cellSize(page);
  await openProof(page);
  for (const mark of await page.locator(".mark-line, .mark-cell").all()) await expect(mark).toBeInViewport();
  await page.locator("#hint").getByRole("button", { name: "Close" }).tap();
  await expect.poll(() => cellSize(page)).toBe(size);
});

test("a hint leads to its technique, and is still open on the way back", async ({ page }) => {
  await openGame(page, "futoshiki/level/1");
  await openProof(page);
  const [name, proof] = [await page.locator("#hint-title").innerText(), await page.locator("#hint").innerText()];
  await page.locator("#hint-title a").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await page.goBack();
  await expect(page.locator("#hint")).toHaveText(proof, { useInnerText: true });
});

test("one stroke notes a digit in several cells", async ({ page }) => {
  await openGame(page, "futoshiki/lesson");
  await page.locator("#tool-notes").tap();
  await expect(page.locator("#cells")).toHaveAttribute("data-trace", "sweep");
  await stroke(page, "touch", [3, 0], [3, 1], [3, 2]);
  await page.locator("#key-2").tap();
  for (const col of [0, 1, 2]) await expect(cell(page, 3, col)).toHaveAttribute("aria-label", /notes 2/);
});

test("the pencil joins cells through their middles, and draws a border along a line", async ({ page }) => {
  await openGame(page, "shikaku/lesson");
  await page.locator("#menu").tap();
  await page.getByRole("button", { name: "Pencil lines" }).tap();
  await expect(page.locator("#tool-pencil")).toHaveAttribute("aria-pressed", "true");
  await stroke(page, "touch", [0, 0], [0, 1], [0, 2]);
  await expect(page.locator(".pencil-join")).toHaveCount(2);

  const [above, below] = [await centreOf(page, [0, 3]), await centreOf(page, [1, 3])];
  const [side, touch] = [below.y - above.y, await fingers(page)];
  for (const cells of [-0.5, 0, 0.5, 1, 1.45]) await touch({ x: above.x + cells * side, y: above.y + side / 2 });
  await touch();
  await expect(page.locator(".pencil-border")).toHaveCount(2);
  await expect(page.locator(".patch")).toHaveCount(0);
});

test("a game opens with its progress on another device", async ({ page, newDevice }) => {
  await openGame(page, "kakuro/lesson");
  await cell(page, 3, 5).tap();
  await page.locator("#key-1").tap();
  await page.locator("#menu").tap();
  await page.getByRole("button", { name: "Share with my progress" }).tap();
  const friend = await newDevice();
  await friend.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(friend.locator("#digit-3-5-1")).toBeAttached();
  expect(await boardOf(friend)).toEqual(await boardOf(page));
});
