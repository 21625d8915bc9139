import { createLobby, expect, OWN_TIME, PHONE, stateOf, test } from "../support/fixtures.js";
import { inTurnOrder } from "../support/group.js";
import {
  boardOf,
  button,
  expectBoard,
  fromMenu,
  move,
  note,
  OPENER_WINS,
  playRound,
  sheet,
  square,
  status,
  stopTime,
  toast,
} from "../support/play.js";

async function press(page, key) {
  await page.locator(".board[data-playable]").waitFor();
  await page.keyboard.press(key);
}

/** A key as another layout reports it: the same position, another character. */
async function pressAs(page, code, key) {
  await page.locator(".board[data-playable]").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
}

test("two people on one device finish a match by keyboard alone", async ({ visit }) => {
  const page = await visit();
  await button(page, "2 players").focus();
  await page.keyboard.press("Enter");
  for (const key of "14253") await press(page, key);
  await expectBoard(page, "XXXOO....");
  await page.keyboard.press("n");
  for (const key of "142596") await press(page, key);
  await expect(status(page)).toContainText("wins the match.");
  await square(page, 8).focus();
  await page.keyboard.press("Tab");
  await expect(button(page, "Play again")).toBeFocused();
  await expect(button(page, "Play again")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expectBoard(page, ".........");
  await expect(status(page)).toBeFocused();
  await expect(status(page)).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await press(page, "1");
  await expectBoard(page, "X........");
});

test("arrows move over the board and Enter plays", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "ArrowRight", "Space"]) {
    await press(page, key);
  }
  await expectBoard(page, "X...O....");
  await expect(square(page, 4)).toBeFocused();
});

test("the number pad counts by digit and AZERTY by position", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await pressAs(page, "Numpad7", "7");
  await pressAs(page, "Digit2", "é");
  await expectBoard(page, ".O....X..");
});

test("digits don't play while typing, or with a modifier", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await page.keyboard.press("Alt+1");
  await fromMenu(page, "Change name");
  await sheet(page).getByLabel("Name for X").pressSequentially("23");
  await expect(sheet(page).getByLabel("Name for X")).toHaveValue(/23/);
  await page.keyboard.press("Escape");
  await expect(sheet(page)).toBeHidden();
  await press(page, "9");
  await expectBoard(page, "........X");
});

test("a double tap never plays the other person's move, even if it slips", async ({ server, solo }) => {
  const page = await solo({ opponent: "local" }, PHONE);
  await square(page, 8).dblclick();
  await expectBoard(page, "........X");

  const [left, right] = [await square(page, 0).boundingBox(), await square(page, 1).boundingBox()];
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function tap(x, timestamp) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const y = left.y + left.height / 2;
      await devtools.send("Input.dispatchMouseEvent", { type, x, y, timestamp, button: "left", clickCount: 1 });
    }
  }
  await tap(left.x + left.width - 3, start);
  await expectBoard(page, "O.......X");
  await tap(right.x + 3, start + 0.15);
  await move(page, 4);
  expect((await stateOf(server, page)).round.moves).toEqual([8, 0, 4]);
});

test("the second half of a double click doesn't press the button that took the first one's place", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], OPENER_WINS);
  await button(page, "Next round").click();
  await expect(button(page, "Hint")).toBeEnabled();
  const asked = [];
  page.on("request", (request) => request.url().includes("analysis?opener=O") && asked.push(request.url()));
  await button(page, "Hint").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await move(page, 4);
  expect(asked).toEqual([]);
});

test("squares answer to touch", async ({ solo }) => {
  const page = await solo({ opponent: "bot" }, PHONE);
  await square(page, 4).tap();
  await expect.poll(() => boardOf(page)).toMatch(/^(?=.*O)....X....$/);
});

