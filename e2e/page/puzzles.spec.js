import { call } from "../support/api.js";
import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { PLAIN_HOST } from "../support/chromium.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { outlook } from "../support/group.js";
import { pageKept } from "../support/no-signal.js";
import { announcements, button, expectBoard, goHome, note, openTab, square, status, toast } from "../support/play.js";

/** Each of its puzzles is a win in two. The classic one is O.. ... XXO, and the centre makes a fork. */
const DATE = "2027-01-31";

const action = (page, id) => page.locator(`[data-action=${id}]`);
const playable = (page) => page.locator(".board[data-playable]");
const tile = (page) => page.getByRole("link", { name: "Daily puzzles" });
const streak = (page) => page.locator(".streak");

/** For a visitor whose clock stands at this time, by default in UTC. */
const at = (time, options) => ({
  timezoneId: "UTC",
  prepare: (page) => page.clock.setFixedTime(new Date(time)),
  ...options,
});
const NOON = `${DATE}T12:00Z`;

async function play(page, cell) {
  await playable(page).waitFor();
  await square(page, cell).click();
}

/** Solves the puzzle that is shown by its hints. */
async function solve(page) {
  await playable(page).waitFor();
  while (await playable(page).count()) {
    await action(page, "hint").click();
    await page.locator("[data-flag=hint]").click();
    await page.locator("[data-flag=hint]").waitFor({ state: "detached" });
    await page.locator(".board:is([data-playable], [data-winner])").waitFor();
  }
}

async function solveAll(page) {
  await solve(page);
  while (await action(page, "next").count()) {
    await action(page, "next").click();
    await solve(page);
  }
}

/** The page looks at the date when it comes back into view. */
async function wakeAt(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

test("a wrong move is refuted, and the line goes on from before it", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at("2028-02-29T12:00Z"));
  await expect(status(page)).toHaveText("You are X. Win in 3 moves.");
  await expectBoard(page, "...O...OX");

  await play(page, 0);
  await expect(note(page)).toHaveText("O answers (Centre), and you can't force a win in time.");
  await expect(square(page, 0)).toHaveAccessibleName("Top left, X, the mistake");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expectBoard(page, "...O...OX");

  await play(page, 2);
  await expect(note(page)).toHaveText("Right! O answers (Middle right).");
  await expect(status(page)).toHaveText("Win in 2 more moves.");
  await play(page, 1);
  await expect(note(page)).toHaveText("O answers (Centre) and wins.");
  await button(page, "Try again").click();
  await expectBoard(page, "..XO.O.OX");
  await play(page, 4);
  await expect(status(page)).toHaveText("Now win with one move.");
  await play(page, 6);
  await expect(status(page)).toHaveText("Solved!");
});

test("any move that wins in time is accepted, and not only the hint", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at("2027-01-27T12:00Z"));
  await play(page, 4);
  await playable(page).waitFor();
  await button(page, "Hint").click();
  await expect(square(page, 0)).toHaveAccessibleName("Top left, empty, the hint");
  await play(page, 6);
  await expect(status(page)).toHaveText("Now win with one move.");
});

test("the day is the player's own, and its puzzles are the API's", async ({ server, visit }) => {
  for (const [timezoneId, date] of [
    ["America/Los_Angeles", "2027-03-09"],
    ["Asia/Tokyo", "2027-03-10"],
  ]) {
    const { puzzles } = await (await call(server, `puzzles/${date}`)).json();
    const page = await visit(`${server.url}daily`, at("2027-03-10T01:00Z", { timezoneId }));
    await button(page, "Four in a row").click();
    await button(page, "Hint").click();
    const marked = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => Number(each.dataset.cell)));
    expect(await marked(".square[data-mark]")).toEqual(puzzles[2].moves.toSorted((a, b) => a - b));
    expect(await marked("[data-flag=hint]")).toEqual([puzzles[2].cell]);
  }
});

