import { readFileSync } from "node:fs";
import { storedRoom } from "../support/api.js";
import { expectNoScrolling } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { confirm, inTurnOrder, joinGroup, outlook, playWonRound } from "../support/group.js";
import { rosterNames, standings } from "../support/group.js";
import { announcements, button, DRAW, expectBoard, fromMenu, move, note, openTab } from "../support/play.js";
import { playRound, sheet, square, status } from "../support/play.js";

test("an organiser runs a knockout of five, from one tap to the podium", async ({ patientServer, visit }) => {
  test.slow();
  const organiser = await visit(patientServer.url);
  await button(organiser, "Play a group").dblclick();
  await organiser.getByRole("radio", { name: "Knockout" }).check();
  await expect(button(organiser, "Start")).toBeDisabled();
  const [url, code] = [organiser.url(), organiser.url().slice(-8)];
  const pages = new Map();
  for (const name of ["Ada", "Ben", "Cy", "Di", "Eve"]) pages.set(name, await joinGroup(await visit(url, PHONE), name));
  await expect(rosterNames(organiser)).toHaveText([...pages.keys()]);
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await button(organiser, "Start").click();

  let champion;
  for (let played = 0; played < 4; played++) {
    await expect.poll(async () => (await storedRoom(patientServer, code)).tables.length).toBeGreaterThan(0);
    const { tables, players } = await storedRoom(patientServer, code);
    const names = [tables[0].X, tables[0].O].map((id) => players.find((player) => player.id === id).name);
    const pair = names.map((name) => pages.get(name));
    for (const page of pair) await expect(page.locator(".scoreboard .name")).toHaveText(names);
    await expect(organiser.getByRole("img", { name: RegExp(`^.${names[0]}. v .${names[1]}.`) })).toBeVisible();
    await expect(pair[0].locator(".watchers")).toHaveCount(0);
    await playWonRound(pair);
    await expect(note(pair[1])).toContainText(played < 3 ? "You are out" : `${names[0]} wins!`);
    champion = names[0];
  }

  await expect(organiser.getByRole("heading", { name: "wins!" })).toHaveText(`${champion} wins!`);
  await expect(organiser.locator('.podium [data-rank="1"] bdi')).toHaveText(champion);
  await expect(pages.get(champion).getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(pages.get(champion).locator(".own-standing")).toHaveText("Rank 1 of 5");
});

test("a level knockout match is decided by lot, and says so", async ({ group }) => {
  const { organiser, players } = await group({ format: "knockout", rules: { tiebreak: false } }, ["Ada", "Ben"]);
  await button(organiser, "Start").click();
  await playRound(await inTurnOrder(players), DRAW);
  for (const page of players) await expect(page.getByText("so lots were drawn").first()).toBeVisible();
  await expect(organiser.locator(".bracket")).toContainText("Decided by lot");
});

test("an arena takes players to each table with no clicking, until one sits out", async ({ group }) => {
  const { organiser, players } = await group({}, ["Ada", "Ben"], PHONE);
  await button(organiser, "Start").click();
  await expect(organiser.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  const [winner, loser] = await playWonRound(players);
  await expect(note(winner)).toContainText("2 points");
  await expectBoard(winner, ".........");
  expect(await inTurnOrder(players)).toEqual([loser, winner]);
  await expectNoScrolling(winner);

  for (const choice of ["Sit out", "Play on", "Sit out"]) await fromMenu(winner, `${choice} after this match`);
  await playRound([loser, winner], DRAW);
  await expect(outlook(winner)).toHaveText("You are sitting out.");
  await expect(outlook(loser)).toHaveText("Waiting for an opponent.");
  await expect(winner.locator(".own-standing")).toHaveText("Rank 1 of 2 · 3 points");
  await expect.poll(() => announcements(loser)).toContain("Waiting for an opponent. Rank 2 of 2 · 1 point");
  const heard = (await announcements(loser)).join(" ");
  expect(heard).toMatch(/Your opponent is (Ada|Ben)\./);
  expect(heard).not.toContain("offline");
  await button(winner, "I'm back").click();
  await inTurnOrder(players);
});

test("a table starts its next round by itself, and offers nothing that a room forbids", async ({ group }) => {
  const { organiser, players } = await group({ format: "league", rules: { bestOf: 3 } }, ["Ada", "Ben"]);
  await button(organiser, "Start").click();
  const [ada] = await playWonRound(players);
  await expect(ada.getByRole("heading", { name: "Round 2 of 3" })).toBeVisible();
  await button(ada, "Menu").click();
  await expect(sheet(ada).locator(".menu .button")).toHaveText([
    "Offer a draw",
    "Resign",
    "Continue on another device",
    "Sit out after this match",
    /I am not .?(Ada|Ben)/,
    "Leave the group",
  ]);
});

test("a reload, a closed tab and a table's own link all bring a player back to their seat", async ({
  patientServer,
  group,
}) => {
  const { room, organiser, players } = await group({ title: "Class 4b" }, ["Ada", "Ben"]);
  await button(organiser, "Start").click();
  const [first, second] = await inTurnOrder(players);
  await first.reload();
  await move(first, 4);
  const home = await openTab(second, patientServer.url);
  await second.close();
  await home.getByRole("link", { name: "Class 4b" }).click();
  await move(home, 0);
  const [{ table }] = (await storedRoom(patientServer, room.code)).tables;
  await first.goto(`${patientServer.url}l/${table}`);
  await move(first, 8);
  await expectBoard(home, "O...X...X");
});

test("whoever waits sees the queue and can watch, and is called from there", async ({ group }) => {
  const { organiser, players } = await group({ format: "winnerStays" }, ["Ada", "Ben", "Cy"]);
  const [ada, ben, cy] = players;
  await button(organiser, "Start").click();
  await expect(outlook(cy)).toHaveText("You're next!");
  await cy.getByRole("link", { name: " v " }).click();
  await expect(note(cy)).toHaveText("You are watching.");
  await cy.goBack();
  await cy.getByRole("link", { name: " v " }).click();
  const [winner, loser] = await playWonRound([ada, ben]);
  await expect(cy.locator(".scoreboard")).toContainText("Cy");
  await inTurnOrder([winner, cy]);
  await expect(outlook(loser)).toHaveText("You're next!");
});

test("someone who doesn't come loses after the wait, and plays again once back", async ({
  server,
  group,
  pupils,
  visit,
}) => {
  const { room, organiser, players } = await group({}, ["Ada"], { on: server });
  const [ada] = players;
  const [ben] = await pupils(server, room.code, ["Ben"]);
  await button(organiser, "Start").click();
  await expect(note(ada)).toContainText("for Ben to arrive");
  await expect(status(ada)).toHaveText("Ben didn't play. You win the match!");
  await expect(ada.locator(".own-card")).toContainText("Ben didn't come, so you won.");
  await expect(standings(organiser).last()).toContainText("Sitting out");
  await expect(standings(organiser).locator(".losses")).toHaveText(["Lost: 1 by absence"]);
  ben.socket.close();
  await expect(standings(organiser).last()).toContainText("Not here");
  await inTurnOrder([ada, await visit(`${room.url}#key=${ben.key}`)]);
});

test("finishing lets the last match end, and the same people can play again", async ({ group }) => {
  const { organiser, players } = await group({}, ["=1+1", "Зоя"]);
  await button(organiser, "Start").click();
  await inTurnOrder(players);
  await confirm(organiser, "Finish");
  await expect(button(organiser, "Stop now")).toBeVisible();
  await playWonRound(players);
  await expect(organiser.locator(".podium li")).toHaveCount(1);

  const download = organiser.waitForEvent("download");
  await button(organiser, "Download as a spreadsheet").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toContain("Зоя");
  expect(csv).not.toMatch(/,"?=1\+1/);

  await confirm(organiser, "Play again");
  await expect(outlook(players[0])).toHaveText("You're in! Waiting for the organiser to start.");
  await button(organiser, "Start").click();
  await inTurnOrder(players);
  await confirm(organiser, "Finish");
  await confirm(organiser, "Stop now");
  await expect(status(players[0])).toHaveText("The match was called off.");
  await expect(organiser.getByRole("heading", { name: "It ended with no winner." })).toBeVisible();
});

test("an organiser who plays a bot can finish from the table", async ({ group }) => {
  const { organiser } = await group({}, []);
  await button(organiser, "Add a bot").click();
  await joinGroup(organiser, "Miss Lee");
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await button(organiser, "Start").click();
  await organiser.getByRole("link", { name: "Go to your match" }).click();
  await square(organiser, 0).waitFor();
  await expect(button(organiser, "Hint")).toHaveCount(0);
  await button(organiser, "Standings").click();
  await confirm(organiser, "Finish");
  await fromMenu(organiser, "Resign");
  await button(sheet(organiser), "Resign").click();
  await expect(organiser.getByRole("heading", { name: "wins!" })).toHaveText("Computer wins!");
});

test("the projector shows a class of 31 on one screen, over one socket", async ({ patientServer, group, pupils }) => {
  const { room, organiser } = await group({ title: "Class 4b" }, [], { viewport: { width: 1280, height: 720 } });
  const names = Array.from({ length: 31 }, (_, index) => `Pupil ${index + 1}`);
  await pupils(patientServer, room.code, names);
  const sockets = [];
  organiser.on("websocket", (socket) => sockets.push(socket));
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await expect(rosterNames(organiser).last()).toBeInViewport({ ratio: 1 });
  await expect(organiser.getByRole("img", { name: "QR code of the link" })).toBeInViewport({ ratio: 1 });
  await button(organiser, "Start").click();
  await expect(organiser.locator(".mini-board")).toHaveCount(15);
  await expect(organiser.locator(".mini-board").last()).toBeInViewport({ ratio: 1 });
  await expect(standings(organiser).last()).toBeInViewport({ ratio: 1 });
  await expectNoScrolling(organiser);
  expect(sockets).toHaveLength(1);
});

test("a class's knockout has its whole first round on the projector", async ({ patientServer, group, pupils }) => {
  const { room, organiser } = await group({ format: "knockout" }, [], { viewport: { width: 1024, height: 768 } });
  const names = Array.from({ length: 32 }, (_, index) => `Pupil ${index + 1}`);
  await pupils(patientServer, room.code, names);
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await button(organiser, "Start").click();
  await expect(organiser.locator(".bracket bdi")).toHaveCount(32);
  await expect(organiser.locator(".bracket bdi").last()).toBeInViewport({ ratio: 1 });
});

test("someone who was rested for idling is in the next event", async ({ group }) => {
  const { organiser, players } = await group({ format: "knockout", rules: { turnSeconds: 5 } }, ["Ada", "Ben"]);
  await button(organiser, "Start").click();
  const [idler] = await inTurnOrder(players);
  await expect(organiser.locator(".podium li")).toHaveCount(1);
  await expect(standings(organiser).locator(".losses")).toHaveText(["Lost: 1 on time"]);
  await expect(idler.locator(".own-card")).toContainText("You ran out of time against");
  await confirm(organiser, "Play again");
  await expect(outlook(idler)).toHaveText("You're in! Waiting for the organiser to start.");
});

test("a restart costs nobody their match", async ({ ownServer, group }) => {
  const server = await ownServer({ "claim-after-seconds": 45 });
  const { organiser, players } = await group({ format: "league" }, ["Ada", "Ben"], { on: server });
  await button(organiser, "Start").click();
  const [first, second] = await inTurnOrder(players);
  await playRound([first, second], [0, 3]);
  await server.kill();
  await server.start();
  await playRound([first, second], [1, 4, 2]);
  await expect(first.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(standings(organiser).locator(".points")).toHaveText(["2", "0"]);
});
