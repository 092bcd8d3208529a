// Playing Kakuro Race as a person does: by what is on the screen.

import { expect, shown } from "./harness/index.js";
import { ready } from "./taps.js";

export const tile = (page, [row, col]) => page.locator(`#race-${row}-${col}`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.locator("#race-status");
export const phaseOf = (page) => page.locator("#race").getAttribute("data-phase");
export const scoresOn = async (page) => (await page.locator(".race-score").allTextContents()).map(Number);

/** Waits until every page is in this round and one of these phases. */
export async function reach(pages, round, ...phases) {
  const states = phases.map((phase) => `#race[data-round="${round}"][data-phase="${phase}"]`);
  for (const page of pages) await expect(page.locator(states.join())).toBeVisible();
}

/** The pause that follows a round may be over by the time that a slow machine looks. */
export async function finish(pages, round) {
  const ended = `#race[data-round="${round}"]:is([data-phase=interval], [data-phase=over])`;
  for (const page of pages) await expect(page.locator(`${ended}, #race[data-round="${round + 1}"]`)).toBeVisible();
}

/** Each place as its digit and an `r` if it is red; a field as `#`, with `>` if its arrow across is taken. */
export function boardOn(page) {
  return page.locator("#race-board [role=row]").evaluateAll((rows) => {
    const read = (cell) =>
      cell.dataset.digit
        ? cell.dataset.digit + (cell.matches(".red") ? "r" : "")
        : `#${cell.querySelector(".across.won") ? ">" : ""}`;
    return rows.map((row) => [...row.children].map(read));
  });
}

/** A row across that this player can make with fields alone, as its first and last tiles. */
export async function plainRow(page) {
  const board = await boardOn(page);
  const sum = Number(await page.locator(".race-sum b").textContent());
  const cards = Number(await page.locator("#race-hand b").first().textContent());
  for (const [row, line] of board.entries()) {
    for (let first = 1; first < 8; first++) {
      for (let last = first + 1; last <= 8; last++) {
        const digits = line.slice(first, last + 1).map((place) => Number.parseInt(place, 10));
        const ends = [line[first - 1], line[last + 1] ?? "#"];
        const fields = ends.filter((end) => /^\d$/.test(end)).length;
        const canEnd = !ends.some((end) => end.endsWith("r")) && ends[0] !== "#>" && fields <= cards;
        const adds = digits.reduce((a, b) => a + b) === sum && new Set(digits).size === digits.length;
        if (canEnd && adds) return { from: [row, first], to: [row, last], fields, points: digits.length };
      }
    }
  }
}

async function centre(page, place) {
  const { x, y, width, height } = await tile(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger where the device has one, and otherwise the mouse. `meanwhile` runs before letting go. */
export async function drag(page, from, to, meanwhile) {
  await ready(page);
  const [start, end] = [await centre(page, from), await centre(page, to)];
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    await touch("touchMove", end);
    await meanwhile?.();
    await touch("touchEnd");
    await session.detach();
  } else {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await meanwhile?.();
    await page.mouse.up();
  }
}

export async function call(page) {
  await button(page, "Kakuro!").click();
  await expect(page.locator("#race")).toHaveAttribute("data-phase", "calling");
}

export async function show(page, { from, to, fields }) {
  await drag(page, from, to);
  if (fields > 0) await button(page, "Lay and show").click();
}

export async function expectNoScrolling(page) {
  const spare = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight].map((extra) => Math.max(0, extra));
  });
  expect(spare).toEqual([0, 0]);
  await expect(page.locator("#race-board")).toBeInViewport({ ratio: 1 });
}

/** Opens a room with no clock, so that a slow machine loses no call, and returns its link. */
export async function openRoom(page, url, name) {
  await page.goto(`${url}#/race`);
  await page.getByRole("link", { name: /Open a room/ }).click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open a room").click();
  await page.getByRole("radio", { name: "None" }).click();
  await expect(shown(page, "No time limit")).toBeVisible();
  return page.url();
}

export async function takeSeat(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(button(page, "Give up your seat")).toBeVisible();
}

/** Skips the pause. The key, unlike the button, means nothing once the card has been turned anyway. */
export async function turnCard(pages, round) {
  for (const page of pages) await page.keyboard.press("n");
  await reach(pages, round, "search");
}

/** The first of the `players` who has a plain row shows it; otherwise they all pass. */
export async function playRound(players) {
  for (const page of players) {
    const row = await plainRow(page);
    if (!row) continue;
    await call(page);
    return show(page, row);
  }
  for (const page of players) await button(page, "No row").click();
}

export async function passAndMiss(page, name, round) {
  await button(page, name).tap();
  await finish([page], round);
}

/** Presses where a button is or was, as a finger does that is already on its way. */
export async function tapAt(page, box) {
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}
