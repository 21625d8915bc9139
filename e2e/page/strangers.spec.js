import { call, metric } from "../support/api.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { expect, PHONE, stateOf, test as base } from "../support/fixtures.js";
import { inTurnOrder, playWonRound } from "../support/group.js";
import { button, expectBoard, fromMenu, goHome, move, note, openTab } from "../support/play.js";
import { sheet, square, status, toast } from "../support/play.js";

// Seekers on one server meet each other, so each test has its own.
const test = base.extend({
  site: async ({ ownServer }, use) => use(await ownServer({ "claim-after-seconds": 10 })),
  seeker: async ({ site, visit }, use) => {
    await use(async (options) => {
      const page = await visit(site.url, options);
      await button(page, "Play a stranger").click();
      return page;
    });
  },
});

const hide = (page) => page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
const seekers = (site) => expect.poll(() => metric(site, "noughts_seekers"));

test("two strangers meet with no typed word between them, and one moves on to a third", async ({
  site,
  visit,
  seeker,
}) => {
  const first = await visit(site.url, PHONE);
  await first.getByLabel("Your name").fill("Ada Lovelace");
  await button(first, "Play a stranger").dblclick();
  const second = await seeker();
  const [winner, loser] = await inTurnOrder([first, second]);
  await expect(second.locator("main")).not.toContainText("Ada");
  expect((await stateOf(site, first)).rules).toMatchObject({ bestOf: 3, turnSeconds: 20, tiebreak: true });
  await button(winner, "Menu").click();
  await expect(sheet(winner).locator(".menu .button")).toHaveText([
    "Offer a draw",
    "Resign",
    "Continue on another device",
    "Leave game",
  ]);
  await winner.keyboard.press("Escape");
  await button(winner, "Chat").click();
  await expect(winner.getByRole("textbox")).toHaveCount(0);
  await winner.keyboard.press("Escape");

  await playWonRound([first, second]);
  await expect(loser.getByRole("heading", { name: "Round 2 of 3" })).toBeVisible();
  await fromMenu(loser, "Resign");
  await button(sheet(loser), "Resign").click();
  await expect(status(winner)).toContainText("You win the match!");
  await expectNoOverflow(first);
  await expectNoScrolling(first);
  for (const page of [first, second]) await button(page, "Play again").click();
  await expect(first.getByRole("heading", { name: "Round 1 of 3" })).toBeVisible();

  const oldGame = first.url();
  await fromMenu(second, "Leave game");
  await button(sheet(second), "Leave game").click();
  await button(first, "New opponent").click();
  await inTurnOrder([first, await seeker()]);
  expect(first.url()).not.toBe(oldGame);
});

test("alone, a seeker is told so, plays the computer, and is told when a person comes", async ({ seeker }) => {
  const first = await seeker(PHONE);
  await expect(first.locator("main").getByText("Nobody else is looking for this game just now.")).toBeVisible();
  await expectAccessible(first);
  await expectNoOverflow(first);
  await button(first, "Play the computer").click();
  await move(first, 4);
  await first.reload();
  await expect(square(first, 4)).toHaveAccessibleName("Centre, X");
  await expect(first.locator(".scoreboard")).toContainText("Computer");
  await expect(first.locator(".venue")).toHaveText("Looking…");
  await expectNoOverflow(first);
  await expectNoScrolling(first);

  const second = await seeker();
  await expect(toast(first)).toContainText("Found a person to play!");
  await inTurnOrder([first, second]);
  await expectBoard(first, ".........");
  await first.goBack();
  await expect(first.locator(".recent")).toContainText("Computer");
});

test("two tabs are one seeker, and going home withdraws", async ({ site, seeker }) => {
  const page = await seeker();
  const tab = await openTab(page);
  for (const each of [page, tab]) await button(each, "Play the computer").waitFor();
  await tab.close();
  await goHome(page);
  await seekers(site).toBe(0);
  await button(await seeker(), "Play the computer").waitFor();
});

test("a seeker whose tab is hidden isn't seated, and the other goes on to the next person", async ({ seeker }) => {
  const present = await seeker();
  await button(present, "Play the computer").click();
  await move(present, 4);
  const away = await seeker({ prepare: hide });
  await expect(away).toHaveTitle("Found someone! · Noughts");
  await expect(note(present)).toContainText("to arrive");
  await expect(toast(present)).toHaveText("That game didn't start, so the search goes on.");
  await expect(square(present, 4)).toHaveAccessibleName("Centre, X");
  const next = await seeker();
  await present.waitForURL(/\/l\//);
  await inTurnOrder([present, next]);
});

test("leaving or going Back before the stranger has come calls the game off", async ({ site, seeker }) => {
  async function leave(page) {
    await fromMenu(page, "Leave game");
    await button(sheet(page), "Leave game").click();
  }
  for (const goAway of [leave, (page) => page.goBack()]) {
    await seeker({ prepare: hide });
    const present = await seeker();
    await expect(note(present)).toContainText("to arrive");
    const code = present.url().slice(-8);
    await goAway(present);
    await button(present, "Play a stranger").waitFor();
    await expect.poll(async () => (await call(site, `lobbies/${code}`)).status).toBe(404);
    await seekers(site).toBe(0);
  }
  expect(await metric(site, 'noughts_matches_finished_total{variant="classic"}')).toBe(0);
});
