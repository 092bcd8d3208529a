import { expect, expectAccessible, PHONE, test } from "./harness/index.js";
import {
  boardOn,
  button,
  call,
  drag,
  expectNoScrolling,
  finish,
  passAndMiss,
  phaseOf,
  reach,
  scoresOn,
  status,
  tapAt,
  tile,
  turnCard,
} from "./race-player.js";
import { doubleTap } from "./taps.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("the lesson is finished by touch", async ({ page }) => {
    const next = async (round) => {
      await button(page, "Next card").tap();
      await reach([page], round, "search");
    };
    const callOut = async (round) => {
      await button(page, "Kakuro!").tap();
      await reach([page], round, "calling");
    };
    await page.goto("./#/race/lesson");
    await callOut(1);
    await drag(page, [2, 1], [2, 3], () => expect(tile(page, [2, 3])).toHaveAttribute("data-shell-drag", "12"));
    await expect(tile(page, [2, 0])).toHaveAccessibleName("Field, 12 across, before row 2");
    await expect(tile(page, [2, 2])).toHaveAccessibleName("8, red, row 2, column 2");

    await next(2);
    await callOut(2);
    await drag(page, [3, 2], [1, 2]);
    await expect(status(page)).toContainText("It takes 1 field.");
    await expectNoScrolling(page);
    await expectAccessible(page);
    await button(page, "Lay and show").tap();
    await expect(status(page)).toContainText("+2 points");

    await next(3);
    await callOut(3);
    await page.getByRole("button", { name: /^Change/ }).tap();
    await tile(page, [4, 4]).tap();
    await button(page, "2").tap();
    await expect(tile(page, [4, 4])).toHaveText("2");
    await tile(page, [4, 3]).tap();
    await tile(page, [4, 5]).tap();
    await button(page, "Lay and show").tap();

    await next(4);
    await page.reload();
    await callOut(4);
    await page.getByRole("button", { name: /^Swap/ }).tap();
    await tile(page, [4, 7]).tap();
    await tile(page, [3, 7]).tap();
    await expect(tile(page, [4, 7])).toHaveText("9");
    await drag(page, [4, 7], [4, 8]);

    await next(5);
    await callOut(5);
    await drag(page, [6, 5], [6, 8]);
    await expect(status(page)).toContainText("It takes 1 field and 1 twin.");
    await button(page, "Lay and show").tap();

    await next(6);
    await passAndMiss(page, "No row", 6);
    await button(page, "Play a game").tap();
    await expect(page.getByRole("heading", { name: "Against bots" })).toBeVisible();
  });

  test("a tap straight after a quick drag counts", async ({ page, context }) => {
    await page.goto("./#/race/lesson");
    await call(page);
    await button(page, "Give up").hover();
    const [start, giveUp] = [await tile(page, [7, 1]).boundingBox(), await button(page, "Give up").boundingBox()];
    const session = await context.newCDPSession(page);
    let timestamp = Date.now() / 1000;
    const touch = (type, after, ...touchPoints) => {
      timestamp += after;
      return session.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
    };
    const along = (tiles) => ({ x: start.x + (tiles + 0.5) * start.width, y: start.y + start.height / 2 });
    await touch("touchStart", 0, along(0));
    for (const tiles of [1, 2, 3, 4, 5]) await touch("touchMove", 0.008, along(tiles));
    await touch("touchEnd", 0.008);
    await touch("touchStart", 0.15, { x: giveUp.x + 20, y: giveUp.y + 20 });
    await touch("touchEnd", 0.05);
    await reach([page], 1, "search");
  });

  test("taps that come twice or late press nothing else", async ({ page }) => {
    await page.goto("./#/race/bots");
    await page.getByLabel("Opponents", { exact: true }).fill("0");
    await page.getByRole("radio", { name: "None" }).tap();
    await button(page, "Start").tap();
    const twice = async (name, round, phase) => {
      const box = await button(page, name).boundingBox();
      await button(page, name).tap();
      await reach([page], round, phase);
      // Later than the tail of a double tap.
      await page.waitForTimeout(400);
      await tapAt(page, box);
      await page.waitForTimeout(300);
      await reach([page], round, phase);
    };
    await twice("Next card", 1, "search");
    await call(page);
    await page.getByRole("button", { name: /^Field/ }).tap();
    await tile(page, [3, 3]).tap();
    await doubleTap(page, page.getByRole("button", { name: /^Field/ }));
    await tile(page, [5, 5]).tap();
    await expect(tile(page, [5, 5])).toHaveClass(/field-cell/);
    await doubleTap(page, button(page, "Take back"));
    await expect(tile(page, [5, 5])).not.toHaveClass(/field-cell/);
    await page.waitForTimeout(400);
    await expect(tile(page, [3, 3])).toHaveClass(/field-cell/);
    await twice("Take back", 1, "calling");
    await twice("Give up", 1, "interval");
    await expect(status(page)).toContainText("You: no row was shown.");
    await expectNoScrolling(page);
    await turnCard([page], 2);
    await twice("No row", 2, "interval");
    await turnCard([page], 3);
    await twice("No row", 3, "over");
    await expect(page.getByRole("dialog")).toContainText("on your own");
  });

  test("six share one device, and their game survives a reload", async ({ page }) => {
    await page.goto("./#/race/device");
    await page.getByRole("spinbutton", { name: /^People/ }).fill("6");
    await page.getByLabel("Player 2").fill("<i>Bo</i>");
    await page.getByRole("radio", { name: "None" }).tap();
    await expect(page.getByLabel("Player 6")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Start").tap();
    await finish([page], 0);
    await turnCard([page], 1);
    await expectNoScrolling(page);
    await expectAccessible(page);

    const pass = await page.locator("#race-passes button").first().boundingBox();
    await page.getByRole("button", { name: /^Kakuro! <i>Bo<\/i>/ }).tap();
    await expect(status(page)).toContainText("<i>Bo</i> has called");
    // Someone's late "No row" lands where the first card now is. Had it picked that, the next tap would drop it.
    await page.waitForTimeout(400);
    await tapAt(page, pass);
    await page.getByRole("button", { name: /^Field/ }).tap();
    await tile(page, [3, 3]).tap();
    await expect(tile(page, [3, 3])).toHaveClass(/field-cell/);
    const board = await boardOn(page);
    await page.reload();
    await reach([page], 1, "calling");
    expect(await boardOn(page)).toEqual(board);
    await button(page, "Take back").tap();
    await button(page, "Give up").tap();
    await expect(page.locator("#race-seat-1")).toHaveAttribute("data-state", "out");

    for (const round of [1, 2, 3]) {
      await passAndMiss(page, "Nobody sees a row", round);
      if (round < 3) await turnCard([page], round + 1);
    }
    await expect(page.getByRole("dialog")).toContainText("A tie");
    await expectAccessible(page);
  });
});