test("a tap that was meant for a reaction doesn't accept the offer that took its place", async ({
  server,
  unevenFriends,
}) => {
  const { ada, ben } = await unevenFriends({}, { ...PHONE, ...OWN_TIME });
  await button(ada, "Oops!").hover();
  await stopTime(ada);
  await fromMenu(ben, "Offer a draw");
  await button(ada, "Accept").waitFor();
  await ada.mouse.down();
  await ada.mouse.up();
  await ada.clock.runFor(1000);
  await button(ada, "Decline").click();
  await expect.poll(async () => (await stateOf(server, ben)).declined).toEqual([{ by: "O", what: "draw" }]);
});

test("an offer takes the focus from a reaction to its words, where Enter does nothing", async ({ friends }) => {
  const { ada, ben } = await friends();
  await ada.keyboard.press("Tab");
  await button(ada, "Wow!").focus();
  await fromMenu(ben, "Offer a draw");
  await expect(note(ada)).toBeFocused();
  await expect(note(ada)).toHaveCSS("outline-style", "solid");
  await expect(button(ada, "Accept")).toBeEnabled();
  for (const key of ["Enter", "Tab", "Enter"]) await ada.keyboard.press(key);
  await expect(ben.getByText("No draw: Ada plays on.")).toBeVisible();
  await expectBoard(ada, ".........");
});

test("a tap that was meant for the invitation isn't a move on the board that replaced it", async ({
  server,
  visit,
}) => {
  const lobby = await createLobby(server);
  const ada = await visit(lobby.seatUrl, OWN_TIME);
  await button(ada, "Copy link").waitFor();
  await stopTime(ada);
  await button(await visit(lobby.url), "Join").click();
  await square(ada, 4).click({ force: true });
  await ada.clock.runFor(1000);
  await move(ada, 0);
  await expectBoard(ada, "X........");
});

test("Back closes a sheet, and leaves the game only when none is open", async ({ visit }) => {
  const page = await visit();
  await button(page, "2 players").click();
  await fromMenu(page, "Resign");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(button(page, "Menu")).toBeFocused();
  await move(page, 4);

  await button(page, "Menu").click();
  await button(page, "Close").click();
  await page.goBack();
  await expect(button(page, "Play a friend")).toBeVisible();
});

test("Back from a retry returns to the game that was reviewed", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], OPENER_WINS);
  await button(page, "Review").click();
  await button(page, "Try again from here").click();
  await expectBoard(page, "XX.O.....");
  await page.goBack();
  await expectBoard(page, "XXXOO....");
});

test("a key or a tap that was meant for Next round plays no move in a round that starts by itself", async ({
  group,
}) => {
  const { organiser, players } = await group({ rules: { bestOf: 3 } }, ["Ada", "Ben"], OWN_TIME);
  await button(organiser, "Start").click();
  const [first, second] = await inTurnOrder(players);
  await playRound([first, second], OPENER_WINS);
  await expect(square(second, 4)).toBeFocused();
  await stopTime(second);
  await second.getByRole("heading", { name: "Round 2 of 3" }).waitFor();
  await expect(second.locator(".board")).toBeFocused();
  for (const key of ["Enter", "1"]) await second.keyboard.press(key);
  await square(second, 2).click({ force: true });

  await second.clock.runFor(1000);
  await second.locator(".board").press("Enter");
  await press(second, "9");
  await expectBoard(first, "........O");
});

for (const variant of ["classic", "vanishing"]) {
  test(`one more key after a winning ${variant} move does nothing`, async ({ server, relay, visit }) => {
    const { seatUrl } = await createLobby(server, { opponent: "local", variant });
    const page = await visit(seatUrl.replace(server.url, relay.url));
    await playRound([page], OPENER_WINS.slice(0, -1));
    relay.delayMs = 400;
    for (const key of "39") await page.keyboard.press(key);
    await expect(status(page)).toHaveText("Ada wins the round.");
    expect(await toast(page).textContent()).toBe("");
  });
}

test("a double tap on Take back takes back one move", async ({ server, solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], [0, 4, 8]);
  await button(page, "Take back").click();
  await expectBoard(page, "X...O....");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await move(page, 2);
  expect((await stateOf(server, page)).round.moves).toEqual([0, 4, 2]);
});
