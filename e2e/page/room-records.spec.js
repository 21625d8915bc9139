// Past events, the season, the class's report, reviews of a room's matches, and positions to discuss.
import { readFileSync } from "node:fs";
import { catalogue } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { test as base, expect, PHONE } from "../support/fixtures.js";
import { button, DRAW, SECOND_WINS, sheet, toast, ULTIMATE_WIN } from "../support/play.js";
import { SocketClass } from "../support/socket-class.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const test = base.extend({
  /** A league whose pupils play through sockets. */
  league: async ({ patientServer }, use) => {
    const groups = [];
    await use(async (names, rules = {}) => {
      groups.push(await SocketClass.open(patientServer, { format: "league", rules }, names));
      return groups.at(-1);
    });
    for (const group of groups) group.close();
  },
});

/** Whoever opens, Ada takes her one win, and the only mistake is the other's one missed block. */
const adaWins = (opener) => (opener === "Ada" ? [4, 0, 2, 1, 6] : [0, 4, 8, 1, 3, 7]);

const tab = (page, name) => sheet(page).getByRole("radio", { name, exact: true });
const rankedRows = (page) => sheet(page).locator(".standings tbody tr");
const matchRows = (page) => sheet(page).locator(".record-rows li");
const flagged = (page, kind) => page.locator(`.moment [data-flag="${kind}"]`);

/** Each row of the spreadsheet as an object, under its player's name. */
async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download as a spreadsheet").click()]);
  const lines = readFileSync(await file.path(), "utf8")
    .slice(1)
    .trimEnd()
    .split("\r\n");
  const [headings, ...rows] = lines.map((line) => line.split(","));
  const named = (row) => Object.fromEntries(headings.map((heading, index) => [heading.split(" · ")[0], row[index]]));
  return Object.fromEntries(rows.map((row) => [row[1], named(row)]));
}

async function reveal(page) {
  await page.getByRole("heading", { name: "What would you play?" }).waitFor();
  await button(page, "Show the answer").click();
}

async function expectFitAndAccessible(page) {
  await expectNoOverflow(page);
  await expectAccessible(page);
}

/** Ada beats =Ben. In a second event they draw, and Cy joins when it is over. A third is then opened. */
async function playTwoEvents(league) {
  const group = await league(["Ada", "=Ben"]);
  await group.start();
  await group.playMatch(adaWins);
  await group.reopen();
  await group.start();
  await group.playMatch(() => DRAW);
  await group.finished();
  await group.join("Cy");
  await group.reopen();
  return group;
}

test("a pupil sees the season, past events and their own games, but no report", async ({ league, visit }) => {
  const group = await playTwoEvents(league);
  const ben = await visit(group.urlOf("=Ben"), PHONE);
  await button(ben, "All results").click();
  await expect(rankedRows(ben).locator("bdi")).toHaveText(["Ada", "=Ben"]);
  await expect(rankedRows(ben).locator(".points")).toHaveText(["3", "1"]);
  await expectFitAndAccessible(ben);
  const season = await download(ben);
  expect(Object.keys(season)).toEqual(["Ada", "'=Ben"]);
  expect(season.Ada).toMatchObject({ Rank: "1", Points: "3", Events: "2", "Event 1": "2", "Event 2": "1" });

  await sheet(ben).getByRole("button", { name: "Event 1" }).click();
  await expect(tab(ben, "Standings")).toBeFocused();
  await expect(rankedRows(ben).locator(".points")).toHaveText(["2", "0"]);
  await expect(tab(ben, "Report")).toHaveCount(0);
  const first = await download(ben);
  expect(first["'=Ben"]).toMatchObject({ Lost: "1", "Lost on the board": "1", "Season points": "1" });
  expect(first.Ada).not.toHaveProperty("Wins taken");

  await button(ben, "Close").click();
  await button(ben, "Review my games").click();
  await expect(matchRows(ben)).toHaveText([/Ended level/]);
  await sheet(ben).getByRole("combobox", { name: "Event" }).selectOption("1");
  await sheet(ben)
    .getByRole("button", { name: /Ada.? won/ })
    .click();
  await expect(sheet(ben).locator(".caption")).toContainText("That misses a block.");
  await expectFitAndAccessible(ben);
  await button(ben, "Back to the matches").click();
  await expect(matchRows(ben).getByRole("button")).toBeFocused();
});

