// What the page says and offers once the other player has gone, and other words that must stay true.
import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { createLobby, expect, OWN_TIME, PHONE, stateOf, test } from "../support/fixtures.js";
import { inTurnOrder } from "../support/group.js";
import { announcements, button, changeGame, fromMenu, OPENER_WINS, playRound, pressForAll } from "../support/play.js";
import { sheet, status, stopTime, toast } from "../support/play.js";

async function leaveMatch(page) {
  await button(page, "Menu").click();
  await button(sheet(page), "Leave game").click();
  await button(sheet(page), "Leave game").click();
}

/** Two strangers whose first match is over. */
async function strangersAfterMatch(ownServer, visit) {
  const server = await ownServer();
  const pages = [await visit(`${server.url}stranger`), await visit(`${server.url}stranger`)];
  const [winner, loser] = await inTurnOrder(pages);
  for (const round of [1, 2]) {
    await loser.getByRole("heading", { name: `Round ${round} of 3` }).waitFor();
    await button(loser, "Menu").click();
    await button(sheet(loser), "Resign").click();
    await button(sheet(loser), "Resign").click();
    if (round === 1) await pressForAll(pages, "Next round");
  }
  await expect(status(winner)).toContainText("You win the match!");
  return { server, winner, loser };
}

test("a stranger's proposal goes with the stranger", async ({ ownServer, visit }) => {
  const { server, winner, loser } = await strangersAfterMatch(ownServer, visit);
  await button(loser, "Menu").click();
  await changeGame(loser, { choices: ["Ultimate"], submit: "Ask your opponent" });
  await button(winner, "Accept").waitFor();
  await loser.close();
  await expect(winner.locator(".actions .button")).toHaveText(["New opponent", "Review"]);
  await winner.keyboard.press("n");
  expect((await stateOf(server, winner)).phase).toBe("matchOver");
});

test("a stranger who leaves a rematch before moving has left", async ({ ownServer, visit }) => {
  const { winner, loser } = await strangersAfterMatch(ownServer, visit);
  await pressForAll([winner, loser], "Play again");
  await inTurnOrder([winner, loser]);
  await leaveMatch(loser);
  await expect(status(winner)).toHaveText(/ left\. You win the match!$/);
});

test("Play again isn't offered against a friend who left the match, until they are back", async ({ friends }) => {
  const { ada, ben, lobby } = await friends();
  await leaveMatch(ben);
  await expect(status(ada)).toHaveText("Ben left. You win the match!");
  await expect(ada.locator(".actions .button")).toHaveText(["Start a new game", "Review"]);

  await ben.goto(lobby.url);
  await expect(status(ben)).toHaveText("You left. Ada wins the match.");
  await pressForAll([ada, ben], "Play again");
  await ada.getByRole("heading", { name: "Round 1 of 3" }).waitFor();
  await expect(status(ben)).toHaveText("Your turn");
});

test("a friend who leaves after the match ends the wait for them", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 1 });
  await playRound([ada, ben], OPENER_WINS);
  await button(ada, "Play again").click();
  await button(ada, "Waiting for your friend…").waitFor();
  await fromMenu(ben, "Leave game");
  await expect(ada.locator(".player.O .tag")).toHaveText("Left");
  expect(await announcements(ada)).toContain("Ben left.");
  await button(ada, "Start a new game").click();
  await button(ada, "Play a friend").waitFor();
});

test("a second Ada is Ada 2, by joining or by renaming, and keeps her own name for the next game", async ({
  server,
  visit,
}) => {
  const page = await visit((await createLobby(server)).url);
  await page.getByLabel("Your name").fill("ADA");
  await button(page, "Join").click();
  await expect(page.locator(".name")).toHaveText(["Ada", "ADA 2"]);
  for (const [typed, shown] of [
    ["ADA", "ADA 2"],
    ["Ben", "Ben"],
    ["Ada", "Ada 2"],
  ]) {
    await fromMenu(page, "Change name");
    await sheet(page).getByLabel("Your name").fill(typed);
    await button(page, "Save").click();
    await expect(sheet(page)).toBeHidden();
    await expect(page.locator(".name")).toHaveText(["Ada", shown]);
  }
  await page.goto(server.url);
  await expect(page.locator(".greeting b")).toHaveText("Hi, Ada!");
});

for (const [when, goOn] of [
  ["the round ends", ({ ada }) => ada.keyboard.press("3")],
  ["the friend offers one", ({ ben }) => fromMenu(ben, "Offer a draw")],
]) {
  test(`No draw goes when ${when}`, async ({ friends }) => {
    const { ada, ben } = await friends({}, OWN_TIME);
    await playRound([ada, ben], OPENER_WINS.slice(0, -1));
    await fromMenu(ada, "Offer a draw");
    await stopTime(ada);
    await button(ben, "Decline").click();
    await expect(toast(ada)).toHaveText("No draw: Ben plays on.");
    await goOn({ ada, ben });
    await expect(toast(ada)).toBeEmpty();
  });
}

test("a link's preview is in its maker's language", async ({ server, visit }) => {
  for (const way of ["home.friend", "home.group"]) {
    const page = await visit(server.url, { locale: "es" });
    await button(page, catalogue("es")[way]).click();
    await page.locator(".share-link").waitFor();
    const [, title] = /og:title" content="([^"]*)/.exec(await (await fetch(page.url())).text());
    expect(title).toMatch(/te invita|Únete/i);
  }
});

test("the news that a person was found covers no player's tag, in any language", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(`${server.url}stranger`, PHONE);
  await button(page, "Play the computer").click();
  await page.locator(".board[data-playable]").waitFor();
  await visit(`${server.url}stranger`);
  await expect(toast(page)).toContainText("Found a person to play!");
  // The game against the computer has no chat, and no table is shown between the two.
  await button(page, "Chat").waitFor();
  const texts = LANGUAGES.map((language) => catalogue(language)["stranger.found.meanwhile"]);
  const covering = await page.evaluate((all) => {
    const [message, tag] = [".toast", ".tag:not([hidden])"].map((selector) => document.querySelector(selector));
    return all.filter((text) => {
      message.firstElementChild.textContent = text;
      return message.getBoundingClientRect().bottom > tag.getBoundingClientRect().top;
    });
  }, texts);
  expect(covering).toEqual([]);
});
