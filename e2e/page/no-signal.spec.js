// After one visit, with the server stopped.
import { catalogue } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { createLobby, expect, OWN_TIME, PHONE, test } from "../support/fixtures.js";
import { CALM_LINE, pageKept, returnWithNoServer, startWith } from "../support/no-signal.js";
import { boardOf, button, changeGame, expectBoard, expectScore, fromMenu, goHome, move } from "../support/play.js";
import { note, OPENER_WINS, openTab, playOut, playRound, sheet, square, status, toast } from "../support/play.js";

const listed = (page) => page.locator(".recent li");

test("the home page opens, says what needs a connection, and notices its return", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await returnWithNoServer(server, visit, PHONE);
  await expect(page.locator(".greeting")).toContainText("No connection. You can still play the computer");
  for (const name of ["Play a friend", "Play a group", "Play a stranger"]) {
    await expect(button(page, name)).toHaveAccessibleDescription("Needs a connection");
    await button(page, name).press("Enter");
    await expect(toast(page)).toContainText("Can't reach the server");
    await expect(page).toHaveURL(server.url);
  }
  await expectAccessible(page);
  await expectNoOverflow(page);

  await server.start();
  await expect(button(page, "Play a friend")).toHaveAccessibleDescription("Send a link and play");
  await button(page, "2 players").click();
  await expect(page).toHaveURL(/\/l\/\w{8}$/);
});

test("every level plays every variant, with hints", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit);
  for (const variant of ["classic", "vanishing", "ultimate", "fourInARow", "fiveInARow"]) {
    for (const level of ["easy", "medium", "hard", "unbeatable"]) {
      await startWith(page, "Play the computer", { variant, level, mark: "O" });
      expect((await boardOf(page)).replaceAll(".", "")).toBe("X");
      await button(page, "Hint").click();
      await expect(page.locator('[data-flag="hint"]')).toHaveAttribute("data-cell");
      await goHome(page);
    }
  }
  await button(page, "Show all").click();
  await expect(listed(page)).toHaveCount(20);
});

test("a solo round is judged and reviewed, survives a reload, and counts once", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit);
  await startWith(page, "Play the computer", { level: "unbeatable" });
  await expect(toast(page)).toHaveText(CALM_LINE);
  await move(page, 0);
  await expectBoard(page, "X...O....");
  await page.reload();
  await expectBoard(page, "X...O....");
  await playOut(page);
  await expect(note(page)).toContainText("Your move (Middle left) missed a block.");
  await page.reload();
  await expectScore(page, { O: 1 });
  await button(page, "Review").click();
  await expect(sheet(page).locator(".caption")).toContainText("That misses a block.");
  await button(page, "Try again from here").click();
  await expectBoard(page, "XXO.O....");
  await goHome(page);
  await expect(listed(page)).toHaveText([/On this device/, /0–1.*On this device/s]);
  await expect(page.getByRole("row", { name: /Unbeatable/ }).getByRole("cell")).toContainText(["0", "0", "1"]);
});

test("two players have all of the menu that needs no second device", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit);
  await startWith(page, "2 players", { bestOf: 1, name: "Ada", partner: "Ben" });
  await playRound([page], [0, 4]);
  await button(page, "Take back").click();
  await expectBoard(page, "X........");

  await fromMenu(page, "Change name");
  await sheet(page).getByLabel("Name for O").fill("B".repeat(25));
  await button(page, "Save").click();
  await expect(toast(page)).toContainText("A name can have up to 24 characters");
  await sheet(page).getByLabel("Name for O").fill(" <b>Bea</b> ");
  await button(page, "Save").click();
  await expect(status(page)).toHaveText(/^\W?<b>Bea<\/b>\W?'s turn$/);

  await fromMenu(page, "Agree a draw");
  await changeGame(page, { choices: ["Ultimate"] });
  await expect(square(page, 80)).toBeVisible();

  await button(page, "Menu").click();
  await expect(sheet(page)).toContainText("it can't be watched or continued elsewhere");
  await expect(sheet(page).getByRole("button", { name: /watch|another device/ })).toHaveCount(0);
  await button(page, "Delete this game").click();
  await expect(sheet(page)).toContainText("The game goes from this device");
  await button(page, "Delete this game").click();
  await expect(toast(page)).toHaveText("The game was deleted.");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("copy");
});