test("the organiser's report compares rates, and claims nothing from no data", async ({ league, visit }) => {
  const group = await playTwoEvents(league);
  const organiser = await visit(group.organiserUrl, PHONE);
  await button(organiser, "Report and results").click();
  const cell = (name, skill) =>
    organiser.locator(".report tr", { hasText: name }).locator(`[data-skill="${skill}"] .skill`);
  await expect(organiser.locator(".report bdi")).toHaveText(["=Ben", "Ada"]);
  await expect(cell("Ben", "blocks")).toHaveAccessibleName(/^(\d) of \1 · 100% · Better than earlier · earlier 0%$/);
  await expect(cell("Ada", "blocks")).toHaveAccessibleName(/^(\d) of \1 · 100%$/);
  await expect(cell("Ada", "wins")).toHaveAccessibleName("Nothing to count");
  await expectFitAndAccessible(organiser);
  const second = await download(organiser);
  const change = "Blocks made: change in percentage points";
  expect(second["'=Ben"]).toMatchObject({ "Blocks missed": "0", "Forks allowed": "0", [change]: "100" });
  expect(second.Ada).toMatchObject({ "Wins taken": "0", [change]: "" });

  await sheet(organiser).getByRole("combobox", { name: "Event" }).selectOption("1");
  await expect(cell("Ada", "wins")).toHaveAccessibleName("1 of 1 · 100%");
  await expect(cell("Ben", "blocks")).toHaveAccessibleName("0 of 1 · 0%");
  await button(sheet(organiser), "Ada").click();
  await expect(matchRows(organiser)).toHaveText([/Ada.? won/]);
});

test("a mistake goes on every projector as a question, with no names and no report", async ({ league, visit }) => {
  const group = await league(["Ada", "Ben", "Mia"], { turnSeconds: 0 });
  await group.start();
  const opener = await group.playMatch(() => SECOND_WINS);
  await group.command({ type: "pause", paused: true }, (room) => room.paused);
  const organiser = await visit(group.organiserUrl, PHONE);
  const projector = await visit(`${group.url}?view=projector`, PROJECTOR);
  await button(organiser, "Discuss a position").click();
  await expect(projector.getByRole("heading", { name: `${opener} to move. What would you play?` })).toBeVisible();
  await expect(projector.locator(".moment [data-mark]")).toHaveCount(4);
  await expect(projector.locator(".moment [data-flag], .moment button")).toHaveCount(0);
  await expect(projector.locator("main")).not.toContainText(/Ada|Ben|Mia/);

  await reveal(organiser);
  await expect(projector.getByText("That misses a win. The top right corner would have won at once.")).toBeVisible();
  await expect(flagged(projector, "better")).toHaveAccessibleName(/^Top right/);
  await expect(flagged(projector, "mistake")).toHaveAccessibleName(/^Bottom right/);
  await expectNoScrolling(projector);
  await expectAccessible(projector);
  await expectFitAndAccessible(organiser);

  await button(organiser, "Another position").click();
  await expect(projector.locator(".moment [data-mark]")).toHaveCount(3);
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await organiser.locator(".big-screen").waitFor();
  await reveal(organiser);
  await expect(projector.getByText("That misses a block.")).toBeVisible();
  await button(organiser, "Take it off").click();
  await expect(projector.locator(".moment")).toHaveCount(0);
  await expect(organiser.locator(".big-screen").getByRole("button", { name: "Discuss a position" })).toBeVisible();
  await expect(organiser.locator("body")).not.toContainText(/Report|Wins taken/);
  await group.command({ type: "pause", paused: false }, (room) => !room.paused);
  await expect(button(organiser, "Discuss a position")).toHaveCount(0);
});

