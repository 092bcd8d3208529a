// Plays a board as a person does, with real touches, mouse movements or keys. The answer comes from the command line.

import { execFileSync } from "node:child_process";
import { expect } from "./harness/index.js";
import { QUADRILLE } from "./harness/servers.js";
import { ready } from "./taps.js";

export const KINDS = ["futoshiki", "kakuro", "shikaku"];

export const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`);

const run = (args, input) => execFileSync(QUADRILLE, args, { input, encoding: "utf8" });

/** The solution of what `quadrille <args>` makes, as in `solutionOf("level", "kakuro", 1)`. */
export function solutionOf(...args) {
  const puzzle = run([...args.map(String), "--format", "json"]);
  return { ...JSON.parse(puzzle), ...JSON.parse(run(["solve", "--format", "json"], puzzle)) };
}

/** The digits that the player has to write, as `[row, col, digit]`. */
export function digitsOf({ solution, givens }) {
  return solution.flatMap((digits, row) =>
    digits.flatMap((digit, col) => (digit && !givens?.[row][col] ? [[row, col, digit]] : [])),
  );
}

export async function centreOf(page, [row, col]) {
  await ready(page);
  const box = await cell(page, row, col).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Fingers on the glass: each call of the result puts them at these points, and one with none lifts them. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let isDown = false;
  return async (...points) => {
    const type = points.length === 0 ? "touchEnd" : isDown ? "touchMove" : "touchStart";
    isDown = points.length > 0;
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
}

/** One stroke through these cells, by `"touch"` or `"mouse"`. */
export async function stroke(page, by, ...cells) {
  const points = [];
  for (const each of cells) points.push(await centreOf(page, each));
  if (by === "touch") {
    const touch = await fingers(page);
    for (const point of points) await touch(point);
    await touch();
  } else {
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points.slice(1)) await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
  }
}

/** Plays to the win, by `"touch"`, `"mouse"` or `"keyboard"`. */
export async function win(page, puzzle, by) {
  await expect(page.locator("#cells")).toBeVisible();
  if (by === "keyboard") await tabTo(page, '[role="gridcell"]');
  const press = (target) => (by === "touch" ? target.tap() : target.click());
  if (puzzle.kind === "shikaku") {
    for (const [row, col, height, width] of puzzle.solution) {
      const corners = [
        [row, col],
        [row + height - 1, col + width - 1],
      ];
      if (by !== "keyboard" && height * width > 1) await stroke(page, by, ...corners);
      else {
        for (const corner of corners) {
          if (by === "keyboard") await arrowTo(page, corner).then(() => page.keyboard.press("Enter"));
          else await press(cell(page, ...corner));
        }
      }
      await expect(page.locator(`#patch-${row}-${col}-${height}-${width}`)).toBeAttached();
    }
  } else {
    for (const [row, col, digit] of digitsOf(puzzle)) {
      if (by === "keyboard") await arrowTo(page, [row, col], puzzle).then(() => page.keyboard.press(`Digit${digit}`));
      else await press(cell(page, row, col)).then(() => press(page.locator(`#key-${digit}`)));
    }
  }
  await expect(page.locator("#result")).toBeVisible();
}

export async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${selector}`);
}

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Finds a way with the arrow keys, which jump over Kakuro's black cells. */
async function arrowTo(page, target, { cells } = {}) {
  const start = (await page.evaluate(() => document.activeElement.id)).split("-").slice(1).map(Number);
  const jump = ([row, col], [down, right]) => {
    const next = [row + down, col + right];
    const square = cells ? cells[next[0]]?.[next[1]] : next.every((part) => part >= 0) && ".";
    return square && (square === "." ? next : jump(next, [down, right]));
  };
  const ways = new Map([[`${start}`, { at: start, keys: [] }]]);
  for (const { at, keys } of ways.values()) {
    if (`${at}` === `${target}`) {
      for (const key of keys) await page.keyboard.press(key);
      return expect(cell(page, ...target)).toBeFocused();
    }
    for (const [key, direction] of Object.entries(ARROWS)) {
      const next = jump(at, direction);
      if (next && !ways.has(`${next}`)) ways.set(`${next}`, { at: next, keys: [...keys, key] });
    }
  }
  throw new Error(`no arrows lead to ${target}`);
}