test("the clock runs on the device", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit, OWN_TIME);
  await startWith(page, "2 players", { turnSeconds: 60, name: "Ada", partner: "Ben" });
  await page.clock.runFor(40_000);
  await move(page, 4);
  await page.clock.runFor(40_000);
  await expect(status(page)).toHaveText("Ben's turn");
  await page.clock.runFor(21_000);
  await expect(status(page)).toHaveText("Time ran out. Ada wins the round.");
});

test("two tabs show one game, and the computer answers once", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit);
  await startWith(page, "Play the computer", { level: "unbeatable" });
  const tab = await openTab(page);
  await move(tab, 0);
  await expectBoard(page, "X...O....");
  await move(page, 1);
  for (const each of [page, tab]) await expectBoard(each, "XXO.O....");
  await fromMenu(page, "Delete this game");
  await button(page, "Delete this game").click();
  await expect(tab.getByRole("heading")).toHaveText("This game was closed");
});

test("How to play works in the reader's language, and so does a review's link", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const words = catalogue("ar");
  const page = await returnWithNoServer(server, visit, { locale: "ar" });
  await page.getByRole("link", { name: words["learn.title"] }).click();
  const puzzle = page.locator(".puzzle").first();
  await expect(puzzle.locator("[data-mark]")).toHaveCount(4);
  await puzzle.getByRole("button").nth(2).click();
  await expect(puzzle.getByRole("status")).toContainText(words["learn.right"]);

  await page.goto(`${server.url}review?moves=0,1`);
  await expect(page.locator(".caption")).toContainText(words["why.allowed_win"]);
  await page.goto(`${server.url}review?moves=0,x`);
  await expect(page.getByRole("alert")).toHaveText(words["review.bad"]);
});

test("a language that is chosen later is kept too", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await pageKept(page);
  await page.getByLabel("Language").selectOption("Deutsch");
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith("=de"));
  await server.kill();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(button(page, "2 Spieler")).toBeVisible();
});

test("a friend's link says that it needs a connection, and opens when there is one", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const { url } = await createLobby(server);
  const page = await returnWithNoServer(server, visit);
  await page.goto(url);
  await expect(page.getByRole("heading")).toHaveText("Needs a connection");
  await server.start();
  await expect(button(page, "Join")).toBeVisible();
});

test("a game that began on a device opens there when the server is back, and nowhere else", async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const page = await returnWithNoServer(server, visit);
  await startWith(page, "2 players", {});
  await playRound([page], OPENER_WINS);
  await server.start();
  expect((await page.reload()).status()).toBe(200);
  await expectScore(page, { X: 1 });
  await expect((await visit(page.url())).getByRole("alert")).toContainText("only in the browser that keeps it");
});

test("a browser keeps its 50 latest games, and a spare of 20 others", async ({ ownServer, visit }) => {
  const page = await returnWithNoServer(await ownServer(), visit);
  await startWith(page, "2 players", {});
  const code = page.url().slice(-8);
  await page.evaluate((code) => {
    const [games, copy] = ["games", `copy.${code}`].map((name) => JSON.parse(localStorage[`noughts.${name}`]));
    for (let age = 1; age <= 80; age++) {
      const older = String(age).padStart(8, "0");
      const changes = { state: { ...copy.state, code: older }, saved: copy.saved - age };
      localStorage[`noughts.copy.${older}`] = JSON.stringify({
        ...copy,
        ...changes,
        kind: age > 50 ? "spare" : "moved",
      });
      games[older] = games[code];
    }
    localStorage["noughts.games"] = JSON.stringify(games);
  }, code);
  await page.reload();
  await square(page, 0).waitFor();
  const kept = await page.evaluate(() => Object.keys(localStorage).flatMap((name) => name.split("copy.")[1] ?? []));
  expect(kept).toHaveLength(70);
  expect(kept).toEqual(expect.arrayContaining([code, "00000049", "00000051", "00000070"]));
});
