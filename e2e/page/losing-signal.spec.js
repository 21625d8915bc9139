// When the server is lost during a game that needs no second device.
import { call, storedState } from "../support/api.js";
import { PLAIN_HOST } from "../support/chromium.js";
import { expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { createLobby, expect, PHONE, stateOf, test } from "../support/fixtures.js";
import { CALM_LINE, engineLoaded, pageKept, startWith } from "../support/no-signal.js";
import { announcements, button, expectBoard, expectScore, goHome, move, note } from "../support/play.js";
import { OPENER_WINS, openTab, playOut, playRound, sheet, square, toast } from "../support/play.js";

const listed = (page) => page.locator(".recent li");
const expectDeleted = (server, code) =>
  expect.poll(async () => (await call(server, `lobbies/${code}`)).status).toBe(404);

/** Gives a function that tells whether "Reconnecting…" has been on the page since. */
async function watchForReconnecting(page) {
  await page.evaluate(() => {
    const look = () => (window.sawReconnecting ||= document.body.textContent.includes("Reconnecting"));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  return () => page.evaluate(() => window.sawReconnecting);
}

test("on plain http a match goes on from the same position and score, and is listed once", async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const page = await visit(server.url.replace("127.0.0.1", PLAIN_HOST));
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await startWith(page, "2 players", { bestOf: 5 });
  await playRound([page], OPENER_WINS);
  await button(page, "Next round").click();
  await move(page, 0);
  await engineLoaded(page);
  const sawReconnecting = await watchForReconnecting(page);
  const { code } = await stateOf(server, page);

  await server.kill();
  await square(page, 3).click();
  await expect(toast(page)).toHaveText(CALM_LINE);
  await expectBoard(page, "O..X.....");
  await playRound([page], [1, 4, 2]);
  await expectScore(page, { X: 1, O: 1 });
  await expect(note(page)).toContainText("move (Centre) missed a block");
  await button(page, "Review").click();
  await expect(sheet(page).getByRole("option")).toHaveCount(2);
  await page.keyboard.press("Escape");
  expect(await sawReconnecting()).toBe(false);
  expect(await announcements(page)).not.toContain("Connected again.");

  await goHome(page);
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.locator(".puzzle").first().locator("[data-mark]")).toHaveCount(4);
  await goHome(page);
  await startWith(page, "Play the computer", {});

  await server.start();
  await page.goto(new URL("/", page.url()).href);
  await expect(listed(page)).toHaveText([/Computer.*On this device/s, /1–1.*On this device/s]);
  await listed(page).last().getByRole("link").click();
  await button(page, "Next round").click();
  await move(page, 8);
  await expectDeleted(server, code);
});

test("a link that goes silent while the computer is thinking costs nothing", async ({ ownServer, visit }) => {
  const server = await ownServer({ "bot-delay-ms": 600_000 });
  const page = await visit(server.url);
  await startWith(page, "Play the computer", { level: "unbeatable" });
  await move(page, 0);
  await engineLoaded(page);
  process.kill(server.pid, "SIGSTOP");
  await expectBoard(page, "X...O....");
  await expect(toast(page)).toHaveText(CALM_LINE);
  await playOut(page);
  await goHome(page);
  await expect(page.getByRole("row", { name: /Unbeatable/ }).getByRole("cell")).toContainText(["0", "0", "1"]);
  await startWith(page, "2 players", {});
  await expect(page).toHaveURL(/\/d\/\w{8}$/);
});

test("a broken socket to a server that still answers leaves the game there", async ({ server, relay, visit }) => {
  const page = await visit(relay.url);
  await startWith(page, "2 players", {});
  await move(page, 0);
  await engineLoaded(page);
  relay.lose("up", "down");
  await move(page, 4);
  expect((await stateOf(server, page)).round.moves).toEqual([0, 4]);
  await expect(toast(page)).toBeEmpty();
});

test("a game with a friend says that it is reconnecting, and keeps a move made meanwhile", async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const { seatUrl, url } = await createLobby(server);
  const [ada, ben] = [await visit(seatUrl), await visit(url)];
  await button(ben, "Join").click();
  await move(ada, 0);
  await engineLoaded(ada);
  await expectBoard(ben, "X........");
  await server.kill();
  await expect(ada.getByText("Reconnecting…")).toBeVisible();
  await square(ben, 4).click();
  await server.start();
  await expectBoard(ada, "X...O....");
  await expect(ada.getByText("Reconnecting…")).toBeHidden();
});