test("it can be played by keys, and tells a screen reader what happens", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at(NOON));
  await playable(page).waitFor();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Now win with one move.");
  await expect(square(page, 4)).toBeFocused();
  await page.keyboard.press("3");
  await expect(status(page)).toHaveText("Solved!");
  await page.keyboard.press("n");

  await expect(square(page, 1)).toHaveAccessibleName("Top middle, X, vanishes next");
  await expect(square(page, 8)).toHaveAccessibleName("Bottom right, X, vanishes second");
  await expect(square(page, 0)).toHaveAccessibleName("Top left, O, vanishes last");
  expect((await announcements(page)).slice(1, 3)).toEqual([
    "Right! O answers (Top middle). Now win with one move.",
    "Solved!",
  ]);
  await expectAccessible(page);
});

test("a double tap on a column is one move", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at(NOON));
  await button(page, "Four in a row").click();
  await square(page, 2).dblclick();
  await expect(status(page)).toHaveText("Now win with one move.");
  await expect(page.locator(".square[data-mark]:not([data-condition=aimed])")).toHaveCount(15);
});

test("progress survives a reload, and other tabs follow it", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at(NOON));
  const [second, home] = [await openTab(page), await openTab(page, server.url)];
  await play(page, 4);
  await expectBoard(second, "OO..X.XXO");
  await page.reload();
  await expectBoard(page, "OO..X.XXO");
  await play(second, 2);
  await expect(status(page)).toHaveText("Solved!");
  await expect(tile(home)).toHaveAccessibleName("Daily puzzles 1 of 3 solved");

  await button(page, "Next puzzle").click();
  await solveAll(page);
  await expect(status(second)).toHaveText("All three solved!");
  await expect(tile(home)).toHaveAccessibleName("Daily puzzles Days in a row: 1 3 of 3 solved");
});

test("on plain http, Share copies a few lines that give nothing away", async ({ server, visit }) => {
  const site = server.url.replace("127.0.0.1", PLAIN_HOST);
  const page = await visit(`${site}daily`, at(NOON));
  await play(page, 1);
  await button(page, "Try again").click();
  for (const cell of [4, 2]) await play(page, cell);
  await button(page, "Next puzzle").click();
  await solveAll(page);
  await button(page, "Share").click();
  await expect(toast(page)).toHaveText("Copied. Paste it into a message.");
  await expectAccessible(page);

  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("Control+v");
  await expect(page.locator("textarea")).toHaveValue(
    [
      "Noughts · Daily puzzles · Jan 31",
      "🟧🟩 Classic",
      "💡💡🟩 Vanishing marks",
      "💡💡🟩 Four in a row",
      "🔥 Days in a row: 1",
      `${site}daily`,
    ].join("\n"),
  );
});

test("a browser that can share is given the lines, with a link in the sender's language", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at(NOON, { locale: "de" }));
  await solveAll(page);
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await button(page, "Teilen").click();
  const lines = (await page.evaluate(() => window.shared)).split("\n");
  expect(lines.slice(-2)).toEqual(["🔥 Tage in Folge: 1", `${server.url}daily?lang=de`]);
});

test("a set that is finished after midnight counts for its own day, and the streak goes on", async ({
  server,
  visit,
}) => {
  const page = await visit(`${server.url}daily`, at("2027-01-30T23:59Z"));
  await playable(page).waitFor();
  await wakeAt(page, `${DATE}T23:58Z`);
  await expectBoard(page, "O.....XXO");
  await play(page, 4);
  await expect(status(page)).toHaveText("Now win with one move.");
  await wakeAt(page, "2027-02-01T00:01Z");
  await solveAll(page);
  await expect(note(page)).toHaveText("A new day has begun, with new puzzles.");
  await expect(streak(page)).toHaveText("1");

  await button(page, "Today's puzzles").click();
  await solveAll(page);
  await goHome(page);
  await expect(streak(page)).toHaveText("2");
  await wakeAt(page, "2031-01-01T12:00Z");
  await expect(tile(page)).toHaveAccessibleName("Daily puzzles 0 of 3 solved");
  await wakeAt(page, "2027-02-02T12:00Z");
  await expect(tile(page)).toHaveAccessibleName("Daily puzzles Days in a row: 2 0 of 3 solved");
});

test("a flight over the date line keeps the streak", async ({ server, visit }) => {
  const before = await visit(`${server.url}daily`, at("2027-02-01T04:00Z", { timezoneId: "America/Los_Angeles" }));
  await solveAll(before);
  const storageState = await before.context().storageState();

  const after = await visit(server.url, at("2027-02-01T21:00Z", { timezoneId: "Australia/Sydney", storageState }));

  await expect(tile(after)).toHaveAccessibleName("Daily puzzles Days in a row: 1 0 of 3 solved");
});