test("a row is called and shown by keyboard alone, and announced", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto("./#/race/lesson");
  await reach([page], 1, "search");
  await press("k", "ArrowDown");
  await expect(tile(page, [2, 1])).toBeFocused();
  await press("Enter", "ArrowRight", "ArrowRight");
  await expect(page.locator("#announcer")).toContainText("3+8+1 = 12");
  await expect(tile(page, [2, 3])).toBeFocused();
  await press("Enter");
  await expect(page.locator("#announcer")).toContainText("You: +3 points");

  await press("n", "k", "ArrowLeft", "ArrowUp");
  await expect(tile(page, [1, 2])).toBeFocused();
  await press("Enter", "ArrowDown", "ArrowDown");
  await expect(tile(page, [3, 2])).toBeFocused();
  await press("Enter");
  await expect(button(page, "Lay and show")).toBeFocused();
  await press("Enter");
  await expect(status(page)).toContainText("+2 points");
});

for (const colorScheme of ["light", "dark"]) {
  test(`the menu, the rules and a game of six are accessible in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const [route, title] of [
      ["race", "Kakuro Race"],
      ["race/learn", "Rules and tips"],
      ["race/bots", "Against bots"],
    ]) {
      await page.goto(`./#/${route}`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await expectAccessible(page);
    }
    await page.getByLabel("Opponents", { exact: true }).fill("5");
    await button(page, "Start").click();
    await expect(page.locator(".race-seat")).toHaveCount(6);
    await expectNoScrolling(page);
    await expectAccessible(page);
    await button(page, "Pause").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
  });
}

test("a game against a bot is finished offline @site", async ({ server, context, page }) => {
  test.slow();
  await page.goto("./");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.kill();
  await context.setOffline(true);
  // The bot's time passes only when the test says so.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.reload();

  await page.getByRole("link", { name: /Kakuro Race/ }).click();
  await page.getByRole("link", { name: /^Against bots/ }).click();
  await page.getByRole("radio", { name: "Hard" }).click();
  await button(page, "Start").click();
  await finish([page], 0);
  await turnCard([page], 1);
  await call(page);
  await page.clock.fastForward(6000);
  await expect(status(page)).toContainText("the time ran out");

  // From here on the person passes, and the bot has the board to itself.
  const playOn = async () => {
    await page.keyboard.press("p");
    await page.clock.fastForward(7000);
    return phaseOf(page);
  };
  await expect.poll(playOn, { intervals: [20], timeout: 240_000 }).toBe("over");
  await expect(page.getByRole("dialog")).toContainText(/win|A tie/);
  const red = (await boardOn(page)).flat().filter((place) => place.endsWith("r"));
  expect((await scoresOn(page)).reduce((a, b) => a + b)).toBe(red.length);
});
