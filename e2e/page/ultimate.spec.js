import { cellsAfter } from "../../web-static/js/games/three-by-three.js";
import { positionAfter } from "../../web-static/js/games/ultimate.js";
import { call } from "../support/api.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { createLobby, expect, PHONE, stateOf, test } from "../support/fixtures.js";
import { announcements, button, expectScore, fromMenu, goHome, move, note } from "../support/play.js";
import { playRound, seeded, sheet, square, status, toast, ULTIMATE_WIN } from "../support/play.js";

const LOCAL = { opponent: "local", variant: "ultimate", guestName: "Ben" };
const startingWith = (moves) => ({ ...LOCAL, start: { opener: "X", moves } });
/** X has won the centre board, and O has sent X there. */
const FREE_CHOICE = [36, 4, 37, 13, 38, 22];

const boardsWith = (page, attribute) =>
  page
    .locator(".stage .small-board")
    .evaluateAll(
      (boards, name) => boards.flatMap((board, index) => (board.hasAttribute(name) ? [index] : [])),
      attribute,
    );
const expectInPlay = (page, boards) => expect.poll(() => boardsWith(page, "data-in-play")).toEqual(boards);
const expectDestinations = (page, boards) => expect.poll(() => boardsWith(page, "data-destination")).toEqual(boards);
const expectMoves = (server, page, moves) =>
  expect.poll(async () => (await stateOf(server, page)).round.moves).toEqual(moves);

test("the page's look ahead agrees with the server over seeded rounds", async ({ server }) => {
  const random = seeded(7);
  const endings = new Set();
  for (let count = 0; count < 40; count++) {
    const moves = [];
    const seen = [{ board: ".".repeat(81), boards: ".".repeat(9), legal: [...Array(81).keys()] }];
    for (let now = seen[0]; now.legal.length > 0; now = seen.at(-1)) {
      moves.push(now.legal[random(now.legal.length)]);
      seen.push(positionAfter(now, { cell: moves.at(-1), mark: "OX"[moves.length % 2] }));
    }
    const { positions } = await (await call(server, `analysis?variant=ultimate&moves=${moves}`)).json();
    expect(positions.map(({ board, boards, legal }) => ({ board, boards, legal }))).toEqual(seen);
    endings.add(positions.at(-1).result.reason);
  }
  expect([...endings].sort()).toEqual(["full", "line"]);
});

test("so does its look ahead on nine squares", async ({ server }) => {
  const random = seeded(7);
  const endings = new Set();
  for (let count = 0; count < 60; count++) {
    const variant = count % 2 === 0 ? "classic" : "vanishing";
    const round = { moves: [], nextToVanish: variant === "vanishing" };
    const [pending, seen] = [[], [cellsAfter(round, [])]];
    while (seen.at(-1).length > 0) {
      // Random play never lasts until the move limit, so some rounds avoid a move that ends them.
      const goingOn = seen.at(-1).filter((cell) => cellsAfter(round, [...pending, { cell }]).length > 0);
      const choices = count % 3 === 0 && goingOn.length > 0 ? goingOn : seen.at(-1);
      pending.push({ cell: choices[random(choices.length)] });

      seen.push(cellsAfter(round, pending));
    }
    const moves = pending.map(({ cell }) => cell);
    const { positions } = await (await call(server, `analysis?variant=${variant}&moves=${moves}`)).json();
    expect(positions.map(({ legal }) => legal)).toEqual(seen);
    endings.add(positions.at(-1).result.reason);
  }
  expect([...endings].sort()).toEqual(["full", "limit", "line"]);
});

