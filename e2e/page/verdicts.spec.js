// Whether what the coach says of a round is true of it.
import { betterMove, hasVanishedSince, judge } from "../../web-static/js/model/mistakes.js";
import { call } from "../support/api.js";
import { expect, OWN_TIME, createLobby, stateOf, test } from "../support/fixtures.js";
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
    const analysis = await (await call(server, query)).json();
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
  await expect(note(ben)).toHaveText("Your move 4 missed a block. The right edge would have blocked the line.");
});

test("a missed win is a mistake even in a round that was won", async ({ friends }) => {
  const { ada, ben } = await friends();
  await playRound([ada, ben], [0, 1, 3, 8, 4, 5, 6]);
  await expect(note(ada)).toHaveText("Your move 5 missed a win. The bottom left corner would have won at once.");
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
  await expect(note(ada)).toContainText("Your move 5");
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
  await expect(note(page)).toContainText(`move ${REPLACED.mistake}`);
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
