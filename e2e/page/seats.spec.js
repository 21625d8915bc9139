import { PLAIN_HOST } from "../support/chromium.js";
import { createLobby, expect, test } from "../support/fixtures.js";
import {
  button,
  expectBoard,
  fromMenu,
  move,
  note,
  openTab,
  playRound,
  sheet,
  square,
  status,
  toast,
} from "../support/play.js";

test("a reload keeps the seat, and the key is never in the address", async ({ friends }) => {
  const { ada, ben, lobby } = await friends();
  await move(ada, 0);
  await Promise.all([ada.reload(), ben.reload()]);
  await playRound([ben, ada], [4, 8]);
  await expectBoard(ben, "X...O...X");
  expect([ada.url(), ben.url()]).toEqual([lobby.url, lobby.url]);
});

test("a host's second tab is the same player, and closing it leaves them online", async ({ friends }) => {
  const { ada, ben } = await friends();
  const tab = await openTab(ada);
  await move(tab, 0);
  await tab.close();
  await playRound([ben, ada], [4, 8]);
  await expectBoard(ben, "X...O...X");
  await expect(ben.locator("#announcer")).not.toContainText("offline");
});

test("a host can join from a second tab, and each tab keeps its own seat", async ({ visit }) => {
  const first = await visit();
  await button(first, "Play a friend").click();
  await expect(button(first, "Copy link")).toBeVisible();
  await expect(button(first, "Join as the second player")).toBeHidden();
  const second = await openTab(first);
  await button(second, "Join as the second player").click();
  await playRound([first, second], [0, 4]);
  await Promise.all([first.reload(), second.reload()]);
  await playRound([first, second], [8, 2]);
  await expectBoard(first, "X.O.O...X");
  await expect(status(await openTab(first))).toHaveText("Your turn");
});

test("a host's only tab never gives up the host's seat", async ({ server, visit }) => {
  const lobby = await createLobby(server);
  const first = await visit(lobby.seatUrl);
  await button(first, "Copy link").waitFor();
  const second = await openTab(first);
  await button(second, "Join as the second player").waitFor();
  await expect(button(first, "Join as the second player")).toBeHidden();
  await first.close();
  await button(second, "Join as the second player").click();
  await expect(toast(second)).toContainText("this one stays the host");
  await expect(button(second, "Join as the second player")).toBeHidden();
  await expect(button(second, "Copy link")).toBeVisible();
});

test("a device link that was cut off says so, and the good key stays", async ({ friends }) => {
  const { ada, ben, lobby } = await friends();
  for (const [cut, cells] of [
    [1, [0, 4]],
    [10, [8, 2]],
  ]) {
    await ada.goto("about:blank");
    await ada.goto(lobby.seatUrl.slice(0, -cut));
    await expect(toast(ada)).toContainText("It may have been cut off");
    await ada.reload();
    await playRound([ada, ben], cells);
  }
  await expectBoard(ada, "X.O.O...X");
});

test("someone without a key is told why no seat can be had, and what to do", async ({ server, friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  const keyless = await visit(lobby.url);
  await expect(note(keyless)).toContainText("close the game in your other browser");
  await Promise.all([ada.goto("about:blank"), ben.close()]);
  await expect(note(keyless)).toContainText("Both players are offline.");
  await button(keyless, "I am Ben").click();
  await expect(note(keyless)).toHaveText("Ada is offline too, and can let you in when they are back.");
  await ada.goto(lobby.url);
  await button(ada, "Let them in").click();
  await playRound([ada, keyless], [0, 4]);

  await keyless.goto((await createLobby(server, { opponent: "bot" })).url);
  await expect(note(keyless)).toContainText("open it where you began it");
});

test("a host who leaves to send the link finds the friend waiting, and is seen to be away", async ({
  server,
  visit,
}) => {
  const lobby = await createLobby(server);
  const ada = await visit(lobby.seatUrl);
  await button(ada, "Copy link").waitFor();
  await ada.goto("about:blank");
  const ben = await visit(lobby.url);
  await button(ben, "Join").click();
  await expect(ben.locator(".player.X")).toContainText("Offline");
  await ada.goBack();
  await expect(status(ada)).toHaveText("Your turn");
  await expect(ben.locator(".player.X")).not.toContainText("Offline");
});

test("a seat continues on another device through a private link", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  await fromMenu(ada, "Continue on another device");
  const link = await sheet(ada).locator(".share-link").textContent();
  expect(link).toBe(lobby.seatUrl);
  const tablet = await visit(link);
  await move(tablet, 4);
  await expect(tablet).toHaveURL(lobby.url);
  await expectBoard(ben, "....X....");
});