test("two friends play a round while a third watches, and review it by stepping", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends({ variant: "ultimate", turnSeconds: 600 });
  const watcher = await visit(lobby.url);
  await playRound([ada, ben], ULTIMATE_WIN.slice(0, 5));
  await expectInPlay(watcher, [5]);
  await expect(watcher.getByRole("group", { name: "Top left board, won by X" }).locator(".seal .X")).toBeVisible();
  await expect
    .poll(() => announcements(ben))
    .toContain(
      "Ada played X: Top left board, Middle right. X wins the top left board. Next: the middle right board. Your turn",
    );
  await playRound([ben, ada], ULTIMATE_WIN.slice(5));
  await expect(status(ada)).toHaveText("You win the round!");
  await expect.poll(() => boardsWith(ben, "data-winning")).toEqual([0, 1, 2]);
  await expectScore(watcher, { X: 1 });

  await button(ben, "Review").click();
  await expect(sheet(ben)).toContainText("The estimate swung most here");
  for (const name of ["First move", "Next move"]) await button(ben, name).click();
  await expect(sheet(ben)).toContainText("Move 1 of 17 X: Top left board, Middle left. Estimated chances: X ");
  await expect(sheet(ben).locator(".flag")).toHaveCount(0);
  const reader = await visit(await ben.locator(".share-link").textContent());
  for (const name of ["First move", "Next move"]) await button(reader, name).click();
  await button(reader, "Try again from here").click();
  await expect(reader.locator(".player.X")).toContainText("ComputerMedium");
  await expectInPlay(reader, [3]);
});

