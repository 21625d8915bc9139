// Whether what the coach says of a round is true of it.
import { betterMove, hasVanishedSince, judge } from "../../web-static/js/model/mistakes.js";
import { call } from "../support/api.js";
import { expect, OWN_TIME, createLobby, stateOf, test } from "../support/fixtures.js";
import { inTurnOrder } from "../support/group.js";
import { startWith } from "../support/no-signal.js";
import { button, DRAW, expectBoard, goHome, move, note, OPENER_WINS, playOut, playRound } from "../support/play.js";
import { seeded, sheet, square, status, stopTime } from "../support/play.js";

const BAD_NOTE = /^(missed|allowed)_/;
/** A vanishing round whose mistake has vanished, and whose square has been taken again. */
const REPLACED = { moves: [8, 0, 6, 7, 2, 4, 1, 8, 0], mistake: 2 };

/** Plays a round through the analysis route. Most moves are the hint's, so that flawless rounds come up too. */
async function randomRound(server, variant, random) {
  const line = { variant, opener: "XO"[random(2)], moves: [] };
  const slipsInTen = random(6);
  for (;;) {
    const query = `analysis?variant=${variant}&opener=${line.opener}&moves=${line.moves}`;
    const analysis = { ...(await (await call(server, query)).json()), variant };
    const { next, positions } = analysis;
    if (!next) return { analysis, round: { ...line, given: 0, takeBacks: 0, result: positions.at(-1).result } };
    const cells = Object.keys(next.cells).map(Number);
    line.moves.push(random(10) < slipsInTen ? cells[random(cells.length)] : next.hint.cell);
  }
}

for (const variant of ["classic", "vanishing"]) {
  test(`verdicts agree with the review's notes over 80 seeded ${variant} rounds`, async ({ server }) => {
    const random = seeded(12);
    const grades = new Set();
    for (let count = 0; count < 80; count++) {
      const { round, analysis } = await randomRound(server, variant, random);
      const noted = analysis.moves.filter((each) => BAD_NOTE.test(each.note));
      for (const me of ["X", "O", null]) {
        const { grade, mistake } = judge(round, analysis, { me, hinted: false });
        const about = `${round.opener} ${round.moves} for ${me}`;
        const own = noted.filter((each) => !me || each.mark === me);
        const hasLost = round.result.winner !== null && round.result.winner !== me;
        grades.add(grade);
        expect(grade === "perfect", about).toBe(own.length === 0 && !hasLost);
        expect(mistake === null, about).toBe(noted.length === 0);
        if (mistake === null) continue;
        expect(own.length > 0 ? own : noted, about).toContain(analysis.moves[mistake]);
        const better = betterMove(analysis, mistake);
        const { next } = analysis.positions[mistake];
        expect(better.cell, about).not.toBe(round.moves[mistake]);
        expect(next.cells[better.cell], about).toBe(analysis.moves[mistake].before);
        if (better.gain === "line") expect(next.hint.note, about).toBe("win");
        if (better.gain === "block") expect(next.hint.note, about).toBe("block");
        const isGone = variant === "vanishing" && round.moves.length - mistake > 6;
        expect(hasVanishedSince(analysis, mistake, round.moves[mistake]), about).toBe(isGone);
      }
    }
    expect([...grades]).toEqual(expect.arrayContaining(["perfect", "flawed"]));
  });
}

test("a missed block is a mistake even in a round that was lost anyway", async ({ friends }) => {
  const { ada, ben } = await friends({ variant: "vanishing" });
  await playRound([ada, ben], [3, 8, 4, 7, 5]);
  await expect(note(ben)).toHaveText(
    "Your move (Bottom middle) missed a block. The right edge would have blocked the line.",
  );
});

test("the coach names the missed block that lost, and no fork that never came", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], OPENER_WINS);
  await expect(note(page)).toContainText(
    "move (Centre) missed a block. The top right corner would have blocked the line.",
  );
  await button(page, "Review").click();
  for (let step = 0; step < 2; step++) await button(page, "Previous move").click();
  await expect(page.locator(".caption")).toContainText("O: Middle left. That gives the other player a sure win.");
});

test("a move that loses at once gets no praise", async ({ server, visit }) => {
  const page = await visit(`${server.url}review?opener=X&moves=4,7,2,5,8,3,6,4&variant=vanishing`);
  await button(page, "Previous move").waitFor();
  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator(".caption")).toHaveText(
    "Move 7 of 8 X: Bottom left. Against perfect play, every move here loses.",
  );
});

test("a badge shows only beside the sentence that explains it", async ({ group }) => {
  const { organiser, players } = await group({}, ["Ada", "Ben"], OWN_TIME);
  await button(organiser, "Start").click();
  const [opener, loser] = await inTurnOrder(players);
  await playRound([opener, loser], OPENER_WINS.slice(0, -1));

  await stopTime(loser);
  await move(opener, 2);
  await expect(note(loser)).toContainText("Rank 2 of 2");
  await loser.clock.runFor(2000);
  await expect(status(loser)).toContainText("wins the match");
  await expect(loser.locator(".flag")).toHaveCount(0);
});

