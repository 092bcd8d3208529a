// A control that has just appeared ignores pointers for a moment. A locator's click or tap waits for that by itself.

import { expect } from "./harness/index.js";

/** Call before input that bypasses locators: `page.mouse`, raw touches, or `force: true`. */
export function ready(page) {
  return expect(page.locator("[data-shell-fresh]")).toHaveCount(0);
}

/** Call between two taps on one toggle that are both to count. */
export function pastDoubleTap(page) {
  return page.waitForTimeout(300);
}

/** Two taps a tenth of a second apart by the browser's clock, however slow the machine is. */
export async function doubleTap(page, control) {
  // A trial tap would be the first of the pair.
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const [start, point] = [Date.now() / 1000, { x: x + width / 2, y: y + height / 2 }];
  for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [point] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.05 });
  }
  await session.detach();
}
