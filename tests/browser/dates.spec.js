// The daily follows the player's own calendar, and no change of day takes a game away.

import { expect, test } from "./harness/index.js";
import { expectWritten, finish, movesOf, open, openGame, write } from "./solo.js";

const movesOn = (date) => movesOf(`daily futoshiki --date ${date}`);

async function deviceAt(newDevice, timezoneId, instant, options) {
  const page = await newDevice({ timezoneId, ...options });
  await page.clock.install({ time: new Date(instant) });
  return page;
}

/** The app looks at the clock every five seconds. */
async function moveClock(page, instant) {
  await page.clock.setSystemTime(new Date(instant));
  await page.clock.runFor(5000);
}

function expectToday(page, date) {
  return expect(page.locator("#daily-futoshiki")).toHaveAttribute("href", `#/futoshiki/daily/${date}`);
}

for (const [zone, date] of [
  ["Pacific/Pago_Pago", "2027-06-14"],
  ["UTC", "2027-06-15"],
  ["Pacific/Kiritimati", "2027-06-16"],
]) {
  test(`at one instant, the daily in ${zone} is that of ${date}`, async ({ newDevice }) => {
    const page = await deviceAt(newDevice, zone, "2027-06-15T10:20:00Z");
    await open(page, "");
    await expectToday(page, date);
    await page.locator("#daily-futoshiki").click();
    await finish(page, movesOn(date));
  });
}

test("midnight turns the home page, and leaves the game in progress alone", async ({ newDevice }) => {
  const page = await deviceAt(newDevice, "Europe/Lisbon", "2029-12-31T23:40:00Z");
  const home = await page.context().newPage();
  await open(home, "");
  await expectToday(home, "2029-12-31");
  const [first, ...rest] = movesOn("2029-12-31");
  await openGame(page, "futoshiki/daily/2029-12-31");
  await write(page, first);

  await moveClock(page, "2030-01-01T00:00:01Z");
  await expectToday(home, "2030-01-01");
  await finish(page, rest);
  await expect
    .poll(() => home.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/score/"))))
    .toEqual(["quadrille/score/futoshiki/daily/2029-12-31"]);
  await expect(home.locator("#daily-futoshiki")).not.toContainText("finished");
});

for (const [change, zone, moments] of [
  [
    "a day of 23 hours",
    "Europe/Amsterdam",
    { "2027-03-27T22:45Z": "2027-03-27", "2027-03-28T21:45Z": "2027-03-28", "2027-03-28T22:01Z": "2027-03-29" },
  ],
  [
    "a day of 25 hours",
    "Europe/Sarajevo",
    { "2027-10-30T21:45Z": "2027-10-30", "2027-10-31T22:45Z": "2027-10-31", "2027-10-31T23:01Z": "2027-11-01" },
  ],
  [
    "a day with no midnight",
    "Atlantic/Azores",
    { "2027-03-28T00:45Z": "2027-03-27", "2027-03-28T01:01Z": "2027-03-28" },
  ],
]) {
  test(`daylight saving gives the right daily around ${change}`, async ({ newDevice }) => {
    const page = await deviceAt(newDevice, zone, Object.keys(moments)[0]);
    await open(page, "");
    for (const [instant, date] of Object.entries(moments)) {
      await moveClock(page, instant);
      await expectToday(page, date);
    }
  });
}

test("after a flight into yesterday, and a month later, the daily in progress is still there", async ({
  newDevice,
}) => {
  const before = await deviceAt(newDevice, "Pacific/Kiritimati", "2027-06-15T10:20:00Z");
  const [move] = movesOn("2027-06-16");
  await openGame(before, "futoshiki/daily/2027-06-16");
  await write(before, move);
  const storageState = await before.context().storageState();

  for (const [instant, today] of [
    ["2027-06-15T18:00:00Z", "2027-06-15"],
    ["2027-08-01T18:00:00Z", "2027-08-01"],
  ]) {
    const after = await deviceAt(newDevice, "Pacific/Pago_Pago", instant, { storageState });
    await open(after, "");
    await expectToday(after, today);
    await after.locator("#paused a").click();
    await expectWritten(after, move);
  }
});
