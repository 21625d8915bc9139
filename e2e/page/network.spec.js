import { expect, OWN_TIME, stateOf, test } from "../support/fixtures.js";
import {
  button,
  expectBoard,
  fromMenu,
  move,
  OPENER_WINS,
  playRound,
  square,
  status,
  stopTime,
  toast,
} from "../support/play.js";

for (const [what, direction] of [
  ["the move", "up"],
  ["only the answer", "down"],
]) {
  test(`when ${what} is lost, the move shows as pending and is played exactly once`, async ({
    server,
    relay,
    unevenFriends,
  }) => {
    const { ada, ben } = await unevenFriends();
    relay.lose(direction);
    await square(ada, 4).click();
    await expect(square(ada, 4)).toHaveAccessibleName("Centre, X, sending");
    await square(ada, 0).click({ force: true });
    await move(ben, 8);
    await expectBoard(ada, "....X...O");
    expect((await stateOf(server, ada)).round.moves).toEqual([4, 8]);
    await expect(toast(ada)).toBeEmpty();
  });
}

test("a pending move that the game overtakes is withdrawn, with a word of why", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  relay.lose("up");
  await fromMenu(ben, "Resign");
  await square(ada, 4).click();
  await button(ben, "Resign").click();
  await expect(toast(ada)).toHaveText("The game moved on before your move arrived.");
  await expect(square(ada, 4)).toHaveAccessibleName("Centre, empty");
});

for (const event of ["visibilitychange", "pageshow", "online"]) {
  test(`${event} finds out a socket that looks open and is dead`, async ({ relay, unevenFriends }) => {
    const { ada, ben } = await unevenFriends({}, OWN_TIME);
    await move(ada, 4);
    // With the clock stopped and then run for less than a heartbeat, only the event can cause a probe.
    await ada.reload();
    await expectBoard(ada, "....X....");
    await stopTime(ada);
    relay.lose("up", "down");
    await move(ben, 0);
    await ada.evaluate((type) => document.dispatchEvent(new Event(type, { bubbles: true })), event);
    await ada.clock.runFor(5500);
    await expectBoard(ada, "O...X....");
  });
}

test("blocked WebSockets are named as the cause, and play starts once they pass", async ({ relay, visit }) => {
  relay.refuseWebSockets = true;
  const page = await visit(relay.url);
  await button(page, "Play the computer").click();
  await expect(page.getByRole("alert")).toContainText("WebSockets don't get through");
  relay.refuseWebSockets = false;
  await expect(status(page)).toHaveText("Your turn");
});

test("starting a game offline with no engine says so, and works on the next tap", async ({ relay, visit }) => {
  relay.fail("/engine.js");
  const page = await visit(relay.url);
  await button(page, "2 players").waitFor();
  await page.context().setOffline(true);
  await button(page, "2 players").click();
  await expect(toast(page)).toContainText("Can't reach the server");
  await page.context().setOffline(false);
  await button(page, "2 players").click();
  await expectBoard(page, ".........");
});

test("an upgrade reloads the page between rounds, once, and keeps the seat", async ({ solo }) => {
  // The page is made to look older than the server, as it is after an upgrade.
  let loads = 0;
  const prepare = (page) => {
    page.on("request", (request) => request.isNavigationRequest() && loads++);
    return page.addInitScript(() =>
      document.addEventListener("readystatechange", () => (document.documentElement.dataset.build = "older")),
    );
  };
  const page = await solo({ opponent: "local" }, { prepare });
  await playRound([page], OPENER_WINS.slice(0, -1));
  expect(loads).toBe(1);
  await Promise.all([page.waitForEvent("load"), square(page, 2).click()]);
  await button(page, "Next round").click();
  await playRound([page], OPENER_WINS);
  await button(page, "Next round").click();
  await expectBoard(page, ".........");
  expect(loads).toBe(2);
});

test("under a sub-path nothing is asked for outside it", async ({ relay, visit }) => {
  relay.prefix = "/games/ttt";
  const page = await visit(`${relay.url}games/ttt/`);
  await button(page, "2 players").click();
  await playRound([page], OPENER_WINS);
  await page.reload();
  await button(page, "Review").click();
  await button(page, "Try again from here").click();
  await button(page, "Hint").waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "How to play" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
  expect(relay.paths.filter((path) => !path.startsWith("/games/ttt/"))).toEqual([]);
});

test("a new solo game's board doesn't wait for its socket, and a move made that early counts once", async ({
  server,
  relay,
  visit,
}) => {
  const page = await visit(relay.url);
  await button(page, "2 players").waitFor();
  await page.route("**/api/v1/lobbies", async (route) => {
    const response = await route.fetch();
    relay.delayMs = 1500;
    await route.fulfill({ response });
  });
  const frames = [];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => frames.push(JSON.parse(payload).type));
    socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload).type));
  });
  await button(page, "2 players").click();
  await move(page, 4);
  expect(frames.slice(0, 4)).toEqual(["hello", "ping", "move", "you"]);
  expect(frames.filter((type) => type === "move")).toHaveLength(1);
  expect((await stateOf(server, page)).round.moves).toEqual([4]);
});
