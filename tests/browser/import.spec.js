// Pasting a puzzle, entering one in the editor, and printing.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import { QUADRILLE } from "./harness/servers.js";
import { cell, digitsOf, KINDS, solutionOf, stroke, tabTo, win } from "./player.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 600 } };
const FORMATS = { futoshiki: "tatham", kakuro: "text", shikaku: "url" };
const BAD_SUM = "Kakuro\n#   3\\  4\\\n\\3  .   .\n\\44 .   .";

const levelAs = (kind, format) =>
  execFileSync(QUADRILLE, ["level", kind, "1", "--format", format], { encoding: "utf8" });

async function paste(page, text) {
  await page.goto("./#/bring");
  await page.getByRole("textbox").fill(text);
}

/** The text of the PDF that the Print screen's button downloads, a string for each page. */
async function printed(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#print").click()]);
  await expect(page.locator("#printed")).toBeVisible();
  const input = await readFile(await download.path());
  return execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
}

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  for (const kind of KINDS) {
    test(`a pasted ${kind} is played to the win`, async ({ page }) => {
      await paste(page, levelAs(kind, FORMATS[kind]));
      await expect(page.locator("#verdict")).toContainText("One solution");
      await expect(page.locator("#tool-begin")).toBeInViewport({ ratio: 1 });
      await page.locator("#tool-begin").tap();
      await win(page, solutionOf("level", kind, 1), "touch");
    });
  }

  test("a Kakuro is tapped in with a typo, which is shown and mended, and a hint follows", async ({ page }) => {
    const puzzle = solutionOf("generate", "kakuro", "--size", "10x10", "--seed", 3);
    const squares = puzzle.cells.flatMap((squares, row) => squares.map((square, col) => ({ square, row, col })));
    const sums = squares.flatMap(({ square, row, col }) => {
      const [down, across] = square.split("\\").map(Number);
      return [across, down].map((sum, isDown) => ({ sum, isDown, row, col })).filter(({ sum }) => sum);
    });
    const typo = sums.find(({ sum }, index) => index > 10 && sum > 10 && sum < 16);
    const tapSum = async ({ row, col, isDown }) => {
      const { width } = await cell(page, row, col).boundingBox();
      const [near, far] = [0.25 * width, 0.75 * width];
      await cell(page, row, col).tap({ position: isDown ? { x: near, y: far } : { x: far, y: near } });
    };
    const type = async (sum) => {
      for (const digit of `${sum}`) await page.locator(`#key-digit-${digit}`).tap();
    };
    // After a sum of one digit, the cursor waits a moment for a second.
    const typeAndMoveOn = async (sum) => {
      const before = await page.locator(".ring-selected").getAttribute("d");
      await type(sum);
      await expect(page.locator(`.ring-selected[d="${before}"]`)).toHaveCount(0);
    };

    await page.goto("./#/bring");
    await page.getByRole("link", { name: "Kakuro" }).tap();
    await page.getByLabel("Symmetry").selectOption("Half turn");
    const firstHalf = squares.filter(({ row, col }) => row > 0 && col > 0).slice(0, 41);
    for (const { square, row, col } of firstHalf) if (square !== ".") await cell(page, row, col).tap();
    await expectAccessible(page);
    await page.locator("#to-clues").tap();
    await expect(page.locator("#key-skip")).toBeInViewport({ ratio: 1 });
    // For a run of four or more, or a shorter one: a sum that is impossible, as its first digit is.
    const impossible = puzzle.cells.slice(1, 5).every((squares) => squares[sums[0].col] === ".") ? 99 : 28;
    await typeAndMoveOn(impossible);
    await expect(page.locator("#status")).toContainText(`${impossible} is impossible`);
    await expectAccessible(page);
    for (const clue of sums.slice(1, -1)) await typeAndMoveOn(clue.sum + (clue === typo));
    await page.locator("#mend").tap();
    await type(sums[0].sum);
    await tapSum(sums.at(-1));
    await type(sums.at(-1).sum);

    await expect(page.locator("#verdict")).toContainText("No solution");
    await expect(page.locator("#verdict")).toContainText(`at r${typo.row + 1}c${typo.col + 1} were ${typo.sum}`);
    await page.reload();
    await expect(cell(page, typo.row, typo.col)).toHaveAccessibleName(/clashes/);
    await expectAccessible(page);
    await tapSum(typo);
    await type(typo.sum);
    await expect(page.locator("#verdict")).toContainText("One solution");

    const [row, col, digit] = digitsOf(puzzle)[0];
    await page.locator("#step-progress").tap();
    await cell(page, row, col).tap();
    await page.locator(`#key-${digit}`).tap();
    await expectAccessible(page);
    await page.locator("#tool-hint").tap();
    await expect(page.locator("#hint")).toBeVisible();
    await expect(page.locator(`#digit-${row}-${col}-${digit}`)).toBeAttached();
  });

  test("the paste box keeps its size and its place while one types", async ({ page }) => {
    await page.goto("./#/bring");
    await page.getByRole("textbox").tap();
    const before = await page.getByRole("textbox").boundingBox();
    await page.keyboard.type("3x2:2d4");
    await expect(page.locator("#verdict")).toContainText("One solution");
    await expect(page.getByRole("textbox")).toBeFocused();
    expect(await page.getByRole("textbox").boundingBox()).toEqual(before);
  });

  test("a swipe sets a Futoshiki sign, and a drag lays a patch", async ({ page }) => {
    await page.goto("./#/edit/futoshiki");
    await page.locator("#to-clues").tap();
    await stroke(page, "touch", [2, 2], [1, 2]);
    await expect(cell(page, 2, 2)).toHaveAccessibleName(/larger than the cell above/);
    await page.getByRole("button", { name: "Smaller than the cell to the right" }).tap();
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/larger than the cell to the left/);
    await expectAccessible(page);

    await paste(page, "3x2:2d4");
    await page.locator("#tool-edit").tap();
    await page.locator("#step-clues").tap();
    await expectAccessible(page);
    await page.locator("#step-progress").tap();
    await stroke(page, "touch", [0, 0], [1, 0]);
    await expect(cell(page, 1, 0)).toHaveAccessibleName(/patch 1 wide and 2 high/);
    await page.locator("#tool-hint").tap();
    await expect(page.locator("#hint")).toBeVisible();
    await expect(page.locator("#patch-0-0-2-1")).toBeAttached();
  });
});

