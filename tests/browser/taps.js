// A control that has just appeared ignores pointers for a moment. A locator's click or tap waits for that by itself.

import { expect } from "./harness/index.js";

/** Call before input that bypasses locators: `page.mouse`, raw touches, or `force: true`. */
export function ready(page) {
  return expect(page.locator("[data-shell-fresh]")).toHaveCount(0);
}
