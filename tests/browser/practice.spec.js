// From the course under Learn to a technique's example, and on to its drills.

import { expect, PHONE, test } from "./harness/index.js";
import { cell } from "./player.js";

test.use(PHONE);

async function expectInView(page, ...ids) {
  for (const id of ids) await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
}

for (const [kind, name] of [
  ["kakuro", "High and low"],
  ["shikaku", "Stranded cell"],
]) {
  test(`${name} has an example and a drill in ${kind}`, async ({ page }) => {
    await page.goto(`./#/${kind}/learn`);
    await page.locator("#techniques").getByRole("link", { name }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await page.locator("#show").tap();
    await expectInView(page, "cells", "sentence", "onward");
    await page.locator("#onward").tap();
    await expectInView(page, "cells", "task", "tools");
    await page.goBack();
    await expect(page.locator("#onward")).toHaveText("Practise");
  });
}

test("held sideways, the Kakuro lesson keeps its pad on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto("./#/kakuro/lesson");
  await cell(page, 3, 5).tap();
  await expect(page.locator("#stage-1")).toBeVisible();
  await expectInView(page, "cells", "lesson-title", "tools", "pad");
});

test("a drill answers each move at once, and the course remembers it @both", async ({ page }) => {
  await page.goto("./#/futoshiki/drill/naked-single");
  await page.locator("#tool-hint").tap();
  const said = await page.getByText(/^Look at .*row \d/).textContent();
  const [row, col] = said.match(/\d+/g).map((number) => number - 1);
  await cell(page, row, col).tap();
  // One of these ends the drill. Those before it are answered and taken back.
  for (const digit of "1234") {
    await page.keyboard.press(digit);
    await expect(page.locator("#response .trouble, #onward")).toBeVisible();
  }
  await expect(page.locator("#step-title")).toHaveText("That is the idea");
  await page.locator("#onward").tap();
  await expect(page.locator("#task")).toContainText("Write one digit");
  await page.goto("./#/futoshiki/learn");
  await expect(page.locator("#course-naked-single")).toHaveAttribute("href", /drill/);
});