test("opening someone else's private link doesn't cost this browser its own seat", async ({ friends }) => {
  const { ben, lobby } = await friends();
  await move(await openTab(ben, lobby.seatUrl), 4);
  await move(await openTab(ben), 0);
  await expectBoard(ben, "O...X....");
});

test("a player who lost their key is let back in, and the old key still works", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  await move(ada, 0);
  await ben.goto("about:blank");
  const realBrowser = await visit(lobby.url);
  await button(realBrowser, "I am Ben").click();
  await expect(note(ada)).toContainText("Someone says they are Ben");
  await button(ada, "Let them in").click();
  await playRound([realBrowser, ada], [4, 8]);
  await ben.goto(lobby.url);
  await move(ben, 2);
  await expectBoard(realBrowser, "X.O.O...X");
});

test("someone who was declined is told so, and can't ask again at once", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  await ben.goto("about:blank");
  const stranger = await visit(lobby.url);
  await button(stranger, "I am Ben").click();
  await button(ada, "Decline").click();
  await expect(toast(stranger)).toContainText("didn't let you in");

  await button(stranger, "I am Ben").click();
  await expect(toast(stranger)).toContainText("Try again in a minute");
  await expect(button(ada, "Let them in")).toBeHidden();
});

test("a request for a seat goes away for both when its owner is back", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  await ben.goto("about:blank");
  const stranger = await visit(lobby.url);
  await button(stranger, "I am Ben").click();
  await expect(button(ada, "Let them in")).toBeVisible();

  await ben.goto(lobby.url);

  await expect(toast(stranger)).toContainText("no longer open");
  await expect(button(ada, "Let them in")).toBeHidden();
});

test("on plain http with storage blocked, play and reloads work", async ({ server, visit }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        });
      }
    });
  const ada = await visit(`http://${PLAIN_HOST}:${server.port}/`, { prepare });
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await expect(ada.getByText("isn't letting Noughts save anything")).toBeVisible();
  await button(ada, "Play a friend").click();
  await expect(ada.getByText("This browser isn't saving your seat.")).toBeVisible();
  const ben = await visit(await ada.locator(".share-link").textContent(), { prepare });
  await button(ben, "Join").click();
  await expect(toast(ben)).toContainText("This browser isn't saving your seat.");
  await playRound([ada, ben], [0, 4]);
  await Promise.all([ada.reload(), ben.reload()]);
  await playRound([ada, ben], [8, 2]);
  await expectBoard(ada, "X.O.O...X");
});

test("players rename themselves, and names stay text in their own direction", async ({ friends }) => {
  const { ada, ben } = await friends();
  await fromMenu(ada, "Change name");
  const input = sheet(ada).getByLabel("Your name");
  await input.fill("x".repeat(25));
  await input.press("Enter");
  await expect(toast(ada)).toContainText("up to 24 characters");
  const name = "<b>ليلى</b> 👩‍👩‍👧 {name}$&";
  await input.fill(name);
  await input.press("Enter");
  await expect(sheet(ada)).toBeHidden();
  await expect(ben.locator(".player.X bdi")).toHaveText(name);
  await expect(status(ben).locator("bdi")).toHaveText(name);
});

test("on one device both seats can be renamed", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await fromMenu(page, "Change name");
  await page.getByLabel("Name for X").fill("Mum");
  await page.getByLabel("Name for O").fill("Sam");
  await button(page, "Save").click();
  await square(page, 0).click();
  await expect(page.locator(".player .name")).toHaveText(["Mum", "Sam"]);
});