test("a game that was left on the server opens with no connection, in both of two tabs", async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await startWith(page, "2 players", {});
  await playRound([page], [0, 4]);
  await pageKept(page);
  const address = page.url();
  await goHome(page);
  await server.kill();
  await page.reload();
  await listed(page).getByRole("link").click();
  const tab = await openTab(page, address);
  await move(tab, 8);
  for (const each of [page, tab]) await expectBoard(each, "X...O...X");
});

test("without its engine a game waits for the server, and loses nothing", async ({ server, relay, visit }) => {
  relay.fail("/engine.js");
  const page = await visit(relay.url);
  await startWith(page, "2 players", {});
  await move(page, 0);
  const mend = relay.fail("/api/");
  relay.cut();
  await square(page, 4).click();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  mend();
  await expectBoard(page, "X...O....");
  expect((await stateOf(server, page)).round.moves).toEqual([0, 4]);
});

test("once the engine is there, the coach and the review ask the server for no analysis", async ({ relay, visit }) => {
  const page = await visit(relay.url);
  await startWith(page, "Play the computer", { level: "unbeatable" });
  await move(page, 0);
  await engineLoaded(page);
  await button(page, "Hint").click();
  await expect(page.locator('[data-flag="hint"]')).toHaveCount(1);
  await playOut(page);
  await expect(note(page)).toContainText("missed a block");
  relay.fail("/api/");
  await button(page, "Review").click();
  await expect(sheet(page).locator(".caption")).toContainText("That misses a block.");
  expect(relay.count("/analysis")).toBe(0);
});

/** Plays a first move through the relay, and then gives a way to cut the page off from the API. */
async function afterFirstMove({ server, relay, visit }, rules) {
  const lobby = await createLobby(server, rules);
  const page = await visit(lobby.seatUrl.replace(server.url, relay.url), PHONE);
  await move(page, 0);
  await engineLoaded(page);
  await page.locator(".board[data-playable]").waitFor();
  function cutOff() {
    const mend = relay.fail("/api/");
    relay.cut();
    return mend;
  }
  return { page, lobby, cutOff };
}

test("a game that has moved says so, has the device's address, and leaves nothing on the server", async ({
  server,
  relay,
  visit,
}) => {
  const { page, lobby, cutOff } = await afterFirstMove({ server, relay, visit }, { opponent: "local" });
  // The server gets this move, and the page doesn't learn that it has.
  relay.strand("down");
  await square(page, 4).click();
  await expect.poll(async () => (await storedState(server, lobby.code)).round.moves).toEqual([0, 4]);
  const mend = cutOff();
  await square(page, 8).click();
  await expect(page.locator(".progress")).toContainText("On this device");
  await expect(page).toHaveURL(`${relay.url}d/${lobby.code}`);
  await expect(page.locator('[data-condition="pending"]')).toHaveCount(0);
  await expectNoOverflow(page);
  await expectNoScrolling(page);
  mend();
  await expectDeleted(server, lobby.code);
  await page.reload();
  await expectBoard(page, "X...O...X");
  await goHome(page);
  await expect(listed(page)).toHaveCount(1);
});

test("a game that also went on elsewhere becomes two, in every tab", async ({ server, relay, visit }) => {
  const { page, lobby, cutOff } = await afterFirstMove({ server, relay, visit }, { opponent: "local" });
  const tab = await openTab(page);
  await expectBoard(tab, "X........");
  const mend = cutOff();
  await move(page, 4);
  await move(await visit(lobby.seatUrl), 8);
  mend();
  await expect(toast(page)).toContainText("there are now two");
  for (const each of [page, tab]) {
    await expect(each).not.toHaveURL(RegExp(lobby.code));
    await expectBoard(each, "X...O....");
  }
  await move(page, 2);
  await goHome(page);
  await expect(listed(page)).toHaveCount(2);
  await listed(page).filter({ hasNotText: "On this device" }).getByRole("link").click();
  await expectBoard(page, "X.......O");
  await move(page, 1);
  expect((await storedState(server, lobby.code)).round.moves).toEqual([0, 8, 1]);
  await expectBoard(tab, "X.X.O....");
});

test("a game that an earlier release moved to the device opens, and its server's copy goes", async ({
  server,
  solo,
}) => {
  const page = await solo({ opponent: "bot", level: "unbeatable" });
  await move(page, 0);
  await expectBoard(page, "X...O....");
  const { code } = await stateOf(server, page);
  await goHome(page);
  await page.evaluate((name) => {
    const { state, rounds, saved } = JSON.parse(localStorage[name]);
    localStorage[name] = JSON.stringify({ state, rounds, kind: "moved", saved });
  }, `noughts.copy.${code}`);
  await page.goto(`${server.url}l/${code}`);
  await expectDeleted(server, code);
  await expectBoard(page, "X...O....");
  await move(page, 1);
  await expectBoard(page, "XXO.O....");
});
