// What a tab has yet to send outlives a reload of that tab, and counts once.
import { storedRoom, storedState } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { confirm, createGroup, rosterNames } from "../support/group.js";
import { button, chatLines, expectBoard, fromMenu, move, note, sheet } from "../support/play.js";
import { square, status, toast, typeLine } from "../support/play.js";

const openChat = (page) => page.getByRole("button", { name: /^Chat/ }).click();

/** Leaves the site, lets something happen, and comes back in the same tab. */
async function comeBackAfter(page, meanwhile) {
  const address = page.url();
  await page.goto("about:blank");
  await meanwhile();
  await page.goto(address);
}

/** Shows that the page has sent all that it is going to, since lines go in order and after a first move. */
async function expectNothingMoreSent(page, other) {
  await openChat(page);
  await typeLine(page, "last");
  await expect(chatLines(page)).toHaveText(["last"]);
  await expectBoard(other, ".........");
}

for (const direction of ["up", "down"]) {
  test(`a move and lines that were lost on the way ${direction} count once after two reloads`, async ({
    relay,
    unevenFriends,
  }) => {
    const { ada, ben } = await unevenFriends();
    const mend = relay.strand(direction);
    await square(ada, 4).click();
    await openChat(ada);
    for (const text of ["ok", "ok"]) await typeLine(ada, text);
    for (let times = 0; times < 2; times++) await button(sheet(ada), "Good game!").click();
    await ada.reload();
    await comeBackAfter(ada, mend);
    await expectBoard(ben, "....X....");
    await openChat(ada);
    await typeLine(ada, "last");
    await expect(chatLines(ada)).toHaveText(["ok", "ok", "🤝 Good game!", "🤝 Good game!", "last"]);
    await expect(toast(ada)).toBeEmpty();
  });
}

test("a line that arrives late on an old socket, after it was sent again, is said once", async ({ friends }) => {
  const { ada, ben, lobby } = await friends();
  const held = [];
  let isHolding = true;
  await ada.routeWebSocket(/\/ws$/, (page) => {
    const server = page.connectToServer();
    page.onMessage((frame) => (isHolding && frame.includes('"chat"') ? held.push(frame) : server.send(frame)));
  });
  await ada.reload();
  for (const page of [ada, ben]) await openChat(page);
  await typeLine(ada, "hello");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await typeLine(ben, "anybody there?");
  await expect(chatLines(ada)).toHaveCount(1);
  await comeBackAfter(ada, () => (isHolding = false));
  await expect(chatLines(ben)).toHaveText(["anybody there?", "hello"]);

  await ben.evaluate(
    ({ code, key, frame }) => {
      const socket = new WebSocket(`ws://${location.host}/api/v1/lobbies/${code}/ws`);
      const frames = [JSON.stringify({ type: "hello", key }), frame, JSON.stringify({ type: "chat", text: "last" })];
      socket.onopen = () => frames.forEach((each) => socket.send(each));
    },
    { ...lobby, frame: held[0] },
  );
  await expect(chatLines(ben)).toHaveText(["anybody there?", "hello", "last"]);
});

test("an offer and a resignation outlive a reload", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  let mend = relay.strand("up");
  await fromMenu(ada, "Offer a draw");
  await comeBackAfter(ada, mend);
  await expect(note(ben)).toContainText("Ada offers a draw.");
  await move(ada, 0);
  await fromMenu(ada, "Resign");
  mend = relay.strand("up");
  await button(ada, "Resign").click();
  await comeBackAfter(ada, () => move(ben, 4).then(mend));
  await expect(status(ben)).toHaveText("Ada resigned. You win the round!");
});

test("a move isn't played in a later round", async ({ server, relay, visit, unevenFriends }) => {
  const { ada, ben, lobby } = await unevenFriends();
  const mend = relay.strand("up");
  await square(ada, 4).click();
  await comeBackAfter(ada, async () => {
    await fromMenu(ben, "Resign");
    await button(ben, "Resign").click();
    for (const page of [ben, await visit(lobby.seatUrl)]) await button(page, "Next round").click();
    await move(ben, 0);
    mend();
  });
  await expect(toast(ada)).toHaveText("The game moved on before your move arrived.");
  await move(ada, 8);
  expect((await storedState(server, lobby.code)).round.moves).toEqual([0, 8]);
});

test("nothing is sent a day later", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  const mend = relay.strand("up");
  await square(ada, 4).click();
  await openChat(ada);
  await typeLine(ada, "stale");
  await comeBackAfter(ada, () => ada.clock.setSystemTime(Date.now() + 24 * 3600_000).then(mend));
  await expectNothingMoreSent(ada, ben);
});

test("a copy of the tab sends nothing of the first one's", async ({ relay, unevenFriends }) => {
  const { ada, ben } = await unevenFriends();
  await ada.routeWebSocket(/\/ws$/, (page) => {
    const server = page.connectToServer();
    page.onMessage((frame) => /"(move|chat)"/.test(frame) || server.send(frame));
  });
  await ada.reload();
  await square(ada, 4).click();
  await openChat(ada);
  await typeLine(ada, "mine");
  // Like a duplicated tab, one that a page opens starts with a copy of its session storage.
  const [copy] = await Promise.all([ada.waitForEvent("popup"), ada.evaluate(() => void open(location.href))]);
  expect(copy.url()).toContain(relay.url);
  await expectNothingMoreSent(copy, ben);
});

for (const direction of ["up", "down"]) {
  test(`a room's requests that were lost on the way ${direction} count once after a reload`, async ({
    server,
    relay,
    visit,
  }) => {
    const { code, organiserUrl } = await createGroup(server);
    const organiser = await visit(organiserUrl.replace(server.url, relay.url));
    await button(organiser, "Add a bot").waitFor();
    const mend = relay.strand(direction);
    await button(organiser, "Add a bot").click();
    await organiser.getByRole("switch", { name: "Close to newcomers" }).check();
    await comeBackAfter(organiser, mend);
    await expect.poll(async () => (await storedRoom(server, code)).locked).toBe(true);
    await expect(rosterNames(organiser)).toHaveText(["Computer"]);
  });
}

test("a Start from before a reload doesn't start a later event", async ({ server, relay, visit }) => {
  const { code, organiserUrl } = await createGroup(server);
  const [organiser, tablet] = [await visit(organiserUrl.replace(server.url, relay.url)), await visit(organiserUrl)];
  for (let bots = 0; bots < 2; bots++) await button(tablet, "Add a bot").click();
  await expect(button(organiser, "Start")).toBeEnabled();
  const mend = relay.strand("up");
  await button(organiser, "Start").click();
  await comeBackAfter(organiser, async () => {
    await button(tablet, "Start").click();
    await confirm(tablet, "Finish");
    await confirm(tablet, "Play again");
    await button(tablet, "Start").waitFor();
    mend();
  });
  await organiser.getByRole("switch", { name: "Close to newcomers" }).check();
  await expect.poll(() => storedRoom(server, code)).toMatchObject({ locked: true, phase: "open", event: 2 });
});
