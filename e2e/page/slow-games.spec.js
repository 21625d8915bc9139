// Games that two friends play over days.
import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { PLAIN_HOST } from "../support/chromium.js";
import { createLobby, expect, OWN_TIME, PHONE, stateOf, test } from "../support/fixtures.js";
import {
  announcements,
  button,
  changeGame,
  DRAW,
  fromMenu,
  goHome,
  move,
  note,
  OPENER_WINS,
  playRound,
  pressForAll,
  radio,
  sheet,
  status,
  toast,
} from "../support/play.js";

const SLOW = { pace: "slow" };

test("the invite offers a slow game, which puts the clock aside, and the last of several taps counts", async ({
  server,
  relay,
  visit,
}) => {
  const lobby = await createLobby(server, { turnSeconds: 30 });
  const ada = await visit(lobby.seatUrl.replace(server.url, relay.url), PHONE);
  const rules = async () => (await stateOf(server, ada)).rules;
  await expect(radio(ada, "Play now")).toBeChecked();

  await radio(ada, "Take turns over days").check();
  await expect.poll(rules).toMatchObject({ pace: "slow", turnSeconds: 0 });
  await expectAccessible(ada);
  const ben = await visit(lobby.url);
  await expect(ben.getByText("three days")).toBeVisible();

  await ada.getByRole("radio").evaluateAll(([live, slow]) => [live, slow, live].forEach((each) => each.click()));
  await expect(ben.getByText("three days")).toBeHidden();
  await expect.poll(rules).toMatchObject({ pace: "live", turnSeconds: 30 });
  await expect(radio(ada, "Play now")).toBeChecked();
});

test("a friend who has closed the page is no trouble", async ({ friends }) => {
  const { ada, ben } = await friends(SLOW, PHONE);
  await ben.close();
  await move(ada, 4);

  await expect(note(ada)).toHaveText("Ben can play later. You can close this page.");
  await expect(ada.getByText("Offline")).toHaveCount(0);
  expect((await announcements(ada)).join()).not.toContain("offline");
  await expectNoScrolling(ada);
  await expectAccessible(ada);
});

test("Tell Ben opens the share sheet with the link, and only once it is his turn", async ({ friends }) => {
  const prepare = (page) => page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const { ada, lobby } = await friends(SLOW, { prepare });
  await expect(button(ada, "Tell Ben")).toHaveCount(0);

  await move(ada, 4);
  await button(ada, "Tell Ben").click();

  await expect.poll(() => ada.evaluate(() => window.shared)).toEqual({ text: "Your turn · Classic", url: lobby.url });
});

test("on plain http Tell Ada copies the message", async ({ server, visit }) => {
  const link = (await createLobby(server, { ...SLOW, mark: "O" })).url.replace("127.0.0.1", PLAIN_HOST);
  const ben = await visit(link);
  await button(ben, "Join").click();
  await move(ben, 4);

  await expect(button(ben, "Tell Ada")).toBeEnabled();
  await button(ben, "Tell Ada").press("Enter");

  await expect(toast(ben)).toHaveText("Copied. Paste it in a message to Ada.");
  await expect(button(ben, "Tell Ada")).toBeFocused();
  await ben.getByRole("button", { name: /^Chat/ }).click();
  await sheet(ben).getByRole("textbox").press("ControlOrMeta+V");
  await expect(sheet(ben).getByRole("textbox")).toHaveValue(`Your turn · Classic ${link}`);
});

test("a player who missed the end of a round finds the next one, and can review the last", async ({ friends }) => {
  const { ada, ben, lobby } = await friends(SLOW);
  await playRound([ada, ben], OPENER_WINS.slice(0, -1));
  await goHome(ben);
  await move(ada, OPENER_WINS.at(-1));
  await expect(status(ada)).toHaveText("You win the round!");
  await ada.close();

  await ben.goto(lobby.url);

  await expect(status(ben)).toHaveText("Your turn");
  await expect(note(ben)).toHaveText("Ada won the last round.");
  await button(ben, "Review").click();
  await expect(sheet(ben)).toContainText("The top right corner would have blocked the line.");
});