test("a lesson with no mistake says so, and one of Ultimate has its missed win", async ({ league, visit }) => {
  const group = await league(["Ada", "Ben"]);
  await group.start();
  await group.playMatch(() => DRAW);
  await group.reopen();
  const organiser = await visit(group.organiserUrl);
  await button(organiser, "Discuss a position").click();
  await expect(toast(organiser)).toHaveText("The latest matches have no mistake to talk over.");

  await group.command({ type: "configure", rules: { variant: "ultimate" } }, (it) => it.rules.variant === "ultimate");
  await group.start();
  // The opener could win with 23, and does so a move later.
  await group.playMatch(() => [...ULTIMATE_WIN.slice(0, -1), 24, 56, 23]);
  await organiser.locator(".podium").waitFor();
  await button(organiser, "Discuss a position").click();
  await reveal(organiser);
  await expect(flagged(organiser, "better")).toHaveAccessibleName(/^Top right board, Middle right/);
  await expect(organiser.locator(".moment-words")).toContainText("That misses a win.");
});

test("four in a row has a missed block to discuss, and forks in its report", async ({ league, visit }) => {
  const group = await league(["Ada", "Ben"], { variant: "fourInARow" });
  await group.start();
  await group.playMatch(() => [38, 37, 31, 30, 24, 23, 17]);
  const organiser = await visit(group.organiserUrl);
  await button(organiser, "Discuss a position").click();
  await reveal(organiser);
  await expect(flagged(organiser, "better")).toHaveAccessibleName(/^Column 4, row 4/);
  await button(organiser, "Report and results").click();
  await expect(organiser.locator(".class-summary li > span")).toHaveText([
    "Wins taken",
    "Blocks made",
    "Forks allowed",
  ]);
});

test("200 pupils and 6,000 matches fit a phone, and a match with no moves says why", async ({ league, visit }) => {
  const group = await league(["Ada", "Ben"]);
  await group.start();
  await group.playMatch(adaWins);
  const ids = Array.from({ length: 200 }, (_, index) => String(index + 1));
  const counts = (id) => ({ id, winsTaken: 20, winsMissed: 1, blocksMade: 10, blocksMissed: +id, forksAllowed: 3 });
  const match = (reason) => ({ table: "ZZZZZZZZ", X: "7", O: "8", result: { winner: "7", reason } });
  /** Playing all of these would take minutes, so the server's answers are enlarged. */
  async function enlarge(page) {
    await page.route("**/events", async (route) => {
      const [event] = (await (await route.fetch()).json()).events;
      const players = ids.map((id) => ({ ...event.players[0], id, name: `Bartholomew Worthing ${id}` }));
      await route.fulfill({ json: { events: [{ ...event, players }] } });
    });
    await page.route("**/report?*", (route) => route.fulfill({ json: { players: ids.map(counts), earlier: [] } }));
    await page.route("**/matches?event=1", (route) =>
      route.fulfill({ json: { matches: Array(5000).fill(match("score")), next: 77 } }),
    );
    await page.route("**/matches?event=1&after=77", (route) =>
      route.fulfill({ json: { matches: [...Array(999).fill(match("score")), match("noShow")] } }),
    );
  }
  const words = catalogue("de");
  const page = await visit(group.organiserUrl, { ...PHONE, locale: "de", prepare: enlarge });
  await page.locator(".podium").waitFor();
  await button(page, words["results.title.organiser"]).click();
  await sheet(page).getByRole("switch", { name: words["report.sort"] }).check();
  await expect(page.locator(".report bdi")).toHaveCount(200);
  await expect(page.locator(".report bdi").first()).toHaveText("Bartholomew Worthing 200");
  await expectNoOverflow(page);

  await tab(page, words["matches.title"]).check();
  await expect(matchRows(page)).toHaveCount(50);
  await expect(matchRows(page).first()).toContainText(RegExp(`6000.*${words["matches.walkover"]}`, "s"));
  await expect(matchRows(page).first().getByRole("button")).toHaveCount(0);
  await button(page, words["matches.more"]).click();
  await expect(matchRows(page)).toHaveCount(100);
  await expectNoOverflow(page);
  await matchRows(page).nth(1).getByRole("button").click();
  await expect(sheet(page).getByText(words["matches.gone"])).toBeVisible();
});
