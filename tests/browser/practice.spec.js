// From Learn to a technique's worked example, and on to a board to practise it on.

import { expect, PHONE, test } from "./harness/index.js";

test.use(PHONE);

for (const [kind, name] of [
  ["futoshiki", "Locked pair"],
  ["kakuro", "High and low"],
  ["shikaku", "Stranded cell"],
]) {
  test(`${name} has an example and a practice board in ${kind}`, async ({ page }) => {
    await page.goto(`./#/${kind}/learn`);
    await page.locator("#techniques").getByRole("link", { name }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    for (const id of ["cells", "step", "practise"]) await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
    await page.locator("#practise").tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
    await expect(page.locator("#controls")).toContainText(name);
    await page.goBack();
    await expect(page.locator("#practise")).toHaveText("Practise");
  });
}