test("more puzzles keep their place through a reload, and add nothing to the streak", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at(NOON));
  await solveAll(page);
  await button(page, "More puzzles").click();
  await solve(page);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("More puzzles");
  await expect(button(page, "Classic Solved!")).toBeVisible();
  await solveAll(page);
  await button(page, "More puzzles").click();
  await expect(button(page, "Classic")).toBeVisible();
  await button(page, "Today's puzzles").click();
  await expect(page.getByRole("heading", { name: "Days in a row: 1" })).toBeVisible();
});

test("a clock that was never set still gets puzzles", async ({ server, visit }) => {
  const page = await visit(`${server.url}daily`, at("1970-01-02T00:00Z"));
  await solve(page);
  await expect(status(page)).toHaveText("Solved!");
});

test("after one visit to the home page, a later day's puzzles work with no server", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url, at("2027-01-20T12:00Z"));
  await pageKept(page);
  await server.kill();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.clock.setFixedTime(new Date(NOON));
  await page.goto(`${server.url}daily`);
  await expectBoard(page, "O.....XXO");
  await solveAll(page);
  await expect(button(page, "Share")).toBeVisible();
});

test("files that fail to come can be fetched again", async ({ relay, visit }) => {
  const mend = relay.fail("/puzzles.js");
  const page = await visit(`${relay.url}daily`);
  await expect(page.getByRole("alert")).toContainText("Can't reach the server");
  mend();
  await button(page, "Try again").click();
  await expect(playable(page)).toBeVisible();
});

test("a waiting pupil gets puzzles, and is taken from them to the match", async ({ group }) => {
  const { organiser, players } = await group({ format: "league" }, ["Ada", "Ben"]);
  const [ada] = players;
  await button(ada, "Puzzles while you wait").click();
  await playable(ada).waitFor();
  await ada.goBack();
  await expect(outlook(ada)).toBeVisible();
  await button(ada, "Puzzles while you wait").click();
  await solve(ada);
  await expect(ada.getByText("Your match opens by itself")).toBeVisible();
  await expectAccessible(ada);

  await button(organiser, "Start").click();

  await expect(ada.locator(".table .player").first()).toBeVisible();
  await expectBoard(ada, ".........");
});

test("a pause brings a pupil back from the puzzles", async ({ group }) => {
  const { organiser, players } = await group({ format: "winnerStays" }, ["Ada", "Ben", "Cal"]);
  await button(organiser, "Start").click();
  await button(players[2], "Puzzles while you wait").click();
  await players[2].locator(".puzzles").waitFor();

  await button(organiser, "Pause").click();

  await expect(outlook(players[2])).toHaveText(catalogue("en")["outlook.paused"]);
  await expect(button(players[2], "Puzzles while you wait")).toBeHidden();
});

test("every language fits a 320 px phone, and the board never moves", async ({ server, visit }) => {
  const solved = await visit(`${server.url}daily`, at("2027-01-30T12:00Z"));
  await solveAll(solved);
  const storageState = await solved.context().storageState();

  for (const locale of LANGUAGES) {
    const page = await visit(`${server.url}daily`, at("2027-01-30T12:00Z", { ...PHONE, locale, storageState }));
    await page.locator(".puzzle-result").waitFor();
    const stage = await page.locator(".stage").boundingBox();
    async function fits(ready) {
      await ready.waitFor();
      await expectNoOverflow(page);
      await expectNoScrolling(page);
      expect(await page.locator(".stage").boundingBox(), locale).toEqual(stage);
    }
    await fits(action(page, "share"));
    await wakeAt(page, NOON);
    await fits(playable(page));
    await button(page, catalogue(locale)["variant.vanishing"]).click();
    await fits(page.locator(".flag.order").first());
    // The longest sentence is a refutation in four in a row.
    await button(page, catalogue(locale)["variant.fourInARow"]).click();
    await play(page, 6);
    await fits(action(page, "retry"));
    await page.locator(".venue a").click();
    await page.locator(".daily-tile .streak").waitFor();
    await expectNoOverflow(page);
    await page.close();
  }
});
