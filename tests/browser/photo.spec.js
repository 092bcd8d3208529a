// From a photo to a hint.

import { execFileSync } from "node:child_process";
import { photograph, svgOf } from "./camera.js";
import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { QUADRILLE } from "./harness/servers.js";
import { cell, solutionOf } from "./player.js";
import { ready } from "./taps.js";

const KAKURO = ["generate", "kakuro", "--size", "8x8", "--seed", "3"];
const SHIKAKU = ["generate", "shikaku", "--size", "6x6", "--seed", "1"];
/** The first reading fetches the reader. */
const READING = { timeout: 60_000 };

test.use(PHONE);

async function takePhoto(page, file) {
  await page.goto("./#/bring");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Take a photo").tap()]);
  await chooser.setFiles(file);
}

/** The mean brightness of the middle of a canvas, from 0 to 255. */
const brightnessOf = (canvas) =>
  canvas.evaluate((element) => {
    const { width, height } = element;
    const { data } = element.getContext("2d").getImageData(0.5 * width, 0.3 * height, 0.2 * width, 0.15 * height);
    return data.reduce((sum, value, index) => sum + (index % 4 === 1 ? value : 0), 0) / (data.length / 4);
  });

test("a photo with a smudged sum is corrected beside its crop, and gives a hint", async ({ page, browser }) => {
  const { cells } = solutionOf(...KAKURO);
  const clues = cells.flatMap((squares, row) => squares.map((square, col) => ({ row, col, sums: square.split("\\") })));
  const { row, col, sums } = clues.find(({ sums }) => sums[0] && sums[1] > 9);
  const smudge = `<ellipse cx="${100 * col + 71}" cy="${100 * row + 27}" rx="24" ry="18" fill="#222" style="filter:blur(2px)"/>`;
  const { file } = await photograph(browser, svgOf(KAKURO).replace("</svg>", `${smudge}</svg>`));
  await takePhoto(page, file);

  await expect(page.locator("#review")).toBeVisible(READING);
  await expectAccessible(page);
  let isCorrected = false;
  while (await page.locator("#review").count()) {
    const left = await page.locator("#doubts-left").textContent();
    if ((await cell(page, row, col).getAttribute("aria-selected")) !== null) {
      await page.reload();
      await expect.poll(() => brightnessOf(page.locator("#crop canvas"))).toBeLessThan(70);
      await page.locator("#as-read .across").tap({ position: { x: 60, y: 20 } });
      await page.locator("#key-erase").tap();
      await expect(cell(page, row, col + 1)).toHaveAccessibleName(/no sum across/);
      for (const digit of sums[1]) await page.locator(`#key-digit-${digit}`).tap();
      isCorrected = true;
    }
    await page.locator("#confirm").tap();
    await expect(page.getByText(left, { exact: true })).toHaveCount(0);
  }
  expect(isCorrected, "the smudged sum is among the doubts").toBe(true);
  await expect(page.locator("#verdict")).toContainText("One solution");
  await page.getByRole("button", { name: "Show the photo" }).tap();
  await expect(page.locator("#photo canvas")).toBeVisible();
  await expectAccessible(page);

  await page.locator("#tool-hint").tap();
  await expect(page.locator("#hint")).toBeVisible();
  const played = execFileSync(QUADRILLE, ["convert", page.url(), "--format", "json"], { encoding: "utf8" });
  expect(JSON.parse(played).cells).toEqual(cells);
});

test("a booklet's PDF gives a hint on its third puzzle @both", async ({ page }, testInfo) => {
  const run = (args, input) => execFileSync(QUADRILLE, args, { input, encoding: "utf8" });
  const puzzles = run(["generate", "kakuro", "--size", "6x6", "--count", "4", "--seed", "2", "--format", "json"]);
  const book = testInfo.outputPath("book.pdf");
  run(["print", "-o", book, "--per-page", "2"], puzzles);
  await page.goto("./");
  await page.locator("#camera").tap();
  await page.getByLabel("Choose a file").setInputFiles(book);

  // The title page and the solutions are not on offer.
  const pages = page.getByRole("button", { name: /^Page/ });
  await expect(pages).toHaveCount(2, READING);
  await expectAccessible(page);
  await pages.last().tap();
  await expect(page.getByRole("button", { name: /^Puzzle/ })).toHaveCount(2, READING);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Puzzle 1" }).tap();
  await expect(page.locator("#verdict")).toContainText("One solution");
  await page.locator("#tool-hint").tap();
  await expect(page.locator("#hint")).toBeVisible();
  const played = JSON.parse(run(["convert", page.url(), "--format", "json"]));
  expect(played.cells).toEqual(JSON.parse(puzzles.split("\n")[2]).cells);
});