test.describe("on a dark desktop", () => {
  test.use({ colorScheme: "dark" });

  test("a Shikaku is entered by keyboard alone", async ({ page }) => {
    await page.goto("./#/edit/shikaku");
    await expect(page.locator("#cells")).toBeVisible();
    for (const [field, side] of Object.entries({ cols: "3", rows: "2" })) {
      await tabTo(page, `#field-${field}`);
      await page.keyboard.type(side);
    }
    await tabTo(page, "#to-clues");
    for (const key of "Enter ArrowUp 2 t ArrowDown ArrowRight ArrowRight ?".split(" ")) await page.keyboard.press(key);
    await expect(cell(page, 1, 2)).toBeFocused();
    await expect(cell(page, 0, 0)).toHaveAccessibleName(/anchor 2, tall/);
    await expect(page.locator("#announcer")).toContainText("One solution");
    await tabTo(page, "#step-check");
    await page.keyboard.press("Enter");
    await expect(page.locator("#tool-begin")).toBeVisible();
    await expectAccessible(page);
  });

  test("an error names its line, and the text outlives a reload", async ({ page }) => {
    await paste(page, `\n${BAD_SUM}`);
    await expect(page.getByRole("alert")).toContainText("Line 5: the sum 44 across");
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByRole("textbox")).toHaveValue(`\n${BAD_SUM}`);
  });

  test("what is typed while the server is away arrives", async ({ page, server }) => {
    await paste(page, "3x2:2d");
    await expect(page.getByRole("alert")).toBeVisible();
    await server.kill();
    await page.keyboard.type("4");
    await server.start();
    await expect(page.locator("#verdict")).toContainText("One solution");
    await expect(page.getByRole("textbox")).toHaveValue("3x2:2d4");
  });

  test("a chosen file gives a list, and a dropped one takes its place", async ({ page }) => {
    await page.goto("./#/bring");
    const buffer = Buffer.from("\ufeff3x2:2d4\r\n3x2:2d3\r\n3:0,0,0,0,0,0,0,0,0,\r\n", "utf16le");
    await page.getByLabel("Choose a file").setInputFiles({ name: "three.txt", mimeType: "text/plain", buffer });
    await expect(page.locator("#found-2")).toContainText("Several solutions");
    await page.locator("#found-1").click();
    await expect(page.locator("#verdict")).toContainText("The numbers add up to 5");
    await expectAccessible(page);

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["1 . .\n. 2 .\n. . ."], "doubt.txt"));
      return transfer;
    });
    await page.locator("#paste").dispatchEvent("drop", { dataTransfer });
    await page.getByRole("radio", { name: "Futoshiki" }).click();
    await expect(page.locator("#found-title")).toHaveText("Futoshiki · 3×3");
    await expectAccessible(page);
  });

  test("one puzzle and a book download as PDF", async ({ page }) => {
    await paste(page, levelAs("kakuro", "text"));
    await page.locator("#tool-print").click();
    await page.getByLabel("Title").fill("Čas za 鶴");
    await page.locator("#print").click();
    await expect(page.getByRole("alert")).toContainText("font has no");
    await expectAccessible(page);
    await page.getByLabel("Title").fill("Čas za igru");
    // No phone could follow a code to this address, so they start switched off.
    await expect(page.getByRole("switch", { name: "QR codes" })).not.toBeChecked();
    await page.getByRole("switch", { name: "QR codes" }).click();
    const single = await printed(page);
    expect(single).toHaveLength(2);
    expect(single[0]).toContain("Čas za igru");
    expect(single[0]).toContain("code for a hint");

    await page.goto("./#/print");
    await page.getByRole("radio", { name: "Futoshiki" }).click();
    await page.getByRole("radio", { name: "4", exact: true }).click();
    await page.getByRole("switch", { name: "Solutions" }).click();
    await expect(page.getByRole("switch", { name: "Solutions" })).not.toBeChecked();
    const [cover, ...sheets] = await printed(page);
    expect(cover).toContain("12 puzzles · Futoshiki");
    expect(sheets).toHaveLength(3);
    await expectAccessible(page);
  });
});
