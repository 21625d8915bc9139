// Four and five in a row: their boards, and that they work wherever a game does.
import { FIVE, FOUR } from "../../web-static/js/games/in-a-row.js";
import { call } from "../support/api.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { createLobby, expect, PHONE, stateOf, test } from "../support/fixtures.js";
import { inTurnOrder } from "../support/group.js";
import { announcements, button, changeGame, fromMenu, move, note, playRound } from "../support/play.js";
import { seeded, sheet, square, status, toast } from "../support/play.js";

const local = (variant, moves = []) => ({
  opponent: "local",
  variant,
  guestName: "Ben",
  start: { opener: "X", moves },
});
const expectMoves = (server, page, moves) =>
  expect.poll(async () => (await stateOf(server, page)).round.moves).toEqual(moves);
const aimed = (page) => page.locator('[data-condition="aimed"]');
const focused = (page) => page.locator(":focus");

/** Two taps from the test runner could come further apart than a double tap's. */
const doubleTap = (target) =>
  target.evaluate((it) =>
    [1, 2]
      .map((detail) => new MouseEvent("click", { detail, bubbles: true }))
      .forEach((click) => it.dispatchEvent(click)),
  );

/** The opener wins each of these. */
const WINS = { fourInARow: [38, 31, 39, 32, 40, 33, 41], fiveInARow: [110, 0, 111, 1, 112, 2, 113, 3, 114] };

test("the page's look ahead agrees with the server over seeded rounds", async ({ server }) => {
  const random = seeded(26);
  for (const [variant, rules] of Object.entries({ fourInARow: FOUR, fiveInARow: FIVE })) {
    for (let count = 0; count < 8; count++) {
      const moves = [];
      const seen = [rules.positionAfter({ board: ".".repeat(rules.columns * rules.rows) }, [])];
      for (let now = seen[0]; now.legal.length > 0; now = seen.at(-1)) {
        moves.push(now.legal[random(now.legal.length)]);
        seen.push(rules.positionAfter(now, [{ cell: moves.at(-1), mark: "OX"[moves.length % 2] }]));
      }
      const query = `analysis?variant=${variant}&moves=${moves}&from=${moves.length}`;
      const { positions } = await (await call(server, query)).json();
      const facts = ({ board, legal, result }) => ({ board, legal, lines: result?.lines.toSorted() ?? [] });
      expect(positions.map(facts)).toEqual(seen.map(facts));
    }
  }
});

test("any square of a column plays it, and the mouse shows where the mark will land", async ({ server, solo }) => {
  const page = await solo(local("fourInARow"));
  await square(page, 3).hover();
  await expect(aimed(page)).toHaveAttribute("data-cell", "38");
  await move(page, 3);
  await expect(aimed(page)).toHaveAttribute("data-cell", "31");
  await move(page, 38);
  await expectMoves(server, page, [38, 31]);
  await expect(square(page, 31)).toHaveAccessibleName("Column 4, row 2, O, last move");
  await expect(square(page, 0)).toHaveAccessibleName("Column 1, row 6, empty");
  await expectAccessible(page);
});

test("a mark falls from the top of its column", async ({ solo }) => {
  const page = await solo(local("fourInARow"), { reducedMotion: "no-preference" });
  await page.locator(".board[data-playable]").waitFor();
  await page.keyboard.press("4");
  await expect(square(page, 38).locator(".mark")).toHaveCSS("animation-name", "fall");
  const startsAt = await square(page, 38)
    .locator(".mark")
    .evaluate((mark) => {
      // Starts the animation again, and measures its first frame.
      mark.style.animation = "none";
      mark.getBoundingClientRect();
      mark.style.animation = "";
      return mark.getBoundingClientRect().top;
    });
  expect(startsAt).toBeLessThan((await square(page, 3).boundingBox()).y);
});

test("1 to 7 play the columns, and a full one says so", async ({ server, solo }) => {
  const page = await solo(local("fourInARow"));
  await page.locator(".board[data-playable]").waitFor();
  for (const key of "987111111") await page.keyboard.press(key);
  await expectMoves(server, page, [41, 35, 28, 21, 14, 7, 0]);
  await page.keyboard.press("1");
  await expect(toast(page)).toHaveText("That column is full.");
  await expect(square(page, 7)).toBeDisabled();
});

test("on one device a double tap drops one mark", async ({ server, solo }) => {
  const page = await solo(local("fourInARow"));
  await page.locator(".board[data-playable]").waitFor();
  await doubleTap(square(page, 3));
  await page.keyboard.press("1");
  await expectMoves(server, page, [38, 35]);
});

test("on a phone five in a row aims first, and the aim can be moved before it is played", async ({ server, solo }) => {
  const page = await solo(local("fiveInARow", [112, 97]), PHONE);
  await square(page, 110).tap();
  await square(page, 111).tap();
  await expect(note(page)).toHaveText("G8 is chosen. Tap it again to play there.");
  await expectNoScrolling(page);
  await expectNoOverflow(page);
  await expectAccessible(page);
  await button(page, "Aim right").tap();
  await expect(aimed(page), "it steps over the taken H8").toHaveAttribute("data-cell", "113");
  await button(page, "Aim up").tap();
  await expectMoves(server, page, [112, 97]);
  await button(page, "Play I9").tap();
  await expect(note(page)).toHaveText("Last move: I9");

  await doubleTap(square(page, 0));
  await expect(button(page, "Aim up")).toBeDisabled();
  await expect(aimed(page)).toHaveAttribute("data-cell", "0");
  await expect(async () => {
    await square(page, 0).dispatchEvent("click", { detail: 1 });
    await expect(aimed(page)).toHaveCount(0, { timeout: 100 });
  }).toPass();
  await expectMoves(server, page, [112, 97, 98, 0]);
});