test("the claim is offered after three days, and never to the player who owes the move", async ({ friends }) => {
  const { ada, ben } = await friends(SLOW, OWN_TIME);
  await move(ada, 4);
  await expect(status(ben)).toHaveText("Your turn");
  // After this, no short timer is left that would happen to redraw the page.
  await ben.clock.runFor(2000);

  for (const page of [ada, ben]) await page.clock.fastForward(71 * 3600_000);
  await expect(button(ada, "Tell Ben")).toBeVisible();
  await expect(note(ben)).toHaveText("Move soon. After three days Ada can claim the win.");
  for (const page of [ada, ben]) await page.clock.fastForward(3600_000);

  await expect(note(ada)).toHaveText("Ben hasn't moved for three days.");
  await expect(button(ada, "Claim the win")).toBeVisible();
  await move(ben, 0);
  await expect(status(ada)).toHaveText("Your turn");
  for (const page of [ada, ben]) await expect(button(page, "Claim the win")).toHaveCount(0);
});

test("a rematch is passed on, and so is a draw that was accepted while its player was away", async ({ friends }) => {
  const prepare = (page) => page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  const { ada, ben, lobby } = await friends(SLOW, { prepare });
  await move(ada, 4);
  await fromMenu(ada, "Offer a draw");
  await goHome(ada);
  await button(ben, "Accept").click();
  await expect(ben.getByRole("heading")).toHaveText("Round 2 of 3");
  await ada.goto(lobby.url);
  await expect(note(ada)).toHaveText("The last round was a draw.");

  await fromMenu(ben, "Leave game");
  await button(sheet(ben), "Leave game").click();
  await expect(status(ada)).toHaveText("Ben left. You win the match!");
  await ben.goto(lobby.url);
  await expect(status(ben)).toHaveText("You forfeited. Ada wins the match.");
  await button(ben, "Play again").click();
  await expect(note(ada)).toHaveText("Ben is ready to play on.");
  await button(ben, "Tell Ada").click();
  await expect.poll(() => ben.evaluate(() => window.shared)).toMatch(/Ben.? is ready to play on/);
});

test("the tally is at the table and at home, with the board, and friends can agree to slow down", async ({
  friends,
}) => {
  const { ada, ben } = await friends({ bestOf: 1 }, PHONE);
  await playRound([ada, ben], OPENER_WINS);
  await pressForAll([ada, ben], "Play again");
  await playRound([ben, ada], DRAW);
  await expect(ben.locator(".tally")).toHaveText("Matches 0–1");

  await changeGame(ben, { choices: ["Take turns over days"], submit: "Ask your friend" });
  await expect(note(ada)).toContainText("Play now → Take turns over days");
  await button(ada, "Accept").click();
  await playRound([ada, ben], [4, 0]);
  await expectNoScrolling(ada);
  await goHome(ada);

  const call = ada.getByRole("list", { name: "Games that need you" }).getByRole("link");
  await expect(call).toHaveAccessibleName("Ben Your turn Matches 1–0");
  await expect(call.locator(".board-picture [data-last]")).toHaveCount(1);
  await expect(ada.locator(".recent a")).toContainText("Matches 1–0 · 1 level");
  await expectNoOverflow(ada);
  await expectAccessible(ada);
});

test("a slow game fits a small phone in every language", async ({ server, visit }) => {
  for (const locale of LANGUAGES) {
    const words = catalogue(locale);
    const lobby = await createLobby(server, { ...SLOW, name: "Wilhelmina Featherstone", mark: "O" });
    const host = await visit(lobby.seatUrl, { ...PHONE, locale });
    await expect(radio(host, words["pace.slow"])).toBeChecked();
    await expectNoOverflow(host);
    await host.close();
    const guest = await visit(lobby.url, { ...PHONE, locale });
    await button(guest, words["join.join"]).click();
    await move(guest, 4);
    await guest.locator('[data-action="tell"]').waitFor();
    await expectNoOverflow(guest);
    await expectNoScrolling(guest);
    await guest.close();
  }
});
