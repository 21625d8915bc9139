// A returning visitor's solo game is drawn, and can be played, before the server has stored it.
import { createLobby, expect, stateOf, test } from "../support/fixtures.js";
import { CALM_LINE, engineLoaded, pageKept } from "../support/no-signal.js";
import { boardOf, button, expectBoard, goHome, move, square, toast } from "../support/play.js";

const pending = (page) => page.locator('[data-condition="pending"]');
const listed = (page) => page.locator(".recent li");

/** Opens the home page with its engine running. `request` is the page's request for a lobby, once it has made one. */
async function returnToSlowServer(visit) {
  const page = await visit();
  await pageKept(page);
  await engineLoaded(page);
  let hold;
  const request = new Promise((resolve) => (hold = resolve));
  await page.context().route("**/api/v1/lobbies", hold, { times: 1 });
  return { page, request };
}

async function start(page, way) {
  await button(page, way).click();
  await page.locator(".board[data-playable]").waitFor();
}

test("a move made before the server has answered is stored, and the board stays as it is @quick", async ({
  server,
  visit,
}) => {
  const { page, request } = await returnToSlowServer(visit);
  await start(page, "Play the computer");
  await square(page, 4).press("Enter");
  await expect(pending(page)).toHaveCount(1);
  const pressed = await square(page, 4).elementHandle();

  await (await request).continue();
  await expect.poll(async () => (await stateOf(server, page)).round.moves).toEqual([4, expect.any(Number)]);
  await expect(page.locator('[data-mark="O"][data-cell]')).toHaveCount(1);
  expect(await pressed.evaluate((element) => element === document.activeElement)).toBe(true);
  await expect(toast(page)).toBeEmpty();

  const board = await boardOf(page);
  await page.reload();
  await expectBoard(page, board);
  await page.goBack();
  await expect(listed(page)).toHaveCount(1);
});

test("the menu and the actions wait until the game is stored", async ({ visit }) => {
  const { page, request } = await returnToSlowServer(visit);
  await start(page, "Play the computer");
  await expect(button(page, "Menu")).toBeDisabled();
  await expect(button(page, "Hint")).toBeDisabled();
  await (await request).continue();
  await expect(button(page, "Menu")).toBeEnabled();
  await expect(button(page, "Hint")).toBeEnabled();
});

for (const [draw, mark] of [
  [0.1, "X"],
  [0.9, "O"],
]) {
  test(`a random mark is the same on the board and on the server, when it is ${mark}`, async ({ server, visit }) => {
    const { page, request } = await returnToSlowServer(visit);
    await page.evaluate((value) => (Math.random = () => value), draw);
    await page.evaluate(() => localStorage.setItem("noughts.preferences", '{"mark": "random"}'));
    await button(page, "Play the computer").click();
    await square(page, 0).waitFor();
    const seats = await page.locator(".scoreboard").innerText();
    await (await request).continue();
    expect((await stateOf(server, page)).host).toBe(mark);
    expect(await page.locator(".scoreboard").innerText()).toBe(seats);
  });
}

test("if the server turns out to be lost, the game goes on with the move that was made", async ({ visit }) => {
  const { page, request } = await returnToSlowServer(visit);
  await start(page, "2 players");
  await page.context().setOffline(true);
  await square(page, 4).click();
  await (await request).abort();
  await expect(toast(page)).toHaveText(CALM_LINE);
  await expectBoard(page, "....X....");
  await move(page, 0);
  await page.reload();
  await expectBoard(page, "O...X....");
});

test("if the server refuses the game, it says why and goes on with the move that was made", async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer({ "max-lobbies": 1 });
  await createLobby(server);
  const { page, request } = await returnToSlowServer(() => visit(server.url));
  await start(page, "2 players");
  await square(page, 4).click();
  await expect(pending(page)).toHaveCount(1);
  await (await request).continue();
  await expect(toast(page)).toContainText("This game stays on this device");
  await expectBoard(page, "....X....");
  await page.reload();
  await expectBoard(page, "....X....");
});

test("going home before the server has answered keeps the game and its move", async ({ visit }) => {
  const { page, request } = await returnToSlowServer(visit);
  await start(page, "2 players");
  await square(page, 4).click();
  await expect(pending(page)).toHaveCount(1);
  await goHome(page);
  await (await request).continue();
  await listed(page).getByRole("link").click();
  await expectBoard(page, "....X....");
});

test("a reload before the server has answered leads home", async ({ server, visit }) => {
  const { page } = await returnToSlowServer(visit);
  await start(page, "2 players");
  await page.reload();
  await expect(button(page, "2 players")).toBeVisible();
  expect(page.url()).toBe(server.url);
});
