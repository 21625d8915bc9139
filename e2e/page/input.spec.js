import { expect, PHONE, stateOf, test } from "../support/fixtures.js";
import {
  boardOf,
  button,
  expectBoard,
  fromMenu,
  move,
  OPENER_WINS,
  playRound,
  sheet,
  square,
  status,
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
  await page.keyboard.press("Enter");
  await expectBoard(page, ".........");
  await expect(square(page, 4)).toBeFocused();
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
  await button(page, "Hint").waitFor();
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