test("Back leads to the page of a long PDF that was chosen", async ({ page }, testInfo) => {
  const book = testInfo.outputPath("book.pdf");
  const input = execFileSync(QUADRILLE, ["level", "futoshiki", "1-10"]);
  execFileSync(QUADRILLE, ["print", "-o", book, "--per-page", "1"], { input });
  await page.goto("./#/bring");
  await page.getByLabel("Choose a file").setInputFiles(book);
  const last = page.getByRole("button", { name: "Page 10" });
  await last.tap(READING);
  await expect(page).toHaveURL(/edit\/futoshiki/, READING);
  await page.goBack();
  await expect(last).toBeInViewport();
});

test("a picture is pasted, and its grid is marked again by its corners", async ({ page, browser }) => {
  const { file, corners } = await photograph(browser, svgOf(SHIKAKU), "png");
  await page.goto("./#/bring");
  await expect(page.locator('link[href$="photo.css"]')).toBeAttached();
  await page.getByRole("textbox").evaluate((box, base64) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, file.buffer.toString("base64"));
  await expect(page).toHaveURL(/edit\/shikaku/, READING);

  await page.locator("#step-grid").tap();
  await page.locator("#to-corners").tap();
  await expect(page.locator("#corners canvas")).toBeVisible();
  await expectAccessible(page);
  const markAt = async (points) => {
    await ready(page);
    const box = await page.locator("#corners canvas").boundingBox();
    for (const [index, [x, y]] of points.entries()) {
      await page.getByRole("button", { name: `Corner ${index + 1}` }).hover();
      await page.mouse.down();
      await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 2 });
      await page.mouse.up();
    }
    await page.locator("#read-corners").tap();
  };
  // The table below the page.
  await markAt([0.1, 0.3, 0.3, 0.1].map((x, index) => [x, index < 2 ? 0.88 : 0.99]));
  await expect(page.getByRole("alert")).toContainText("No puzzle was found", READING);
  await markAt(corners);
  await expect(page).toHaveURL(/edit\/shikaku/, READING);
  await page.locator("#step-check").tap();
  await expect(page.locator("#verdict")).toContainText("One solution");
});

test("a picture with no puzzle asks for the corners, and other files are refused by name", async ({
  page,
  browser,
}) => {
  await takePhoto(page, (await photograph(browser, "<svg></svg>")).file);
  await expect(page.getByRole("alert")).toContainText("No puzzle was found", READING);
  await expect(page.getByRole("button", { name: /^Corner/ })).toHaveCount(4);
  await page.goBack();
  for (const [start, words] of [
    ["%PDF-1.7", "PDF is damaged"],
    ["\0\0\0\x18ftypheic", "cannot open HEIC"],
    ["\xff\xd8\xff\xe0", "is damaged"],
    ["PK\x03\x04\0\0", "not a picture, a PDF or text"],
  ]) {
    const buffer = Buffer.from(start.padEnd(100, "\0"), "latin1");
    await page
      .locator("#snap")
      .getByLabel("Choose a file")
      .setInputFiles({ name: "file", mimeType: "application/octet-stream", buffer });
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("a photo taken while the server is away is read on a second try", async ({ page, browser, server }) => {
  const { file } = await photograph(browser, svgOf(SHIKAKU));
  await page.goto("./#/bring");
  await expect(page.locator('link[href$="photo.css"]')).toBeAttached();
  await server.kill();
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request.url().includes("/scan")),
    page.locator("#take-photo input").setInputFiles(file),
  ]);
  await server.start();
  await page.getByRole("button", { name: "Try again" }).tap();
  await expect(page).toHaveURL(/edit\/shikaku/, READING);
});

test("the site fetches its reader when it is first used, and then reads offline @site", async ({
  page,
  browser,
  server,
}) => {
  const { file } = await photograph(browser, svgOf(SHIKAKU));
  const fetches = () => server.answers.filter(({ path }) => path.includes("reader.wasm")).length;
  await page.goto("./#/bring");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(fetches()).toBe(0);
  await takePhoto(page, file);
  await expect(page).toHaveURL(/edit\/shikaku/, READING);
  expect(fetches()).toBe(1);

  await server.kill();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await takePhoto(page, (await photograph(browser, svgOf(KAKURO))).file);
  await expect(page).toHaveURL(/edit\/kakuro/, READING);
});