test("a loss counts though the player goes Back while the computer thinks", async ({ ownServer, visit }) => {
  const page = await visit((await ownServer({ "bot-delay-ms": 1000 })).url);
  await startWith(page, "Play the computer", { level: "unbeatable" });
  // Unbeatable answers a corner in the centre and blocks the row, which makes a threat of its own.
  for (const cell of [0, 1, 8]) await move(page, cell);
  await page.goBack();
  await expect(page.getByRole("row", { name: "Unbeatable" }).getByRole("cell")).toHaveText(["0", "0", "1", "0 best 0"]);
});

test("a retry from the empty board isn't in the record", async ({ server, visit }) => {
  const page = await visit(`${server.url}review?opener=X&moves=0,1`);
  await button(page, "First move").click();
  await button(page, "Try again from here").click();
  await playOut(page);
  await goHome(page);
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await expect(page.getByRole("heading", { name: "Your record" })).toHaveCount(0);
});

test("a missed win is a mistake even in a round that was won", async ({ friends }) => {
  const { ada, ben } = await friends();
  await playRound([ada, ben], [0, 1, 3, 8, 4, 5, 6]);
  await expect(note(ada)).toHaveText("Your move (Centre) missed a win. The bottom left corner would have won at once.");
});

test("a retry that was lost from its start is not called perfect", async ({ solo }) => {
  const start = { opener: "X", moves: [0, 1, 4, 8, 6] };
  const page = await solo({ opponent: "bot", level: "unbeatable", mark: "O", bestOf: 1, start });
  await move(page, 3);
  await expect(note(page)).toHaveText("No move could have saved this round against perfect play.");
});

test("Review opens at the mistake that was named, and a retry keeps the mark and starts before it", async ({
  server,
  friends,
}) => {
  const { ada, ben } = await friends();
  await playRound([ada, ben], [0, 6, 3, 5, 1, 2, 7, 8]);
  await expect(note(ada)).toContainText("Your move (Top middle)");
  await button(ada, "Review").click();
  await expect(sheet(ada)).toContainText("Move 5 of 8");
  await button(ada, "Try again from here").click();
  await expectBoard(ada, "X..X.OO..");
  await expect(status(ada)).toHaveText("Your turn");
  expect((await stateOf(server, ada)).seats).toMatchObject({ X: { bot: null }, O: { bot: "unbeatable" } });
});

test("no badge sits on a mark that took a vanished one's square", async ({ solo }) => {
  const page = await solo({ opponent: "local", variant: "vanishing" });
  await playRound([page], REPLACED.moves);
  await expect(note(page)).toContainText("move (Top left)");
  await expect(square(page, REPLACED.moves[REPLACED.mistake - 1])).toHaveAttribute("data-mark");
  await expect(page.locator(".flag.mistake")).toHaveCount(0);
});

test("the lesson waits until the cheer is over", async ({ solo }) => {
  const page = await solo({ opponent: "local" }, OWN_TIME);
  // With no engine of its own the page asks the server, which shows when it has the analysis.
  await page.route("**/engine.js", (route) => route.abort());
  await playRound([page], OPENER_WINS.slice(0, -1));
  await stopTime(page);
  await Promise.all([page.waitForResponse(/analysis/).then((answer) => answer.finished()), move(page, 2)]);
  await page.clock.runFor(1000);
  await expect(page.locator(".strike path")).toHaveCSS("stroke", "rgb(234, 100, 18)");
  await expect(page.locator(".flag")).toHaveCount(0);
  await expect(note(page)).toBeEmpty();
  await page.clock.runFor(1000);
  await expect(page.locator(".flag.mistake")).toBeVisible();
});

test("only a level score is called level in a tiebreak", async ({ solo }) => {
  const page = await solo({ opponent: "local", bestOf: 1, tiebreak: true });
  await playRound([page], DRAW);
  await button(page, "Next round").click();
  await expect(note(page)).toContainText("Level!");
  await playRound([page], OPENER_WINS);
  await button(page, "Next round").click();
  await expect(note(page)).toContainText("You keep three marks.");
});

test("a round counts in the record though its analysis fails", async ({ server, relay, visit }) => {
  relay.fail("/v1/analysis");
  relay.fail("/engine.js");
  const { seatUrl } = await createLobby(server, { opponent: "bot", level: "unbeatable" });
  const page = await visit(seatUrl.replace(server.url, relay.url));
  await playOut(page);
  await goHome(page);
  await expect(page.getByRole("row", { name: "Unbeatable" }).getByRole("cell")).toHaveText(["0", "0", "1", "0 best 0"]);
});