test("on touch the first tap only aims and shows where it leads, so a slip costs nothing", async ({ server, solo }) => {
  const page = await solo(LOCAL, PHONE);
  await square(page, 39).tap();
  await expectDestinations(page, [3]);
  await expect(note(page)).toHaveText("Tap it again to play there. Sends them to the middle left board.");
  await square(page, 38).tap();
  await expectDestinations(page, [2]);
  await expectMoves(server, page, []);
  await square(page, 38).tap();
  await expectMoves(server, page, [38]);
  await expectInPlay(page, [2]);
  await expect(note(page)).toHaveText(
    "The last move took the top right square, so the next goes in the top right board.",
  );
  await expectNoScrolling(page);
  await expectNoOverflow(page);
  expect((await square(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(24);
});

test("a mouse shows where a move leads, and a closed board frees the choice", async ({ solo }) => {
  const page = await solo(startingWith(FREE_CHOICE.slice(0, 4)), { viewport: PHONE.viewport });
  await square(page, 44).hover();
  await expectDestinations(page, [8]);
  await move(page, 38);
  await square(page, 22).hover();
  await expectDestinations(page, [0, 1, 2, 3, 5, 6, 7, 8]);
  await expect(square(page, 22)).toHaveAccessibleName(
    "Top right board, Centre, empty, Gives them a free choice of board.",
  );
  await expect(square(page, 0)).toBeDisabled();
  await move(page, 22);
  await expect(note(page)).toHaveText("The centre board is closed, so the next move goes in any lit board.");
  await expectAccessible(page);
});

test("a digit picks the board when the choice is free, and a digit picks the square", async ({ server, solo }) => {
  const page = await solo(startingWith(FREE_CHOICE));
  for (const key of ["5", "9"]) await page.keyboard.press(key);
  await expectInPlay(page, [8]);
  await expect(page.locator("#announcer")).toContainText("Bottom right board Now press a digit");
  for (const key of ["Escape", "7", "1", "3"]) await page.keyboard.press(key);
  await expectMoves(server, page, [...FREE_CHOICE, 54, 2]);
});

test("a half-made choice holds in its own board alone, and ends with the round", async ({ server, solo }) => {
  const page = await solo(LOCAL);
  await square(page, 0).focus();
  await page.keyboard.press("5");
  await expectDestinations(page, []);
  await page.keyboard.press("Enter");
  await page.keyboard.press("9");
  await expectInPlay(page, [8]);
  await fromMenu(page, "Agree a draw");
  await button(page, "Next round").click();
  await expect(page.getByRole("heading")).toHaveText("Round 2 of 3");
  for (const key of ["5", "5", "5"]) await page.keyboard.press(key);
  await expectMoves(server, page, [40]);
  await expect(toast(page)).toHaveText("That square is taken.");
});

test("a reason and a half-made choice outlast the server's answer to the move before", async ({
  server,
  relay,
  visit,
}) => {
  const { seatUrl } = await createLobby(server, startingWith(FREE_CHOICE.slice(0, -1)));
  const page = await visit(seatUrl.replace(server.url, relay.url));
  await page.locator(".board[data-playable]").waitFor();
  relay.delayMs = 500;
  for (const key of ["5", "5", "2", "5"]) await page.keyboard.press(key);
  await expect(page.locator('[data-condition="pending"]')).toHaveCount(0);
  await expect(toast(page)).toHaveText("That square is taken.");
  await expectInPlay(page, [1]);
});

test("an open offer doesn't hide how to finish a move", async ({ friends }) => {
  const { ada, ben } = await friends({ variant: "ultimate" }, PHONE);
  await fromMenu(ben, "Offer a draw");
  await button(ada, "Accept").waitFor();
  await square(ada, 38).tap();
  await expect(note(ada)).toContainText("Ben offers a draw. Tap it again to play there.");
  await expect(ada.locator("#announcer")).toContainText("Tap it again to play there.");
});

test("the note follows a move that is still on its way", async ({ relay, unevenFriends }) => {
  const { ada } = await unevenFriends({ variant: "ultimate" });
  relay.refuseWebSockets = true;
  relay.lose("up");
  await square(ada, 4).click();
  await expect(note(ada)).toContainText("the next goes in the centre board");
  await expectInPlay(ada, [4]);
});

test("Tab stops only in the board in play, and the arrows cross from one small board to the next", async ({
  server,
  solo,
}) => {
  const page = await solo(LOCAL);
  await button(page, "Menu").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(square(page, 12)).toBeFocused();
  await expectDestinations(page, [3]);
  await page.keyboard.press("Enter");
  await expectMoves(server, page, [12]);
  await expectInPlay(page, [3]);
  await page.keyboard.press("Tab");
  await expect(square(page, 27)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Hint")).toBeFocused();
});

test("the sending rule is explained in a first round only", async ({ solo }) => {
  const page = await solo({ ...startingWith(ULTIMATE_WIN.slice(0, -1)), bestOf: 0 });
  await move(page, ULTIMATE_WIN.at(-1));
  await button(page, "Play again").click();
  await expect(note(page)).toContainText("The first move goes anywhere.");
  await move(page, 38);
  await expect(note(page)).toBeEmpty();
});

test("the top level is Expert, gives a hint in the board in play, takes a move back, and has a record of its own", async ({
  visit,
}) => {
  const page = await visit();
  await page.getByRole("radio", { name: "Ultimate" }).check();
  await page.getByRole("radio", { name: "Expert" }).check();
  await button(page, "Play the computer").click();
  await move(page, 40);
  await expect(page.locator("[data-cell][data-mark]")).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("The computer would try:");
  await expect(page.locator('[data-in-play] [data-flag="hint"]')).toHaveCount(1);
  await button(page, "Take back").click();
  await expect(page.locator("[data-cell][data-mark]:not([data-condition])")).toHaveCount(0);
  await fromMenu(page, "Resign");
  await button(page, "Resign").click();
  await button(page, "Next round").waitFor();
  await goHome(page);
  await expect(page.getByRole("row", { name: "Expert" }).getByRole("cell")).toHaveText(["0", "0", "1"]);
  await expect(page.locator(".recent")).toContainText("Computer · Expert");
  await expect(page.getByText("Unbeatable")).toBeHidden();
});

test("a review opens where the estimate swung most, and says that it is one", async ({ server, visit }) => {
  const page = await visit(`${server.url}review?variant=ultimate&moves=${ULTIMATE_WIN}`, PHONE);
  const caption = page.locator(".caption");
  await expect(caption).toContainText(/The estimate swung most here: .'s chances went from about \d+% to \d+%/);
  await expect(page.getByText("An estimate. A draw counts half.")).toBeVisible();
  await expectAccessible(page);
  await expectNoOverflow(page);
  const [, swing] = /Move (\d+)/.exec(await caption.textContent());
  await expect(page.locator(".square").nth(ULTIMATE_WIN[swing - 1])).toHaveAccessibleName(/the biggest swing/);

  await button(page, "Last move").click();
  await button(page, "Previous move").click();
  await expect(caption).toContainText("Estimated chances: X 100%, O 0%.");
});
