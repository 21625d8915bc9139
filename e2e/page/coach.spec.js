import { createLobby, expect, perfectly, test } from "../support/fixtures.js";
import {
  button,
  DRAW,
  expectBoard,
  fromMenu,
  move,
  note,
  OPENER_WINS,
  playOut,
  playRound,
  sheet,
  square,
  status,
  toast,
} from "../support/play.js";

const FORKED = [0, 1, 4, 8, 6, 3, 2];
const reviewed = (page, name) => page.locator(".stepper").getByRole("img", { name, exact: true });

test("after a round one sentence names the mistake, and the board shows both squares", async ({ friends }) => {
  const { ada, ben } = await friends();
  await playRound([ada, ben], FORKED);
  await expect(note(ben)).toHaveText("Your move (Top middle) allowed a fork. The centre would have held the draw.");
  await expect(square(ben, 1)).toHaveAccessibleName("Top middle, O, the mistake");
  await expect(square(ben, 4)).toHaveAccessibleName(/the better move$/);
  await expect(ben.locator(".flag.mistake")).toBeVisible();
  await expect(note(ada)).toContainText("A perfect game from you! Ben's move (Top middle) allowed a fork.");
});

test("a round without a mistake is a perfect game, unless it had a take-back or wasn't played out", async ({
  solo,
}) => {
  const page = await solo({ opponent: "local", bestOf: 0 });
  await playRound([page], DRAW);
  await expect(note(page)).toHaveText("A perfect game! Nobody made a mistake.");

  await button(page, "Play again").click();
  await move(page, 4);
  await button(page, "Take back").click();
  await playRound([page], DRAW);
  await expect(note(page)).toHaveText("No mistakes. Now try it without help!");

  await button(page, "Play again").click();
  await move(page, 4);
  await fromMenu(page, "Agree a draw");
  await expect(note(page)).toHaveText("There was no mistake on the board.");
});

test("draws against Unbeatable build a streak, a hint ends it, and each round is recorded once", async ({
  server,
  solo,
}) => {
  const page = await solo({ opponent: "bot", level: "unbeatable", bestOf: 0 });
  await playOut(page, perfectly(server, page));
  await expect(note(page)).toHaveText("A perfect game! You held Unbeatable to a draw.");
  await page.reload();
  await expect(note(page)).toHaveText("A perfect game! You held Unbeatable to a draw.");
  await button(page, "Play again").click();
  await expect(page.getByRole("heading")).toHaveText("Round 2");
  await playOut(page, perfectly(server, page));
  await expect(note(page)).toContainText("Perfect games in a row: 2");

  await button(page, "Play again").click();
  await button(page, "Hint").click();
  await page.locator(".flag.hint").waitFor();
  await page.reload();
  await playOut(page, perfectly(server, page));
  await expect(note(page)).toHaveText("No mistakes. Now try it without help!");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("row", { name: "Unbeatable" }).getByRole("cell")).toHaveText(["0", "3", "0", "0 best 2"]);
});

test("a hint shows a square and gives the reason, until the next move", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], [4, 0, 2]);
  await button(page, "Hint").click();
  await expect(note(page)).toHaveText("The bottom left corner blocks their line.");
  await expect(square(page, 6)).toHaveAccessibleName("Bottom left, empty, the hint");
  await move(page, 6);
  await expect(note(page)).toBeEmpty();
});

test("a live round with a friend has no hint and no review", async ({ friends }) => {
  const { ada } = await friends();
  await button(ada, "Menu").click();
  await expect(button(ada, "Resign")).toBeVisible();
  await expect(ada.getByRole("button", { name: /Hint|Review/ })).toHaveCount(0);
});

test("review steps through any round of the lobby, with values told apart by shape", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], FORKED);
  await button(page, "Next round").click();
  await playRound([page], DRAW);
  await button(page, "Review").click();
  await sheet(page).getByLabel("Round").selectOption("Match 1, round 1");
  await expect(sheet(page)).toContainText("Move 2 of 7");
  await button(page, "Previous move").click();
  await expect(page.locator(".legend")).toContainText("If X plays there instead:");
  await expect(reviewed(page, "Top middle, empty, draws")).toBeVisible();
  await button(page, "Next move").click();
  await expect(sheet(page)).toContainText("O: Top middle. That allows a fork. The centre would have held the draw.");
  await expect(page.locator(".legend")).toContainText("If O plays there instead:");
  await expect(reviewed(page, "Centre, empty, draws")).toBeVisible();
  await expect(reviewed(page, "Top right, empty, loses")).toBeVisible();
  const shapes = await page
    .locator(".legend .flag")
    .evaluateAll((flags) => flags.map((flag) => getComputedStyle(flag).clipPath));
  expect(new Set(shapes).size).toBe(3);
  await page.keyboard.press("End");
  await expect(sheet(page)).toContainText("Move 7 of 7");
  await expect(page.locator("[data-cell]")).toHaveCount(9);
});

