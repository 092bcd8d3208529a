// Nothing that can happen to the browser's storage costs a player progress.

import { readFile } from "node:fs/promises";
import { expect, test } from "./harness/index.js";
import { expectEmpty, expectWritten, finish, movesOf, open, openGame, savesOf, write } from "./solo.js";

const KAKURO = movesOf("level kakuro 1");
const FUTOSHIKI = movesOf("level futoshiki 1");
const KAKURO_SAVE = "quadrille/game/kakuro/level/1";

async function exportBackup(page) {
  await open(page, "settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save to a file" }).click(),
  ]);
  return readFile(await download.path());
}

async function mergeBackup(page, buffer, report) {
  await open(page, "settings");
  await page.locator('input[name="backup"]').setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(page.locator("#backup-report")).toContainText(report);
}

async function fillStorage(page) {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

test("two tabs in different games keep both", async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, "kakuro/level/1");
  await openGame(other, "futoshiki/level/1");
  await write(page, KAKURO[0]);
  await finish(other, FUTOSHIKI);
  await write(page, KAKURO[1]);
  await Promise.all([page.close(), other.close()]);

  const later = await context.newPage();
  await open(later, "");
  await expect(later.locator("#level-futoshiki")).toContainText("Level 2");
  await openGame(later, "kakuro/level/1");
  await expectWritten(later, KAKURO[0], KAKURO[1]);
});

test("two tabs in one game build on each other's moves", async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, "kakuro/level/1");
  await openGame(other, "kakuro/level/1");
  for (const [turn, move] of KAKURO.slice(0, 4).entries()) {
    const [mover, watcher] = turn % 2 ? [other, page] : [page, other];
    await write(mover, move);
    await expectWritten(watcher, move);
  }
  await other.close();
  await page.reload();
  await expectWritten(page, ...KAKURO.slice(0, 4));
});

for (const [flaw, spoil, notice] of [
  ["damaged", (save) => save.slice(0, -9), "One save is damaged"],
  ["newer", (save) => JSON.stringify({ ...JSON.parse(save), version: 999 }), "One save is from a newer Quadrille"],
]) {
  test(`a ${flaw} save is reported and kept, and costs no other`, async ({ page, server }) => {
    await openGame(page, "futoshiki/level/1");
    await write(page, FUTOSHIKI[0]);
    await openGame(page, "kakuro/level/1");
    await write(page, KAKURO[0]);
    // A page of this origin in which the app does not run.
    await page.goto(`${server.url}icons/icon.svg`);
    const spoilt = spoil((await savesOf(page))[KAKURO_SAVE]);
    await page.evaluate((entry) => localStorage.setItem(...entry), [KAKURO_SAVE, spoilt]);

    await openGame(page, "kakuro/level/1");
    await expect(page.getByRole("alert")).toContainText(notice);
    await expectEmpty(page, KAKURO[0]);
    await write(page, KAKURO[1]);
    await page.reload();
    await expectWritten(page, KAKURO[1]);
    await openGame(page, "futoshiki/level/1");
    await expectWritten(page, FUTOSHIKI[0]);
    expect((await savesOf(page))[KAKURO_SAVE]).toBe(spoilt);
    expect(JSON.parse(await exportBackup(page)).saves.flat()).toContain(spoilt);
  });
}

test("full storage brings a warning, and everything is saved once there is room", async ({ page }) => {
  await openGame(page, "kakuro/level/1");
  await write(page, KAKURO[0]);
  const before = (await savesOf(page))[KAKURO_SAVE];
  await fillStorage(page);
  await write(page, KAKURO[1], KAKURO[2]);
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  expect(await page.evaluate((key) => localStorage.getItem(key), KAKURO_SAVE)).toBe(before);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await write(page, KAKURO[3]);
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expectWritten(page, ...KAKURO.slice(0, 4));
});

test("a merge that cannot be stored says so", async ({ page, newDevice }) => {
  await openGame(page, "kakuro/level/1");
  await write(page, KAKURO[0]);
  const [backup, full] = [await exportBackup(page), await newDevice()];
  await open(full, "");
  await fillStorage(full);
  await mergeBackup(full, backup, "the merge is not stored");
  expect(Object.keys(await savesOf(full))).toEqual(["filler"]);
});

test("with storage blocked the game goes on, and a backup carries it out", async ({ page, server, newDevice }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  await openGame(page, "kakuro/level/1");
  await write(page, KAKURO[0]);
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await server.kill();
  await server.start();
  await write(page, KAKURO[1]);

  const elsewhere = await newDevice();
  await mergeBackup(elsewhere, await exportBackup(page), "Merged");
  await openGame(elsewhere, "kakuro/level/1");
  await expectWritten(elsewhere, KAKURO[0], KAKURO[1]);
});

test("a backup merges with what another device has, and a bad file changes nothing", async ({ page, newDevice }) => {
  await openGame(page, "futoshiki/level/1");
  await finish(page, FUTOSHIKI);
  const backup = await exportBackup(page);

  const other = await newDevice();
  await openGame(other, "kakuro/level/1");
  await write(other, KAKURO[0]);
  await mergeBackup(other, backup.subarray(0, 40), "Nothing was changed");
  const before = await savesOf(other);
  await mergeBackup(other, Buffer.from('{"version":999}'), "from a newer Quadrille");
  expect(await savesOf(other)).toEqual(before);
  await mergeBackup(other, backup, "added or updated");
  await mergeBackup(other, backup, "nothing new");

  await other.reload();
  await open(other, "");
  await expect(other.locator("#level-futoshiki")).toContainText("Level 2");
  await openGame(other, "kakuro/level/1");
  await expectWritten(other, KAKURO[0]);
});

test("persistent storage is asked for once there is progress", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await openGame(page, "kakuro/level/1");
  await write(page, KAKURO[0]);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});
