// Gestures, double taps, the player's place and numbers: what the shell does on every screen.

import { execFileSync } from "node:child_process";
import { expect, PHONE, shown, test } from "./harness/index.js";
import { QUADRILLE } from "./harness/servers.js";
import { cell, digitsOf, fingers, solutionOf } from "./player.js";
import { boardOf, open, openGame } from "./solo.js";
import { ready } from "./taps.js";

test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const field = (page, name) => page.getByRole("spinbutton", { name });

async function openBoard(page, kind, size) {
  const args = ["generate", kind, "--size", size, "--seed", "1", "--format", "link", "--app-url", "http://localhost/"];
  await openGame(page, `${execFileSync(QUADRILLE, args)}`.match(/#\/(p\/\S+)/)[1]);
  return fingers(page);
}

async function pinch(page, touch, { x, y } = { x: 195, y: 330 }) {
  await ready(page);
  const before = (await boxOf(page, "#board")).width;
  await touch({ x: x - 40, y });
  for (const apart of [40, 60, 90]) await touch({ x: x - apart, y }, { x: x + apart, y });
  await touch();
  await expect.poll(async () => (await boxOf(page, "#board")).width).toBeGreaterThan(1.5 * before);
}

/** The ids of the playable cells that are wholly in sight, above the zoom bar. */
function cellsInSight(page) {
  return page.locator("#cells [data-act]").evaluateAll((cells) => {
    const [room, bar] = ["viewport", "zoom"].map((id) => document.getElementById(id).getBoundingClientRect());
    const isInSight = ({ left, right, top, bottom }) =>
      left >= room.left && right <= room.right && top >= room.top && bottom <= (bar.top || room.bottom) + 1;
    return cells.filter((each) => isInSight(each.getBoundingClientRect())).map(({ id }) => id);
  });
}

/**
 * Taps at a point the moment that `selector` appears, as the second half of a double tap does. The page's animations
 * stand still meanwhile, so that a slow machine cannot outwait the guard.
 */
async function doubleTap(page, first, selector, second = async () => first) {
  await ready(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.touchscreen.tap(first.x, first.y);
  await page.locator(selector).waitFor();
  const { x, y } = await second();
  await page.touchscreen.tap(x, y);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await ready(page);
}

test("a double tap on the winning key does not reach Next level", async ({ page }) => {
  const [last, ...others] = digitsOf(solutionOf("level", "futoshiki", 1));
  await openGame(page, "futoshiki/level/1");
  for (const [row, col, digit] of others)
    await cell(page, row, col)
      .tap()
      .then(() => page.locator(`#key-${digit}`).tap());
  await cell(page, ...last).tap();
  const onNext = async () => middleOf(await boxOf(page, "#next"));
  await doubleTap(page, middleOf(await boxOf(page, `#key-${last[2]}`)), "#next", onNext);
  await expect(page).toHaveURL(/level\/1$/);
  await page.locator("#next").tap();
  await expect(page).toHaveURL(/level\/2$/);
});

test("a double tap on the menu's button leaves the menu open", async ({ page }) => {
  await openGame(page, "kakuro/level/1");
  await doubleTap(page, middleOf(await boxOf(page, "#menu")), "dialog[open]");
  await page.locator("dialog").getByRole("link", { name: "Settings" }).tap();
  await expect(page).toHaveURL(/settings$/);
});

test("quick taps on a stepper all count, and start from what was typed", async ({ page }) => {
  await open(page, "kakuro/free");
  const more = page.getByRole("button", { name: "Columns: more" });
  await field(page, "Columns").fill("24");
  await more.tap();
  await expect(field(page, "Columns")).toHaveAttribute("value", "25");
  const { x, y } = middleOf(await more.boundingBox());
  for (let taps = 0; taps < 5; taps++) await page.touchscreen.tap(x, y);
  await expect(field(page, "Columns")).toHaveAttribute("value", "30");
});

test("a number past its limit is not acted on before the limit is seen", async ({ page }) => {
  await open(page, "shikaku/free");
  await field(page, "Blocks").fill("600");
  await page.locator("#generate").tap();
  await expect(page.locator("#number-blocks[data-shell-cut] .limit")).toHaveText("At most 6");
  await expect(page.locator("#number-blocks")).toBeInViewport();
  await expect(page.locator("#announcer")).toContainText("At most 6");
  await expect(page.locator("#generate")).toHaveText("New puzzle");
  await field(page, "Blocks").fill("2");
  await page.locator("#generate").tap();
  await expect(page.locator('#cells [role=gridcell][aria-label*=", block"]')).toHaveCount(2);
});

test("neither a pinch nor a drag moves the selection", async ({ page }) => {
  const touch = await openBoard(page, "kakuro", "15x15");
  await page.locator("#cells [data-act]").first().tap();
  const first = await page.locator("[aria-selected]").getAttribute("id");
  const white = await page.locator("#row-7 [data-act]").first().boundingBox();
  await pinch(page, touch, { x: middleOf(white).x + 40, y: middleOf(white).y });
  await expect(page.locator("[aria-selected]")).toHaveId(first);

  await page.locator("#zoom [data-zoom=in]").tap();
  const inSight = await cellsInSight(page);
  const [chosen, other] = [inSight[0], inSight.at(-1)];
  await page.locator(`#${chosen}`).tap();
  const from = middleOf(await boxOf(page, `#${other}`));
  for (const moved of [0, 30, 60]) await touch({ x: from.x - moved, y: from.y - moved });
  await touch();
  await page.locator("#key-4").tap();
  await expect(page.locator(`#${chosen}`)).toHaveAttribute("aria-label", /column \d+, 4/);
  await expect(page.locator(`#${other}`)).toHaveAttribute("aria-label", /empty/);
});

test("quick two-finger pans reach the last column without drifting, as a note says they will", async ({ page }) => {
  const touch = await openBoard(page, "shikaku", "25x25");
  await expect(shown(page, "Two fingers move the board")).toBeVisible();
  const before = await boxOf(page, "#board");
  for (let pans = 0; pans < 3; pans++) {
    for (const x of [300, 180, 60]) await touch({ x, y: 300 }, { x: x + 60, y: 300 });
    await touch();
  }
  await expect.poll(() => cellsInSight(page)).toContain("cell-0-24");
  const after = await boxOf(page, "#board");
  expect([after.y, after.width]).toEqual([before.y, before.width]);
  await expect(page.locator(".patch, .draft")).toHaveCount(0);
});

test("a drag that rests at the edge of a zoomed board brings in the rest", async ({ page }) => {
  const touch = await openBoard(page, "shikaku", "25x25");
  await ready(page);
  const [start, before] = [middleOf(await boxOf(page, "#cell-0-3")), await boxOf(page, "#board")];
  for (const x of [start.x, 250, 385]) await touch({ x, y: start.y });
  await expect.poll(() => cellsInSight(page)).toContain("cell-0-24");
  await expect(page.locator("#outline b")).toHaveText("22");
  await touch();
  expect((await boxOf(page, "#board")).y).toBe(before.y);
});

test("a tap restyles a few elements, and not the whole board", async ({ page, browser }) => {
  await openBoard(page, "kakuro", "15x15");
  const cells = await page.locator("#cells [data-act]").all();
  await cells[0].tap();
  await ready(page);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (const each of cells.slice(1, 6)) {
    await each.tap();
    await expect(each).toHaveAttribute("aria-selected");
    await ready(page);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const most = Math.max(...traceEvents.map(({ args }) => args?.elementCount ?? 0));
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan(15 * 15);
});

for (const [kind, size] of [
  ["kakuro", "15x15"],
  ["futoshiki", "9"],
]) {
  test(`a ${size} ${kind} has zoom buttons, which cover no cell`, async ({ page }) => {
    await openBoard(page, kind, size);
    const [fitted, bar] = [await boxOf(page, "#board"), await boxOf(page, "#zoom")];
    expect(fitted.y + fitted.height).toBeLessThanOrEqual(bar.y);
    for (let taps = 0; taps < 2; taps++) await page.getByRole("button", { name: "Zoom in" }).tap();
    expect((await boxOf(page, "#board")).width).toBeGreaterThan(1.8 * fitted.width);
    for (let presses = 0; presses < 16; presses++) await page.keyboard.press("ArrowDown");
    await expect
      .poll(async () => (await cellsInSight(page)).includes(await page.locator("[aria-selected]").getAttribute("id")))
      .toBe(true);
  });
}

test("zoom, position and selection outlast another screen and a reload, and Undo finds its cell @both", async ({
  page,
}) => {
  const touch = await openBoard(page, "kakuro", "20x20");
  const [written] = await cellsInSight(page);
  await page.locator(`#${written}`).tap();
  await page.locator("#key-1").tap();
  for (const at of [350, 200, 50]) await touch({ x: at, y: at + 100 });
  await touch();
  await expect.poll(() => cellsInSight(page)).not.toContain(written);
  const view = await boxOf(page, "#board");
  for (const leave of [
    () =>
      open(page, "settings")
        .then(() => page.locator("#backup").waitFor())
        .then(() => page.goBack()),
    () => page.reload(),
  ]) {
    await leave();
    await expect(page.locator("[aria-selected]")).toHaveId(written);
    expect(await boxOf(page, "#board")).toEqual(view);
  }
  await page.locator("#tool-undo").tap();
  await expect.poll(() => cellsInSight(page)).toContain(written);
});

test("Back returns to where a page was scrolled, and a link starts at the top", async ({ page }) => {
  await open(page, "kakuro/learn");
  const link = page.locator('a[href="#/kakuro/combinations"]');
  await link.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(100);
  await link.tap();
  await expect(page.locator("#found")).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
});

test("Another one leaves a single copy of the form behind Back", async ({ page }) => {
  await open(page, "");
  await page.locator("#futoshiki > a").tap();
  await page.locator("#tab-free").tap();
  await field(page, "Size").fill("3");
  for (let games = 0; games < 2; games++) {
    await page.locator("#generate").tap();
    await expect(page.locator("#tools")).toBeVisible();
    const link = page.url();
    const { solution } = JSON.parse(execFileSync(QUADRILLE, ["solve", "--format", "json"], { input: link }));
    const labels = await boardOf(page);
    for (const [index, digit] of solution.flat().entries()) {
      if (!/empty/.test(labels[index])) continue;
      await cell(page, Math.floor(index / 3), index % 3).tap();
      await page.locator(`#key-${digit}`).tap();
    }
    await page.locator("#next").tap();
  }
  await expect(page.locator("#generate")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#today")).toBeVisible();
});

test("high contrast makes the lines heavier, also after a reload", async ({ page }) => {
  const lineWidth = async () => {
    await openGame(page, "shikaku/level/1");
    return page
      .locator(".s-grid")
      .first()
      .evaluate((line) => Number.parseFloat(getComputedStyle(line).strokeWidth));
  };
  const usual = await lineWidth();
  await open(page, "settings");
  await page.getByRole("switch", { name: "High contrast" }).tap();
  await expect(page.locator("html")).toHaveAttribute("data-contrast");
  await page.reload();
  expect(await lineWidth()).toBeGreaterThan(usual);
});

test("with Notes on, a drag pans a zoomed board, and notes its cells after a hold", async ({ page }) => {
  await openBoard(page, "futoshiki", "9");
  await page.locator("#cells [role=gridcell][aria-label*=empty]").first().tap();
  await page.locator("#tool-notes").tap();
  await page.locator("#key-5").tap();
  await page.getByRole("button", { name: "Zoom in" }).tap();
  await expect(shown(page, "Hold, then drag")).toBeVisible();
  const [devtools, noted] = [
    await page.context().newCDPSession(page),
    page.locator('#cells [role=gridcell][aria-label*="notes 5"]'),
  ];
  // The events carry their own times, so the speed of the machine does not decide what is a hold.
  const drag = async (y, restSeconds) => {
    const start = Date.now() / 1000;
    for (const [type, x, after] of [
      ["touchStart", 300, 0],
      ["touchMove", 100, restSeconds],
      ["touchEnd", 0, restSeconds],
    ]) {
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: x ? [{ x, y }] : [],
        timestamp: start + after,
      });
    }
  };
  const before = (await boxOf(page, "#board")).x;
  await drag(300, 0.05);
  await expect.poll(async () => (await boxOf(page, "#board")).x).toBeLessThan(before);
  await expect(noted).toHaveCount(1);
  await drag(300, 0.5);
  await page.locator("#key-5").tap();
  await expect.poll(() => noted.count()).toBeGreaterThan(2);
});

test("a pencil stroke through cells joins them, and one along a grid line is a border", async ({ page }) => {
  await openGame(page, "shikaku/level/1");
  await page.keyboard.press("n");
  await expect(page.locator("#cells")).toHaveAttribute("data-trace-lines");
  const [touch, { x, y, width }] = [await fingers(page), await boxOf(page, "#cell-0-0")];
  for (const row of [0.5, 2.1]) {
    for (const col of [0.7, 1.6, 2.6, 3.4, 2.3]) await touch({ x: x + col * width, y: y + row * width });
    await expect(page.locator("#outline polyline")).toHaveAttribute(
      "points",
      row < 1 ? "0.5,0.5 1.5,0.5 2.5,0.5" : "1,2 2,2",
    );
    await touch();
    await expect(page.locator("#outline")).toBeHidden();
  }
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem("quadrille/game/shikaku/level/1")));
  expect(saved.data.history.flatMap(Object.keys)).toEqual(["join", "join", "border"]);
});
