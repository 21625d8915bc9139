// On a slow or dead link, nothing that the player does is lost or doubled.
import { createLobby, expect, stateOf, test } from "../support/fixtures.js";
import { button, chatBox, chatLines, expectBoard, fromMenu, goHome, move, note, sheet } from "../support/play.js";
import { square, status, toast, typeLine } from "../support/play.js";

const SLOW_MS = 600;

async function throughRelay({ server, relay, visit }, rules) {
  return visit((await createLobby(server, rules)).seatUrl.replace(server.url, relay.url));
}

test("lines typed one after another arrive apart and in order", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  for (const page of [ada, ben]) await button(page, "Chat").click();
  relay.delayMs = SLOW_MS;
  await chatBox(ada).pressSequentially("hi\nok\nok\n");
  for (const page of [ada, ben]) await expect(chatLines(page)).toHaveText(["hi", "ok", "ok"]);
  await expect(sheet(ada).locator(".unsent")).toHaveCount(0);
  await expect(chatBox(ada)).toHaveValue("");
});

for (const direction of ["up", "down"]) {
  test(`a line is said exactly once when the link dies on the way ${direction}`, async ({ relay, unevenFriends }) => {
    const { ada, ben } = await unevenFriends();
    for (const page of [ada, ben]) await button(page, "Chat").click();
    relay.lose(direction);
    await typeLine(ada, "first");
    await expect(sheet(ada).locator(".unsent")).toContainText("Sending…");
    await typeLine(ada, "second");
    await expect(chatLines(ben)).toHaveText(["first", "second"]);
  });
}

test("on one device the second player needn't wait for the first move's answer", async ({ server, relay, visit }) => {
  const page = await throughRelay({ server, relay, visit }, { opponent: "local", guestName: "Ben" });
  await page.locator(".board[data-playable]").waitFor();
  relay.lose("up");
  await square(page, 0).click();
  await expect(status(page)).toHaveText("Ben's turn");
  await square(page, 8).click();
  await expect(square(page, 8)).toHaveAccessibleName("Bottom right, O, sending");
  await square(page, 2).click();
  await expectBoard(page, "X.X.....O");
  expect((await stateOf(server, page)).round.moves).toEqual([0, 8, 2]);
});

test("a resignation survives a dead socket, and the other player's move", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  await move(ada, 0);
  await fromMenu(ada, "Resign");
  await expect(button(ada, "Resign")).toBeEnabled();
  relay.lose("up", "down");
  await button(ada, "Resign").click();
  await expect(status(ada)).toHaveText("Resigning…");
  await move(ben, 4);
  await expect(status(ben)).toHaveText("Ada resigned. You win the round!");
});

test("a resignation on a dead socket survives going home", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  await fromMenu(ada, "Resign");
  relay.lose("up", "down");
  await button(ada, "Resign").click();
  await goHome(ada);
  await expect(status(ben)).toHaveText("Ada resigned. You win the round!");
  await expect(ben.locator(".player.X")).toContainText("Offline");
});

test("a game that is slow to start doesn't pull its player out of another screen", async ({ relay, visit }) => {
  // With an engine, the board would not wait for the server.
  relay.fail("/engine.js");
  const page = await visit(relay.url);
  await button(page, "2 players").waitFor();
  relay.delayMs = 2000;
  await button(page, "2 players").click();
  await page.getByRole("link", { name: "How to play" }).click();
  await page.waitForFunction(() => localStorage["noughts.games"]);
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
});

test("an offer and its answer survive a dead socket", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  await fromMenu(ben, "Offer a draw");
  await button(ada, "Decline").waitFor();
  relay.lose("up");
  await button(ada, "Decline").click();
  await expect(toast(ben)).toHaveText("No draw: Ada plays on.");
  await expect(button(ada, "Decline")).toBeHidden();
  relay.lose("down");
  await fromMenu(ada, "Offer a draw");
  await expect(note(ada)).toHaveText("You offered a draw.");
  await expect(toast(ada)).toBeEmpty();
});

test("two taps on Try again make one game", async ({ relay, visit }) => {
  const page = await visit(`${relay.url}review?opener=X&moves=0,1,4`);
  await button(page, "Try again from here").waitFor();
  relay.delayMs = SLOW_MS;
  await button(page, "Try again from here").dblclick();
  await expectBoard(page, "X........");
  expect(relay.paths.filter((path) => path.endsWith("/lobbies"))).toHaveLength(1);
});

test("two taps on Add a bot add one, without a complaint", async ({ server, relay, visit }) => {
  const page = await throughRelay({ server, relay, visit });
  await button(page, "Add a bot").waitFor();
  relay.delayMs = SLOW_MS;
  await button(page, "Add a bot").dblclick();
  await move(page, 4);
  await expect(toast(page)).toBeEmpty();
});