test("a review's link holds only the moves, and plays on against the computer", async ({ server, solo, visit }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], FORKED);
  await button(page, "Review").click();
  const link = await page.locator(".share-link").textContent();
  expect(link).toBe(`${server.url}review?opener=X&moves=0,1,4,8,6,3,2&variant=classic`);

  const reader = await visit(`${link}).`);
  await button(reader, "Try again from here").click();
  await expectBoard(reader, "X........");
  await expect(status(reader)).toHaveText("Your turn");
  await expect(reader.locator(".player.X")).toContainText("Computer");
});

test("a review link with impossible moves says so", async ({ server, visit }) => {
  const page = await visit();
  for (const moves of ["0,0", "a,b", "9"]) {
    await page.goto(`${server.url}review?opener=X&moves=${moves}`);
    await expect(page.getByRole("alert")).toHaveText("This link doesn't hold a game that can be played.");
  }
});

test("the coach works with vanishing marks", async ({ server, visit }) => {
  const page = await visit((await createLobby(server, { opponent: "local", variant: "vanishing" })).seatUrl);
  await button(page, "Hint").click();
  await expect(note(page)).toHaveText(/^The \w+ edge leads to a win/);
  await playRound([page], OPENER_WINS);
  await expect(note(page)).toHaveText(/'s move \(.+ would have/);
});

test("How to play draws the 8 lines, and the analysis judges each small board", async ({ visit }) => {
  const page = await visit();
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.locator(".line-figure")).toHaveCount(8);
  await expect(page.getByText("OXO")).toContainText("1952");
  const answers = [
    ["Win the round", "Bottom right", "Top right"],
    ["Only one square is safe", "Top middle", "Centre"],
    ["Stop X from winning", "Top middle", "Bottom left"],
    ["Make a fork", "Top right", "Bottom left"],
    ["Stop both", "Top right", "Top middle"],
    ["Find a first move", "Centre", "Top middle"],
    ["Send O to", "Top left board, Centre", "Top left board, Top right"],
    ["Win the centre board", "Centre board, Bottom left", "Centre board, Top right"],
    ["would give O one", "Bottom left board, Top left", "Bottom left board, Centre"],
  ];
  for (const [task, wrong, right] of answers) {
    const puzzle = page.locator(".puzzle", { hasText: task });
    await puzzle.getByRole("button", { name: `${wrong}, empty` }).click();
    await expect(puzzle.getByRole("status")).toContainText("Try another square.");
    await puzzle.getByRole("button", { name: `${right}, empty` }).click();
    await expect(puzzle.getByRole("status")).toContainText("Well done!");
  }
  await expect(page.locator("[data-cell]")).toHaveCount(0);
});

test("How to play shows a mark vanishing, and a faded square says why it can't be played", async ({
  server,
  visit,
}) => {
  const page = await visit(`${server.url}learn`);
  const puzzle = page.locator(".puzzle", { hasText: "Place a fourth" });
  await puzzle.getByRole("button", { name: "Top left, X, vanishes next" }).click({ force: true });
  await expect(puzzle.getByRole("status")).toHaveText("That square is still taken. Its mark goes after X's next move.");
  await puzzle.getByRole("button", { name: "Bottom right, empty" }).click();
  await expect(puzzle.getByRole("status")).toHaveText("Well done! Your oldest mark has gone (Top left).");
  await expect(puzzle.getByRole("button", { name: "Top left, empty" })).toBeVisible();

  await page.goto((await createLobby(server, { opponent: "local", variant: "vanishing" })).seatUrl);
  await playRound([page], [0, 4, 5, 2, 6, 3]);
  await square(page, 0).click({ force: true });
  await expect(toast(page)).toHaveText("That square is still taken. Its mark goes after X's next move.");
  await move(page, 8);
  await expect(toast(page)).toBeEmpty();
});
