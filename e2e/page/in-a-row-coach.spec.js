// What the coach says in four and five in a row.
import { FIVE, FOUR } from "../../web-static/js/games/in-a-row.js";
import { remarkKeys, verdictKeys } from "../../web-static/js/model/coaching.js";
import { betterMove, judge, provenFrom } from "../../web-static/js/model/mistakes.js";
import { call } from "../support/api.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { expect, PHONE, stateOf, test } from "../support/fixtures.js";
import { returnWithNoServer, startWith } from "../support/no-signal.js";
import { button, move, note, playRound, seeded, sheet, square } from "../support/play.js";

const local = (variant) => ({ opponent: "local", variant, guestName: "Ben" });
const other = (mark) => (mark === "X" ? "O" : "X");
const caption = (page) => page.locator(".caption");

/** O's second move lets X make three with both ends open. */
const OPEN_THREE = [38, 31, 39, 32, 37, 36, 40];

/** A seeded round whose players usually win and block, so that it lasts. */
function plausibleRound(rules, random) {
  const moves = [];
  let position = rules.positionAfter({ board: ".".repeat(rules.columns * rules.rows) }, []);
  while (position.legal.length > 0) {
    const mark = "XO"[moves.length % 2];
    const forced = [mark, other(mark)].map((side) => rules.threatsOf(position, side)).find((cells) => cells.length > 0);
    const choices = forced && random(10) < 7 ? forced : position.legal.slice(0, 60);
    moves.push(choices[random(choices.length)]);
    position = rules.positionAfter(position, [{ cell: moves.at(-1), mark }]);
  }
  return moves;
}

/** For each sentence about one move, whether it is true. The values themselves are checked in the engine's tests. */
function factsOf(rules, analysis, index) {
  const { mark, cell, before, after } = analysis.moves[index];
  const position = analysis.positions[index];
  const [wins, threats] = [mark, other(mark)].map((side) => rules.threatsOf(position, side));
  const play = (from, at, side) => rules.positionAfter(from, [{ cell: at, mark: side }]);
  const isFork = (from, side) =>
    rules.threatsOf(from, side).length > 1 && rules.threatsOf(from, other(side)).length === 0;
  const hasFork = (from, side) => from.legal.some((at) => isFork(play(from, at, side), side));
  const better = () => betterMove(analysis, index).cell;
  const worth = (at) => position.next.cells[at];
  return {
    win: () => wins.includes(cell),
    block: () => threats.includes(cell),
    fork: () => isFork(play(position, cell, mark), mark),
    trap: () => after === "win",
    lost: () => before === "loss",
    unproven: () => before === null || after === null,
    missed_win: () => wins.length > 0 && !wins.includes(cell),
    missed_block: () => threats.length > 0 && !threats.includes(cell),
    missed_fork: () => hasFork(position, mark) && after !== "win",
    missed_trap: () => before === "win" && after === "draw",
    allowed_fork: () => hasFork(play(position, cell, mark), other(mark)),
    allowed_win: () => after === "loss" && ["win", "draw"].includes(before),
    "better.line": () => wins.includes(better()),
    "better.block": () => threats.join() === String(better()),
    "better.oneBlock": () => threats.length > 1 && threats.includes(better()),
    "better.noFork": () => !hasFork(play(position, better(), mark), other(mark)),
    "better.win": () => worth(better()) === "win",
    "better.draw": () => worth(better()) === "draw",
  };
}

for (const [variant, rules, rounds] of [
  ["fourInARow", FOUR, 10],
  ["fiveInARow", FIVE, 20],
]) {
  test(`the coach's sentences are true over ${rounds} seeded rounds of ${variant}`, async ({ server }) => {
    const random = seeded(26);
    const said = new Set();
    for (let count = 0; count < rounds; count++) {
      const moves = plausibleRound(rules, random);
      const analysis = {
        ...(await (await call(server, `analysis?variant=${variant}&moves=${moves}`)).json()),
        variant,
      };
      const check = (keys, index) => {
        for (const key of keys.map((each) => each.replace(/^(fourInARow\.|inARow\.)?(coach\.|why\.)?/, ""))) {
          expect(factsOf(rules, analysis, index)[key](), `${key} at move ${index + 1} of ${moves}`).toBe(true);
          said.add(key);
        }
      };
      moves.forEach((_, index) => check(remarkKeys(analysis, index), index));
      if (variant === "fourInARow") expect(provenFrom(analysis), String(moves)).toBeLessThanOrEqual(14);

      const round = { moves, given: 0, takeBacks: 0, result: analysis.positions.at(-1).result };
      for (const me of ["X", "O", null]) {
        const verdict = judge(round, analysis, { me, hinted: false });
        expect(verdict.grade).not.toBe("perfect");
        if (verdict.mistake !== null) check(verdictKeys({ round }, me, analysis, verdict), verdict.mistake);
      }
    }
    expect([...said]).toEqual(expect.arrayContaining(["win", "block", "missed_win", "missed_block", "better.line"]));
  });
}

