// A book for a press: its preview, its pages and its cover.

import { execFileSync } from "node:child_process";
import { expect, expectAccessible, test } from "./harness/index.js";

/** The pages of the PDF that a button downloads, as text. */
async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), page.locator(button).click()]);
  const text = execFileSync(process.env.PDFTOTEXT ?? "pdftotext", [await file.path(), "-"], { encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

test("a double tap adds one chapter, even if it is over before the first tap is answered", async ({ page }) => {
  await page.goto("./#/print");
  const { x, y } = await page.locator("#add-chapter").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const press = { x: x + 40, y: y + 20, button: "left", clickCount: 1, timestamp: Date.now() / 1000 };
  const types = ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"];
  await Promise.all(types.map((type) => devtools.send("Input.dispatchMouseEvent", { type, ...press })));
  await page.getByLabel("Title", { exact: true }).fill("Twice");
  await expect(page.locator("#preview")).toContainText("Twice");
  await expect(page.locator("strong", { hasText: /^Chapter \d/ })).toHaveCount(2);
});

test("a book for a press is previewed, made, and given a cover @both", async ({ page }) => {
  await page.goto("./#/print");
  await page.getByRole("radio", { name: "Futoshiki" }).click();
  await page.getByRole("switch", { name: "For a press" }).click();
  await page.getByLabel("Opening pages").fill("# Preface\n\nMade for *long* journeys.");
  await page.getByLabel("Title", { exact: true }).fill("For Anna ❤️");
  await expect(page.locator("#preview")).toContainText("For Anna ❤");
  await expectAccessible(page);
  const foretold = await page.locator("#page-count").textContent();

  const book = await downloaded(page, "#print");
  expect(foretold).toBe(`About ${book.length} pages`);
  expect(book[2]).toContain("Made for long journeys.");
  expect(await downloaded(page, "#print-cover")).toEqual([expect.stringContaining("12 puzzles")]);
});
