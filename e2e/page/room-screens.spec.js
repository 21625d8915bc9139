// The projector, the standings on a phone, and a phone that both plays and organises.
import { storedRoom } from "../support/api.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { confirm, inTurnOrder, playWonRound, standings } from "../support/group.js";
import { button, DRAW, expectBoard, fromMenu, move, openTab, playRound, sheet } from "../support/play.js";

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const longNames = (count) => Array.from({ length: count }, (_, index) => `Bartholomew Worthing ${index}`);
const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test("a class's boards stand apart on every projector", async ({ patientServer, group, visit, pupils }) => {
  const { room, organiser } = await group({}, []);
  await pupils(patientServer, room.code, longNames(30));
  await button(organiser, "Start").click();
  const projector = await visit(`${room.url}?view=projector`);
  await expect(projector.locator(".mini-board")).toHaveCount(15);
  for (const size of PROJECTORS) {
    await projector.setViewportSize(size);
    const [first, second] = await boxesOf(projector.locator(".mini-board svg"));
    expect(second.left - first.right).toBeGreaterThan(first.width / 6);
    await expectNoScrolling(projector);
  }
});

test("ties fit on the podium", async ({ patientServer, group, visit, pupils }) => {
  const { room } = await group({ format: "league" }, []);
  await pupils(patientServer, room.code, longNames(12));
  let ranks = [];
  /** Playing to each of these ties would take dozens of matches, so the room's message is rewritten. */
  function withTies(frame) {
    const message = JSON.parse(frame);
    if (message.type !== "room") return frame;
    const players = message.players.map((player, index) => ({ ...player, points: 2, rank: ranks[index] ?? 11 }));
    const winners = players.filter(({ rank }) => rank === 1).map(({ id }) => id);
    return JSON.stringify({ ...message, phase: "finished", players, winners });
  }
  const page = await visit(room.url, {
    locale: "ru",
    prepare: (it) =>
      it.routeWebSocket(/ws$/, (socket) => socket.connectToServer().onMessage((frame) => socket.send(withTies(frame)))),
  });
  for (ranks of [[1, 1, 1, 1, 1], Array(12).fill(1), [1, ...Array(9).fill(2)], [1, 2, ...Array(8).fill(3)]]) {
    await page.goto(`${room.url}?view=projector`);
    await page.locator(".podium").waitFor();
    for (const size of PROJECTORS) {
      await page.setViewportSize(size);
      const [head, hero] = await boxesOf(page.locator(".big-head, .ceremony .hero"));
      expect(hero.top, `${ranks}`).toBeGreaterThanOrEqual(head.bottom);
      expect(hero.bottom, `${ranks}`).toBeLessThanOrEqual(size.height);
    }
  }
});

test("the projector says why a match ended with no moves", async ({ server, group, visit, pupils }) => {
  const { room, organiser } = await group({}, ["Ada"], { on: server });
  await pupils(server, room.code, ["Ben", "Cy", "Di"]);
  const projector = await visit(`${room.url}?view=projector`);
  await projector.locator(".gathering").waitFor();
  await button(organiser, "Start").click();
  const endings = async () => (await projector.locator(".ending").allTextContents()).sort();
  await expect.poll(endings).toEqual([expect.stringMatching(/^(Ben|Cy|Di) didn't play\.$/), "Neither player came."]);
});

test("a knockout's tiebreak shows on the projector, and is one pair of rounds", async ({ group }) => {
  const { organiser, players } = await group({ format: "knockout" }, ["Ada", "Ben"]);
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await button(organiser, "Start").click();
  await playRound(await inTurnOrder(players), DRAW);
  await expect(organiser.locator(".ending")).toHaveText("Tiebreak · Vanishing marks");
  const [opener, other] = await inTurnOrder(players);
  await playRound([opener, other], [0, 3, 5, 8, 1]);
  await expect(organiser.locator(".mini-board .fading[d]")).toHaveCount(1);
  await playRound([other, opener], [6, 4, 2, 7]);
  await playWonRound(players);
  await expect(players[0].getByText("so lots were drawn").first()).toBeVisible();
});

test("a phone's standings have won, drawn and lost", async ({ group }) => {
  const { organiser, players } = await group({ format: "league" }, ["Ada", "Ben"], PHONE);
  await button(organiser, "Start").click();
  await playWonRound(players);
  await expect(standings(organiser).locator(".tallies:visible")).toHaveText(["1 · 0 · 0", "0 · 0 · 1"]);
  await expect(organiser.getByRole("columnheader", { name: "Won · Drawn · Lost" })).toBeVisible();
  await expectNoOverflow(organiser);
  await expectAccessible(organiser);
});

test("a locked room offers no way to join, to a newcomer or to someone who has left", async ({ group, visit }) => {
  const { room, organiser, players } = await group({}, ["Ada"]);
  await fromMenu(players[0], "Leave the group");
  await button(sheet(players[0]), "Leave the group").click();
  await button(players[0], "Join as a new player").waitFor();
  await organiser.getByRole("switch", { name: "Close to newcomers" }).check();
  for (const page of [players[0], await visit(room.url)]) {
    await expect(page.locator("main").getByText("The organiser has closed this group to newcomers.")).toBeVisible();
    await expect(page.getByRole("button", { name: "Join" })).toHaveCount(0);
  }
});

test("an organiser's link on a phone that is playing keeps its match, and both outlive the tab", async ({
  patientServer,
  group,
}) => {
  const { room, organiser, players } = await group({}, ["Ada", "Ben"]);
  await button(organiser, "Start").click();
  const [first, second] = await inTurnOrder(players);
  const linked = await openTab(first, room.organiserUrl);
  await move(linked, 4);
  const later = await openTab(linked, room.url);
  await Promise.all([first.close(), linked.close()]);
  await move(second, 0);
  await move(later, 8);
  await expectBoard(second, "O...X...X");

  await fromMenu(later, "Sit out after this match");
  await button(later, "Standings").click();
  await confirm(later, "Finish");
  await expect
    .poll(() => storedRoom(patientServer, room.code))
    .toMatchObject({
      ending: true,
      players: expect.arrayContaining([expect.objectContaining({ resting: true })]),
    });
});

test("a player's link in the organiser's browser adds the player to it", async ({ group }) => {
  const { room, organiser, players } = await group({}, ["Ada", "Ben"]);
  await fromMenu(players[0], "Continue on another device");
  const linked = await openTab(organiser, await sheet(players[0]).locator(".share-link").textContent());
  await linked.locator(".own-card").waitFor();
  const later = await openTab(organiser, room.url);
  await expect(later.locator(".own-card h2")).toHaveText("Ada");
  await button(later, "Start").click();
  await later.locator(".table").waitFor();
});
