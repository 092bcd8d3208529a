// Where browsers differ, acted out in Chromium: age, questions about storage, and leaving with moves unsaved.

import { readFile } from "node:fs/promises";
import { expect, test } from "./harness/index.js";
import { finish, movesOf, open, openGame, write } from "./solo.js";

const MOVES = movesOf("level futoshiki 1");

test("a browser older than we support is told so in its language", async ({ page, newDevice }) => {
  await open(page, "");
  await expect(page.locator("#too-old")).toHaveCount(0);
  const old = await newDevice({ locale: "fr-CA" });
  await old.addInitScript(() => {
    CSS.supports = (feature) => !feature.includes("container-type");
  });
  await old.route("**/shell/main.js", (route) => route.abort());
  await old.goto("./");
  await expect(old.getByRole("alert")).toContainText("Ce navigateur est trop ancien");
});

test("Firefox, which asks the player about storage, does so once and only after a win", async ({ newDevice }) => {
  const page = await newDevice({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.questions = Number(sessionStorage.questions ?? 0) + 1;
    };
  });
  const questions = () => page.evaluate(() => Number(sessionStorage.questions ?? 0));
  await openGame(page, "futoshiki/level/1");
  await write(page, MOVES[0]);
  expect(await questions()).toBe(0);
  await finish(page, MOVES.slice(1));
  expect(await questions()).toBe(1);
  await page.reload();
  await page.locator("#again").click();
  await finish(page, MOVES);
  expect(await questions()).toBe(1);
});

test("a reload asks first while there are moves that storage refused", async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (this === localStorage && !window.hasRoom) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, entry);
    };
  });
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openGame(page, "futoshiki/level/1");
  expect(await asks()).toBe(false);
  await write(page, MOVES[0]);
  const question = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();

  await page.evaluate(() => Object.assign(window, { hasRoom: true }) && null);
  expect(await asks()).toBe(false);
  await page.reload();
  await expect(page.locator(`#digit-${MOVES[0].join("-")}`)).toBeAttached();
});

test("a file is read whole, and one past the limit is refused by that limit", async ({ page }) => {
  await open(page, "settings");
  const choose = (buffer) =>
    page.locator('input[name="backup"]').setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await choose(Buffer.alloc(16 * 1024 * 1024 + 1, " "));
  await expect(page.locator("#app > .toast")).toContainText("16 MB");
  const [backup] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save to a file" }).click(),
  ]);
  const text = " ".repeat(5_000_000) + (await readFile(await backup.path(), "utf8"));
  await choose(Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(page.locator("#backup-report")).toContainText("Merged");
  await expect(page.locator("#app > .toast")).toHaveCount(0);
});