test("a mouse plays five in a row at once, unless the squares are tiny", async ({ server, solo }) => {
  const page = await solo(local("fiveInARow"));
  await move(page, 112);
  await page.setViewportSize(PHONE.viewport);
  await square(page, 113).click();
  await expect(note(page)).toContainText("I8 is chosen.");
  await expectMoves(server, page, [112]);
});

test("keys explore five in a row by coordinates, and a screen reader hears the last move and a four", async ({
  solo,
}) => {
  const page = await solo(local("fiveInARow", WINS.fiveInARow.slice(0, 6)));
  await page.locator(".board[data-playable]").waitFor();
  await expect(page.locator("[data-cell]:not([tabindex])")).toHaveCount(1);
  await page.keyboard.press("l");
  await expect(focused(page)).toHaveAccessibleName("C15, O, last move");
  await square(page, 112).focus();
  await page.keyboard.press("ArrowRight");
  await expect(focused(page)).toHaveAccessibleName("I8, empty");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => announcements(page))
    .toContainEqual(expect.stringContaining("played X: I8. X has four, and can make five at: E8, J8."));
  await page.keyboard.press("ArrowRight");
  await expect(focused(page)).toHaveAccessibleName("J8, empty, makes five for X");
});

for (const [variant, win] of Object.entries(WINS)) {
  test(`two friends play ${variant} while a third watches`, async ({ friends, visit }) => {
    const { ada, ben, lobby } = await friends({ variant });
    const watcher = await visit(lobby.url, PHONE);
    await playRound([ada, ben], win);
    await expect(status(ada)).toHaveText("You win the round!");
    await expect(watcher.locator('[data-condition="winning"]')).toHaveCount((win.length + 1) / 2);
    await expectNoScrolling(watcher);
    await expectNoOverflow(watcher);
  });

  test(`a room plays ${variant}, and the projector shows it`, async ({ group, visit }) => {
    const { room, organiser, players } = await group(
      { format: "knockout", rules: { variant, bestOf: 1, turnSeconds: 120 } },
      ["Ada", "Ben"],
    );
    const projector = await visit(`${room.url}?view=projector`);
    await button(organiser, "Start").click();
    const ordered = await inTurnOrder(players);
    await playRound(ordered, win.slice(0, -1));
    const marks = () =>
      projector.locator(".mini-board .mark path").evaluateAll((all) => all.map((it) => it.getAttribute("d")).join(""));
    await expect.poll(async () => (await marks()).match(/M/g)?.length).toBe(win.length - 1);
    await square(ordered[0], win.at(-1)).click();
    await projector.locator(".podium").waitFor();
  });

  test(`two strangers who have picked ${variant} play it`, async ({ ownServer, visit }) => {
    const site = await ownServer({ "claim-after-seconds": 45 });
    const pages = [await visit(site.url), await visit(site.url)];
    for (const page of pages) {
      await page.evaluate((json) => localStorage.setItem("noughts.preferences", json), JSON.stringify({ variant }));
      await button(page, "Play a stranger").click();
    }
    const [opener, other] = await inTurnOrder(pages);
    await move(opener, win[0]);
    await expect(square(other, win[0])).toHaveAccessibleName(/last move$/);
  });
}

test("a game's files come only when it is wanted, and a table waits for them", async ({ server, relay, visit }) => {
  const mend = relay.fail("/games");
  const { seatUrl } = await createLobby(server, {
    opponent: "local",
    bestOf: 1,
    start: { opener: "X", moves: [0, 3, 1, 4] },
  });
  const page = await visit(seatUrl.replace(server.url, relay.url));
  await page.locator(".board[data-playable]").waitFor();
  expect(relay.count("/games")).toBe(0);
  await move(page, 2);
  await changeGame(page, { choices: ["Four in a row"] });
  await expect(page.getByRole("heading")).toHaveText("Connecting…");
  mend();
  await expect(square(page, 41)).toHaveAccessibleName("Column 7, row 1, empty");
  await expect(page.locator(".field-of-squares")).toHaveCSS("display", "grid");
  await expect.poll(() => announcements(page)).toContainEqual(expect.stringContaining("Tap a column"));
});

test("a change of language brings the game's words too", async ({ solo }) => {
  const page = await solo(local("fourInARow"));
  await button(page, "Menu").click();
  await sheet(page).getByLabel("Language").selectOption("Deutsch");
  await expect(square(page, 41)).toHaveAccessibleName("Spalte 7, Zeile 1, leer");
});

test("How to play begins with the game being played, and its puzzles can be solved", async ({ solo }) => {
  const page = await solo(local("fourInARow"));
  await fromMenu(page, "How to play");
  await expect(sheet(page).locator(".lesson h2").first()).toHaveText("Four in a row");
  for (const [title, wrong, right] of [
    ["Four in a row", "Column 1, row 6", "Column 5, row 6"],
    ["Two open ends", "Column 2, row 6", "Column 3, row 6"],
    ["Five in a row", "A1,", "E11,"],
    ["Threes and fours", "K8,", "J8,"],
  ]) {
    const lesson = sheet(page).locator(".lesson", { has: page.getByRole("heading", { name: title }) });
    await lesson.getByRole("button", { name: wrong }).click();
    await expect(lesson.locator(".verdict")).toContainText("Try another");
    await lesson.getByRole("button", { name: right }).click();
    await expect(lesson.locator(".verdict")).toHaveText("Well done!");
  }
});
