import { createLobby, expect, stateOf, test } from "../support/fixtures.js";
import {
  button,
  DRAW,
  expectBoard,
  expectScore,
  move,
  note,
  OPENER_WINS,
  openOptions,
  playOut,
  playRound,
  pressForAll,
  SECOND_WINS,
  square,
  status,
  toast,
} from "../support/play.js";

test("two people finish a best of 3 from a shared link, and start a rematch", { tag: "@quick" }, async ({ visit }) => {
  const ada = await visit();
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Play a friend").click();
  const ben = await visit(await ada.locator(".share-link").textContent());
  await expect(ben.getByRole("heading")).toHaveText("Ada invites you to Tic-Tac-Toe");
  await expect(ben.getByText("Best of 3")).toBeVisible();
  await button(ben, "Join").click();

  await expect(status(ada)).toHaveText("Your turn");
  await expect(status(ben)).toHaveText("Ada's turn");
  await playRound([ada, ben], OPENER_WINS);
  await expect(status(ada)).toHaveText("You win the round!");
  await expect(status(ben)).toHaveText("Ada wins the round.");
  await expect(ben.locator('[data-condition="winning"]')).toHaveCount(3);
  await expect(ben.locator(".strike path")).toHaveCount(1);

  await button(ada, "Next round").click();
  await expect(button(ada, "Waiting for your friend…")).toBeVisible();
  await expect(ben.locator(".player.X")).toContainText("Ready");
  await button(ben, "Next round").click();
  await playRound([ben, ada], SECOND_WINS);
  await expect(status(ada)).toHaveText("You win the match!");
  await expectScore(ben, { X: 2 });

  await pressForAll([ada, ben], "Play again");
  await expectBoard(ada, ".........");
  await expectScore(ada, {});
});

test("a best of 5 counts its draws, can end level, and shows a pip for each round", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 5 });
  for (const [index, cells] of [OPENER_WINS, DRAW, SECOND_WINS, SECOND_WINS, SECOND_WINS].entries()) {
    if (index > 0) await pressForAll([ada, ben], "Next round");
    await playRound(index % 2 ? [ben, ada] : [ada, ben], cells);
  }
  await ben.reload();
  await expect(status(ben)).toHaveText("The match ends level.");
  await expectScore(ben, { X: 2, draws: 1, O: 2 });
  const pips = () => ben.locator(".pips i").evaluateAll((all) => all.map((pip) => pip.className));
  await expect.poll(pips).toEqual(["X", "drawn", "O", "X", "O"]);
});

for (const level of ["Easy", "Medium", "Hard", "Unbeatable"]) {
  test(`a round against the computer at ${level}`, async ({ server, visit }) => {
    const page = await visit();
    await page.getByRole("radio", { name: level }).check();
    await button(page, "Play the computer").click();
    await playOut(page);
    const { seats, round, match } = await stateOf(server, page);
    expect(seats.O.bot).toBe(level.toLowerCase());
    await expectBoard(page, round.board);
    await expectScore(page, match.score);
    await button(page, "Next round").click();
    await expect(page.getByRole("heading")).toHaveText("Round 2 of 3");
  });
}

test("open-ended play keeps a running score", async ({ solo }) => {
  const page = await solo({ opponent: "local", bestOf: 0 });
  await playRound([page], OPENER_WINS);
  await button(page, "Play again").click();
  await playRound([page], DRAW);
  await expect(status(page)).toHaveText("It's a draw.");
  await expectScore(page, { X: 1, draws: 1 });
});

test("a move that completes two lines strikes both", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], [1, 4, 2, 5, 3, 7, 6, 8, 0]);
  await expect(page.locator(".strike path")).toHaveCount(2);
});

test("a waiting host gives the free seat to a bot", async ({ server, visit }) => {
  const page = await visit((await createLobby(server)).seatUrl);
  await page.getByLabel("Computer's level").selectOption("Hard");
  await button(page, "Add a bot").click();
  await expect(page.locator(".player.O")).toContainText("ComputerHard");
  await expect(button(page, "Hint")).toBeVisible();
});

test("watchers see the board, the score and how many they are, and cannot play", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  const [watcher, another] = [await visit(lobby.url), await visit(lobby.url)];
  await expect(ada.getByRole("img", { name: "2 people watching" })).toBeVisible();
  await another.close();
  await expect(watcher.getByRole("img", { name: "1 person watching" })).toBeVisible();
  await expect(note(watcher)).toContainText("You are watching.");
  await square(watcher, 8).click({ force: true });
  await playRound([ada, ben], OPENER_WINS);
  await expectBoard(watcher, "XXXOO....");
  await expectScore(watcher, { X: 1 });
  await expect(button(watcher, "Next round")).toBeHidden();
  await button(watcher, "Menu").click();
  await expect(watcher.locator(".menu button")).toHaveText(["Review"]);
  for (const name of ["Invite people to watch", "How to play"]) await expect(button(watcher, name)).toBeVisible();
});

test("someone still at the invitation becomes a watcher when the seat is taken", async ({ server, visit }) => {
  const lobby = await createLobby(server);
  const [late, quick] = [await visit(lobby.url), await visit(lobby.url)];
  await expect(button(late, "Join")).toBeVisible();
  await button(quick, "Join").click();
  await expect(note(late)).toHaveText("Someone else has just taken the seat, so you are watching.");
});

test("a refused name is explained, kept, and can be corrected", async ({ server, visit }) => {
  const page = await visit((await createLobby(server)).url);
  await page.getByLabel("Your name").fill("x".repeat(25));
  await button(page, "Join").click();
  await expect(toast(page)).toContainText("up to 24 characters");
  await expect(page.getByLabel("Your name")).toHaveValue("x".repeat(25));
  await page.getByLabel("Your name").fill("Ben");
  await page.keyboard.press("Enter");
  await expect(page.locator(".player.O .name")).toHaveText("Ben");
});

test("vanishing marks: the page shows and says which mark goes next", async ({ solo }) => {
  const page = await solo({ opponent: "local", variant: "vanishing" });
  await playRound([page], [0, 1, 2, 4, 7, 3]);
  await expect(square(page, 0)).toHaveAccessibleName("Top left, X, vanishes next");
  await expect(square(page, 0).locator("svg")).toHaveCSS("opacity", "0.5");
  await expect(page.locator("#announcer")).toContainText("X vanishes next: Top left.");
  await move(page, 5);
  await expectBoard(page, ".OXOOX.X.");
});

test("a move and the note that comes with it reach a screen reader as one addition", async ({ solo }) => {
  const page = await solo({ opponent: "bot", level: "unbeatable", variant: "vanishing" });
  await move(page, 0);
  await expect(page.locator("#announcer p").last()).toHaveText(/Computer played O.*You keep three marks/);
});

test("a level match is settled with vanishing rounds", async ({ visit }) => {
  const page = await visit();
  await openOptions(page);
  await page.getByRole("radio", { name: "Single round" }).check();
  await page.getByRole("switch", { name: "Settle a tie" }).check();
  await button(page, "2 players").click();
  await playRound([page], DRAW);
  await button(page, "Next round").click();
  await expect(page.getByRole("heading")).toHaveText("Tiebreak");
  await expect(note(page)).toContainText("two rounds with vanishing marks");
  await playRound([page], SECOND_WINS);
  await button(page, "Next round").click();
  await playRound([page], OPENER_WINS);
  await expect(status(page)).toContainText("wins the match.");
  await expectScore(page, { X: 2, draws: 1 });
});
