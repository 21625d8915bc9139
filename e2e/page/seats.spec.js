import { PLAIN_HOST } from "../support/chromium.js";
import { createLobby, expect, test } from "../support/fixtures.js";
import { button, expectBoard, fromMenu, move, note, playRound, sheet, square, status, toast } from "../support/play.js";

async function openTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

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
  await button(ada, "Play a friend").click();
  const ben = await visit(await ada.locator(".share-link").textContent(), { prepare });
  await button(ben, "Join").click();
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
