import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { createLobby, expect, perfectly, PHONE, stateOf, test } from "../support/fixtures.js";
import { announcements, button, changeGame, DRAW, expectBoard, fromMenu, goHome, move } from "../support/play.js";
import { note, OPENER_WINS, playOut, playRound, sheet, status, toast } from "../support/play.js";

const squares = (page) => page.locator("[data-cell]");
const suggestion = (page) => page.getByRole("button", { name: /^Try / });

test("a friend sees exactly what would change, and the next match is played under it", async ({ server, friends }) => {
  const { ada, ben, lobby } = await friends({ bestOf: 1, turnSeconds: 600 }, PHONE);
  await playRound([ada, ben], OPENER_WINS);
  await button(ben, "Play again").click();
  await changeGame(ada, { choices: ["Ultimate", "Best of 5"], clock: "Off", submit: "Ask your friend" });
  const changes = "Classic → Ultimate · Single round → Best of 5 · 10 min a turn → No clock";
  await expect(note(ben)).toHaveText(`Ada asks to change the game. ${changes}`);
  await expect(note(ada)).toHaveText(`Waiting for Ben to answer… ${changes}`);
  await expectNoOverflow(ben);
  await expectNoScrolling(ben);
  expect((await announcements(ben)).filter((text) => text.includes("wins the match"))).toHaveLength(1);

  await ben.reload();
  await button(ben, "Accept").click();
  await expect(squares(ada)).toHaveCount(81);
  await expect(status(ada)).toHaveText("Ben's turn");
  await expect(ada.getByRole("timer")).toHaveCount(0);
  await expect(ada.locator(".pips i")).toHaveCount(5);
  expect(ada.url()).toBe(lobby.url);
  expect((await stateOf(server, ada)).round.msLeft).toBeNull();

  await fromMenu(ada, "Resign");
  await button(ada, "Resign").click();
  await button(ada, "Review").click();
  await sheet(ada).getByLabel("Round").selectOption("Match 1, round 1");
  await expect(sheet(ada)).toContainText("That misses a block.");
});

test("a proposal can be declined or withdrawn, and then a rematch has the old rules", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 1 });
  await playRound([ada, ben], OPENER_WINS);
  await changeGame(ada, { clock: "30 sec", submit: "Ask your friend" });
  await button(ben, "Decline").click();
  await expect(toast(ada)).toHaveText("The game stays as it is.");
  await changeGame(ben, { choices: ["Ultimate"], submit: "Ask your friend" });
  await button(ada, "Accept").waitFor();
  await button(ben, "Withdraw").click();
  for (const page of [ada, ben]) await button(page, "Play again").click();
  await expectBoard(ada, ".........");
  await expect(ada.getByRole("timer")).toHaveCount(0);
});

test("a friend is told that a change in open-ended play restarts the score", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 0 });
  await playRound([ada, ben], OPENER_WINS);
  await changeGame(ben, { clock: "1 min", submit: "Ask your friend" });
  await expect(note(ada)).toContainText("No clock → 1 min a turn · The score starts again from zero.");
});

test("a choice that a friend's arrival overtakes is not dropped in silence", async ({ server, visit }) => {
  const lobby = await createLobby(server);
  const ada = await visit(lobby.seatUrl);
  await button(ada, "Change the game").click();
  await ada.getByRole("radio", { name: "Ultimate" }).check();
  await button(await visit(lobby.url), "Join").click();
  await expect(toast(ada)).toContainText("your change wasn't made");
});

test("every entry of a waiting host's menu opens, and the last deletes the game", async ({ visit }) => {
  const page = await visit();
  await button(page, "Play a friend").click();
  const entries = ["Change the game", "Change name", "Continue on another device", "Delete this game"];
  await button(page, "Menu").click();
  await expect(page.locator(".menu button")).toHaveText(entries);
  for (const entry of ["How to play", ...entries]) {
    await page.keyboard.press("Escape");
    await fromMenu(page, entry);
    await expect(page.getByRole("dialog", { name: entry })).toBeVisible();
  }
  await button(page, "Delete this game").click();
  await button(page, "Play a friend").waitFor();
  await page.goBack();
  await expect(page.getByRole("heading")).toHaveText("This game was closed");
});

test("a waiting host changes the game, and the invited friend sees it", async ({ server, visit }) => {
  const lobby = await createLobby(server);
  const [ada, ben] = [await visit(lobby.seatUrl, PHONE), await visit(lobby.url)];
  await button(ada, "Change the game").click();
  await expect(button(ada, "Save")).toBeDisabled();
  await expect(button(ada, "Save")).toBeInViewport();
  await expectAccessible(ada);
  await expectNoOverflow(ada);
  await ada.keyboard.press("Escape");
  await changeGame(ada, { choices: ["Vanishing marks"], clock: "1 min", submit: "Save" });
  await expect(ben.locator(".chips li")).toHaveText(["Best of 3", "Vanishing marks", "1 min a turn"]);
});

test("against the computer a change starts at once, but none is offered in the middle of a match", async ({ solo }) => {
  const page = await solo({ opponent: "bot", level: "unbeatable" });
  await playOut(page);
  await expect(button(page, "Change the game")).toBeHidden();
  await button(page, "Next round").click();
  await expect(page.getByRole("heading")).toHaveText("Round 2 of 3");
  await playOut(page);
  await changeGame(page, { choices: ["Easy"], clock: "2 min" });
  await expect(page.locator(".player.O")).toContainText("ComputerEasy");
  await expect(page.getByRole("timer")).toHaveText(/^(2:00|1:5\d)$/);
});