test("the coach names the move that lost four in a row, and Review opens there for another try", async ({
  server,
  solo,
}) => {
  const page = await solo(local("fourInARow"), PHONE);
  await page.locator(".board[data-playable]").waitFor();
  for (const cell of OPEN_THREE) await page.keyboard.press(String((cell % 7) + 1));
  await expect(note(page)).toContainText("Ben's move (Column 5, row 2) allowed a fork.");
  await expect(square(page, 32)).toHaveAccessibleName(/the mistake$/);
  await expectNoOverflow(page);
  await expectNoScrolling(page);

  await button(page, "Review").click();
  await expect(caption(page)).toContainText("Move 4 of 7 O: Column 5, row 2. That allows a fork.");
  await expectAccessible(page);
  await button(page, "First move").click();
  await expect(sheet(page).locator(".board .flag.unknown")).toHaveCount(7);
  await button(page, "Next move").click();
  await expect(caption(page)).toContainText("It is too early to know whether this was a mistake.");
  await expectNoOverflow(page);
  for (let step = 1; step < 4; step++) await button(page, "Next move").click();
  const oldGame = page.url();
  await button(page, "Try again from here").click();
  await page.waitForURL((url) => url.href !== oldGame);
  expect((await stateOf(server, page)).round).toMatchObject({ moves: OPEN_THREE.slice(0, 3), toMove: "O" });
});

test("an early hint in four in a row says that it isn't sure, and a later one gives its reason", async ({ solo }) => {
  const page = await solo(local("fourInARow"));
  await button(page, "Hint").click();
  await expect(note(page)).toHaveText("Column 4 is worth a try. It is too early to be sure.");
  await playRound([page], OPEN_THREE.slice(0, 6));
  await button(page, "Hint").click();
  await expect(note(page)).toHaveText("Column 6 makes four in a row.");
});

test("in five in a row the coach names a missed block, and Review shows the better square", async ({ solo }) => {
  const page = await solo(local("fiveInARow"));
  await playRound([page], [0, 15, 1, 16, 2, 17, 3, 100, 4]);
  await expect(note(page)).toHaveText("Ben's move (K9) missed a block. E15 would have blocked the line.");
  await button(page, "Review").click();
  await expect(caption(page)).toContainText("Move 8 of 9 O: K9. That misses a block.");
  await expect(sheet(page).getByRole("img", { name: "E15, empty, the better move" })).toBeVisible();
});

test("four in a row is judged with no connection", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit);
  await startWith(page, "2 players", { variant: "fourInARow" });
  for (const cell of OPEN_THREE) await move(page, cell);
  // The device's search is slow on a busy machine.
  await expect(note(page)).toContainText("(Column 5, row 2) allowed a fork.", { timeout: 45_000 });
});

test("a lost round of four in a row is not blamed on a block that came too late", async ({ server }) => {
  // X has three with both ends open. O blocks neither, and every move loses.
  const moves = [38, 31, 39, 32, 37, 24, 40];
  const analysis = {
    ...(await (await call(server, `analysis?variant=fourInARow&moves=${moves}`)).json()),
    variant: "fourInARow",
  };
  const round = { moves, given: 4, takeBacks: 0, result: analysis.positions.at(-1).result };

  expect(analysis.moves[5].note).toBe("missed_block");
  expect(judge({ ...round, given: 0 }, analysis, { me: "O", hinted: false }).mistake).toBe(3);
  expect(judge(round, analysis, { me: "O", hinted: false })).toEqual({ mistake: null, grade: "doomed" });
});
