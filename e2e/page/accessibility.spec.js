import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { createLobby, expect, PHONE, test } from "../support/fixtures.js";
import {
  announcements,
  button,
  fromMenu,
  move,
  note,
  OPENER_WINS,
  openOptions,
  playRound,
  sheet,
  square,
} from "../support/play.js";

async function check(page, ready) {
  await ready.waitFor();
  await expectAccessible(page);
  await expectNoOverflow(page);
}

test("squares say their place and content, stay focusable, and keep the focus", async ({ friends }) => {
  const { ada, ben } = await friends();
  await square(ben, 4).focus();
  await expect(square(ben, 4)).toHaveAccessibleName("Centre, empty");
  await move(ada, 4);
  await expect(square(ben, 4)).toHaveAccessibleName("Centre, X");
  await expect(square(ben, 4)).toBeFocused();
  await ben.keyboard.press("Shift+Tab");
  await ben.keyboard.press("Tab");
  await expect(square(ben, 4)).toBeFocused();
});

test("each move and the result are announced once", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends();
  await playRound([ada, ben], OPENER_WINS.slice(0, 2));
  await visit(lobby.url);
  await ben.getByRole("img", { name: "1 person watching" }).waitFor();
  await playRound([ada, ben], OPENER_WINS.slice(2));
  await expect(note(ben)).toContainText("Your move");
  expect(await announcements(ben)).toEqual([
    "Round 1 of 3. Ada's turn",
    "Ada played X: Top left. Your turn",
    "You played O: Middle left. Ada's turn",
    "Ada played X: Top middle. Your turn",
    "You played O: Centre. Ada's turn",
    "Ada played X: Top right. Ada wins the round. Score: Ada 1, Ben 0, draws 0.",
    await note(ben).textContent(),
  ]);
});

test("moves and the result are announced while a sheet is open, and stay said when it closes", async ({ friends }) => {
  const { ada, ben } = await friends();
  const audible = ben.locator("#announcer:not([inert] *, [aria-hidden] *)");
  await button(ben, "Menu").click();
  await move(ada, 4);
  await expect(audible).toContainText("Ada played X: Centre. Your turn");
  await button(ben, "Resign").click();
  await button(ben, "Cancel").waitFor();
  await fromMenu(ada, "Resign");
  await button(ada, "Resign").click();
  await expect(sheet(ben)).toBeHidden();
  await expect(audible).toContainText("Ada resigned. You win the round!");
});

test("home, How to play and a dead link pass axe at 320 px", async ({ server, visit }) => {
  const page = await visit(server.url, PHONE);
  await openOptions(page);
  await check(page, page.getByLabel("Turn clock"));
  await page.getByRole("link", { name: "How to play" }).click();
  await check(page, page.locator(".puzzle .mark").first());
  await page.goto(`${server.url}l/00000000`);
  await check(page, page.getByRole("alert"));
  await page.goto(`${server.url}review?opener=X&moves=0,1,4`);
  await check(page, button(page, "Next move"));
});

test("the invitation's screens pass axe at 320 px", async ({ server, visit }) => {
  const lobby = await createLobby(server, { turnSeconds: 30, tiebreak: true, chat: "reactions" });
  const ada = await visit(lobby.seatUrl, PHONE);
  await check(ada, button(ada, "Copy link"));
  await button(ada, "Enlarge the QR code").click();
  await check(ada, sheet(ada));
  const ben = await visit(lobby.url, PHONE);
  await check(ben, button(ben, "Join"));
});

test("a friend game and its sheets pass axe at 320 px", async ({ friends }) => {
  const { ada, ben } = await friends({ turnSeconds: 600 }, PHONE);
  await playRound([ada, ben], [0, 3]);
  await check(ada, button(ada, "Wow!"));
  await fromMenu(ben, "Offer a draw");
  await check(ada, button(ada, "Accept"));
  await button(ada, "Chat").click();
  await button(sheet(ada), "Hello!").click();
  await check(ada, ada.locator(".line"));
  await button(ben, "Menu").click();
  await check(ben, sheet(ben));
  await button(ben, "Continue on another device").click();
  await check(ben, button(ben, "Copy link"));
  await button(ada, "Close").click();
  await fromMenu(ada, "Delete this game");
  await check(ada, button(ada, "New link"));
});

test("the coach's screens and the record pass axe at 320 px", async ({ solo }) => {
  const page = await solo({ opponent: "bot", bestOf: 1 }, PHONE);
  await button(page, "Hint").click();
  await check(page, page.locator(".flag.hint"));
  await move(page, 4);
  await fromMenu(page, "Resign");
  await check(page, button(page, "Cancel"));
  await button(page, "Resign").click();
  await check(page, button(page, "Play again"));
  await button(page, "Review").click();
  await check(page, button(page, "Next move"));
  await button(page, "Close").click();
  await fromMenu(page, "How to play");
  await check(page, page.locator(".puzzle .mark").first());
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Home" }).click();
  await check(page, page.getByRole("heading", { name: "Your games" }));
});

test("the colours follow the system's scheme", async ({ server, visit }) => {
  const page = await visit(server.url, { colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(26, 21, 40)");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 245, 230)");
});