test("a level match suggests one step up, which a friend is asked about", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 1 }, PHONE);
  await playRound([ada, ben], DRAW);
  await expect(note(ada)).toContainText("A perfect game!");
  await button(ada, "Try Vanishing marks").click();
  await expectNoScrolling(ben);
  await button(ben, "Accept").click();
  await move(ben, 4);
  await fromMenu(ben, "Offer a draw");
  await button(ada, "Accept").click();
  await expect(suggestion(ben)).toHaveText("Try Ultimate");
});

test("two losses to the computer suggest the level below", async ({ solo }) => {
  const page = await solo({ opponent: "bot", level: "hard", bestOf: 1 });
  for (const expected of [[], ["Try Medium"]]) {
    await fromMenu(page, "Resign");
    await button(page, "Resign").click();
    await button(page, "Play again").waitFor();
    await expect(suggestion(page)).toHaveText(expected);
    await (expected.length > 0 ? suggestion(page) : button(page, "Play again")).click();
    await button(page, "Hint").waitFor();
  }
  await expect(page.locator(".player.O")).toContainText("ComputerMedium");
  await goHome(page);
  await expect(page.getByText("Level: Medium")).toBeVisible();
});

test("two wins against the computer suggest the next level", async ({ server, visit }) => {
  const page = await visit();
  // The opener of a vanishing round can force a win, so the person opens two games.
  for (const expected of [[], ["Try Medium"]]) {
    const rules = { opponent: "bot", level: "easy", bestOf: 1, variant: "vanishing" };
    await page.goto((await createLobby(server, rules)).seatUrl);
    await playOut(page, perfectly(server, page));
    await expect(status(page)).toHaveText("You win the match!");
    await expect(suggestion(page)).toHaveText(expected);
  }
});

test("a menu lists seven actions with a friend, and six against the computer", async ({ friends, solo }) => {
  const { ada } = await friends();
  const alone = await solo({ opponent: "bot" });
  const round = ["Offer a draw", "Resign"];
  const seat = ["Change name", "Continue on another device"];
  for (const [page, entries] of [
    [ada, ["Ask to take back", ...round, ...seat, "Leave game", "Delete this game"]],
    [alone, [...round, "Review", ...seat, "Delete this game"]],
  ]) {
    await button(page, "Menu").click();
    await expect(page.locator(".menu button")).toHaveText(entries);
  }
});

test("leaving gives the match up, says so first, and survives a dead socket", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  await fromMenu(ada, "Leave game");
  await expect(sheet(ada)).toContainText("If you leave now, Ben wins the match.");
  relay.lose("up", "down");
  await button(ada, "Leave game").click();
  await expect(status(ben)).toHaveText("Ada left. You win the match!");
  await expect(button(ada, "Play a friend")).toBeVisible();
  await expect(ada.locator(".alone")).toHaveCount(1);
});

test("whoever leaves takes their proposal with them", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 1 });
  await playRound([ada, ben], OPENER_WINS);
  await changeGame(ada, { choices: ["Ultimate"], submit: "Ask your friend" });
  await button(ada, "Withdraw").waitFor();
  await fromMenu(ada, "Leave game");
  await expect(ben.locator(".player.X .tag")).toHaveText("Left");
  await expect(button(ben, "Accept")).toBeHidden();
});

test("deleting a game tells the others that it was closed", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  await button(ada, "Chat").click();
  await fromMenu(ben, "Delete this game");
  await button(ben, "Cancel").waitFor();
  await expect(button(ben, "New link")).toBeHidden();
  await button(ben, "Delete this game").click();
  await expect(toast(ben)).toHaveText("The game was deleted.");
  await expect(button(ben, "Play a friend")).toBeVisible();
  await expect(ada.getByRole("heading")).toHaveText("This game was closed");
  await expect((await visit(lobby.url)).getByRole("heading")).toHaveText("This game isn't here");
});

test("a new link has the same rules and a free seat", async ({ server, friends }) => {
  const { ada, ben, lobby } = await friends({ variant: "ultimate", bestOf: 5, mark: "O", chat: "reactions" });
  const { rules } = await stateOf(server, ada);
  await fromMenu(ada, "Delete this game");
  await button(ada, "New link").click();
  await expect(ben.getByRole("heading")).toHaveText("This game was closed");
  await button(ada, "Copy link").waitFor();
  expect(ada.url()).not.toBe(lobby.url);
  expect(await stateOf(server, ada)).toMatchObject({ rules, host: "O", seats: { O: { name: "Ada" }, X: null } });
});

test("a deletion that fails says so, and loses nothing", async ({ relay, unevenFriends }) => {
  const { ada, ben, lobby } = await unevenFriends();
  relay.fail(`/lobbies/${lobby.code}`);
  await fromMenu(ada, "Delete this game");
  await button(ada, "New link").click();
  await expect(toast(ada)).toContainText("Can't reach the server");
  await playRound([ada, ben], [0, 4]);
  await expectBoard(ada, "X...O....");
});
