// A class that comes back next week, and what its teacher does in the middle of a lesson.
import { storedRoom } from "../support/api.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { absentNames, addAbsentees, askForPlace, inTurnOrder, joinGroup } from "../support/group.js";
import { outlook, playWonRound, rosterNames, standings } from "../support/group.js";
import { announcements, button, expectBoard, fromMenu, move, note, sheet, square } from "../support/play.js";
import { status, toast } from "../support/play.js";

const TABLE_SOCKET = /lobbies\/\w+\/ws$/;

async function expectFitAndAccessible(page) {
  await expectAccessible(page);
  await expectNoOverflow(page);
}

test("those who aren't here are listed apart, aren't paired, and stay off the big screen", async ({
  patientServer,
  group,
  visit,
}) => {
  const { room, organiser, players } = await group({ format: "league" }, ["Ada"]);
  await addAbsentees(patientServer, room.code, ["Tom", "Mia"]);
  const projector = await visit(`${room.url}?view=projector`);
  await expect(absentNames(organiser)).toHaveText(["Mia", "Tom"]);
  await expect(organiser.locator(".hall-foot p")).toHaveText("1 playerNot here: 2 · It takes two to start.");
  await expect(button(organiser, "Start")).toBeDisabled();
  await expect(projector.locator("main bdi")).toHaveText(["Ada"]);
  await expectFitAndAccessible(organiser);

  const ben = await joinGroup(await visit(room.url), "Ben");
  await ben.goto("about:blank");
  await expect(absentNames(organiser)).toHaveText(["Ben", "Mia", "Tom"]);
  await ben.goto(room.url);
  await expect(rosterNames(organiser)).toHaveText(["Ada", "Ben"]);

  await button(organiser, "Start").click();
  const [, loser] = await playWonRound([...players, ben]);
  await projector.locator(".podium").waitFor();
  await expect(standings(projector)).toHaveCount(2);
  await expect(projector.locator("main")).not.toContainText(/Mia|Tom/);
  await expect(absentNames(organiser)).toHaveText(["Mia", "Tom"]);
  await expect(loser.locator(".own-standing")).toHaveText("Rank 2 of 2 · 0 points");
});

test("a typed name that is a player's is asked about, also in a closed group", async ({
  patientServer,
  group,
  visit,
}) => {
  const { room, organiser } = await group({}, []);
  const typedAs = {
    Zoë: " ZOE ",
    Bjørn: "bjorn",
    "Anne-Marie": "annemarie",
    Işık: "Ｉｓｉｋ",
    أحمد: "احمد",
    Mia: "m i\u00a0a",
  };
  await addAbsentees(patientServer, room.code, [...Object.keys(typedAs), "Mia"]);
  const pupil = await visit(room.url, PHONE);
  for (const [name, typed] of Object.entries(typedAs)) {
    await pupil.getByLabel("Your name").fill(typed);
    await pupil.keyboard.press("Enter");
    await expect(sheet(pupil).getByRole("heading")).toHaveText(`Are you ${name}?`);
    await button(pupil, "Close").click();
  }

  await organiser.getByRole("switch", { name: "Close to newcomers" }).check();
  await expect(button(pupil, "Join")).toHaveCount(0);
  await button(pupil, "I was already playing").click();
  await expect(button(sheet(pupil), "I am Mia 2")).toBeEnabled();
  await expectFitAndAccessible(pupil);
  await button(sheet(pupil), "Yes").click();
  await expect(pupil.locator(".asking")).toContainText("Ask the organiser to let you in as Mia.");
  await expect(organiser.locator(".place-question")).toContainText(await pupil.locator(".asking .code").textContent());
  await expect(absentNames(organiser)).toHaveCount(7);
  await button(organiser, "Let them in").click();
  await expect(pupil.locator(".own-card h2")).toHaveText("Mia");
  await expect(rosterNames(organiser)).toHaveText(["Mia"]);
});

test("a phone's first screen runs the lesson, and Let them all in leaves out the doubtful", async ({
  patientServer,
  group,
  pupils,
}) => {
  const { room, organiser } = await group({ title: "Class 4b" }, [], PHONE);
  const [ada] = await pupils(patientServer, room.code, ["Ada", "Ben", "Cy", "Di"]);
  const [mia, tom, zoe, eve, sam] = await addAbsentees(patientServer, room.code, ["Mia", "Tom", "Zoe", "Eve", "Sam"]);
  await button(organiser, "Start").click();
  await button(organiser, "Pause").waitFor();
  await expectNoScrolling(organiser);
  await organiser.getByRole("button", { name: "Here: 4 Not here: 5" }).click();
  await expect(absentNames(sheet(organiser))).toHaveText(["Eve", "Mia", "Sam", "Tom", "Zoe"]);
  await expectFitAndAccessible(organiser);
  await button(organiser, "Close").click();

  const askers = [];
  try {
    for (const id of [mia, tom, zoe, eve, sam, sam, ada.you.player])
      askers.push(await askForPlace(patientServer, room.code, id));
    await expect(organiser.getByText("Somebody else says so too.").first()).toBeAttached();
    const numberOf = (index) => askers[index].you.asking.request;
    await expect(organiser.locator(".askers b")).toHaveText([3, 0, 1, 2].map(numberOf));
    await organiser.evaluate(() => scrollTo(0, 0));
    const needed = [
      organiser.getByRole("timer"),
      organiser.locator(".desk"),
      button(organiser, "Pause"),
      button(organiser, "Finish"),
    ];
    for (const each of needed) await expect(each).toBeInViewport({ ratio: 1 });
    const [grant, foot] = [
      await button(organiser, "Let them all in").boundingBox(),
      await organiser.locator(".hall-foot").boundingBox(),
    ];
    expect(grant.y + grant.height).toBeLessThanOrEqual(foot.y);
    await expectFitAndAccessible(organiser);

    await organiser.getByRole("button", { name: /^Decline .Eve/ }).click();
    await expect(organiser.locator(".askers bdi")).toHaveText(["Mia", "Tom", "Zoe"]);
    await button(organiser, "Let them all in").click();
    await organiser.getByRole("button", { name: "Here: 7 Not here: 2" }).waitFor();
    const { players } = await storedRoom(patientServer, room.code);
    expect(
      players
        .filter(({ online }) => !online)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["Eve", "Sam"]);
    await expect(organiser.locator(".place-question")).toContainText(`the number ${numberOf(4)}.`);
  } finally {
    for (const { socket } of askers) socket.close();
  }

  await expect(standings(organiser).first()).toBeHidden();
  await organiser.getByText("Standings and settings").press("Enter");
  await expect(standings(organiser).first()).toBeVisible();
});

test("a pause covers every board and stops every clock, and a move that it overtook is played after it", async ({
  group,
  visit,
}) => {
  let holds = false;
  let release;
  const refusals = [];
  const prepare = (page) =>
    page.routeWebSocket(TABLE_SOCKET, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        if (holds && JSON.parse(frame).type === "move") release = () => server.send(frame);
        else server.send(frame);
      });
      server.onMessage((frame) => {
        socket.send(frame);
        if (JSON.parse(frame).type === "error") refusals.push(JSON.parse(frame).code);
      });
    });
  const settings = { format: "arena", rules: { turnSeconds: 120 } };
  const { room, organiser, players } = await group(settings, ["Ada", "Ben"], { ...PHONE, prepare });
  const projector = await visit(`${room.url}?view=projector`);
  await button(organiser, "Start").click();
  const [first, second] = await inTurnOrder(players);
  const watcher = await visit(room.url);
  await watcher.getByRole("link", { name: " v " }).click();
  await square(watcher, 0).waitFor();
  await move(first, 4);
  holds = true;
  await square(second, 0).click();
  await expect.poll(() => release).toBeDefined();
  holds = false;

  await button(organiser, "Pause").click();
  for (const page of [first, second, watcher, projector]) {
    await page.locator(".pause-cover").waitFor();
    await expect(page.locator("[data-cell], .mini-board")).toHaveCount(0);
  }
  release();
  await expect.poll(() => refusals).toEqual(["wrong_phase"]);
  await expect(status(second)).toHaveText("Paused");
  await expect(status(second)).toBeFocused();
  await expect.poll(() => announcements(watcher)).toContain("The organiser has paused play. No clock is running.");
  await expectNoScrolling(second);
  await expectFitAndAccessible(second);
  await expectAccessible(projector);
  await expect(toast(second)).toBeEmpty();

  // A page that is opened later in the pause shows the same times as one that has been counting.
  const times = (page) => page.getByRole("timer").allTextContents();
  await first.reload();
  await first.locator(".pause-cover").waitFor();
  for (const key of ["9", "ArrowUp", "l"]) await first.keyboard.press(key);
  await expect.poll(() => times(second)).toEqual(await times(first));

  await button(organiser, "Resume").click();
  await expectBoard(first, "O...X....");
  await move(first, 8);
  await expectBoard(watcher, "O...X...X");
  await projector.locator(".mini-board").waitFor();
  expect(refusals).toHaveLength(1);
});

test("a pause outlasts a restart, and whoever waits is told of it", async ({ ownServer, group }) => {
  const server = await ownServer({ "claim-after-seconds": 45 });
  const { organiser, players } = await group({ format: "winnerStays" }, ["Ada", "Ben", "Cy"], { on: server });
  const [ada, ben, cy] = players;
  await button(organiser, "Start").click();
  const [first] = await inTurnOrder([ada, ben]);
  await button(organiser, "Pause").click();
  await expect(outlook(cy)).toHaveText("The organiser has paused play. No clock is running.");
  await server.kill();
  await server.start();
  await first.reload();
  await expect(status(first)).toHaveText("Paused");
  await first.keyboard.press("5");
  await organiser.reload();
  await button(organiser, "Resume").click();
  await move(first, 0);
  await expectBoard(first, "X........");
});

test("a table with no clock shows only its last minute, and says why the round ended", async ({ group }) => {
  /** The limit is five minutes, so the time after the first move is shortened, and a resignation stands for its end. */
  function hurried(frame) {
    const message = JSON.parse(frame);
    const { round } = message;
    if (round?.idleMsLeft && round.moves.length > 0) round.idleMsLeft = 61_000;
    if (round?.result) round.result.reason = "timeout";
    return JSON.stringify(message);
  }
  const prepare = (page) =>
    page.routeWebSocket(TABLE_SOCKET, (socket) =>
      socket.connectToServer().onMessage((frame) => socket.send(hurried(frame))),
    );
  const { organiser, players } = await group({ format: "league", rules: { bestOf: 3 } }, ["Ada", "Ben"], {
    ...PHONE,
    prepare,
  });
  await button(organiser, "Game options").click();
  await organiser.getByLabel("Turn clock").selectOption({ label: "Off" });
  await expect(sheet(organiser).getByText("no move for 5 minutes")).toBeVisible();
  await button(organiser, "Close").click();
  await expect(players[0].locator(".chips")).toContainText("No clock");
  await button(organiser, "Start").click();

  const [first, second] = await inTurnOrder(players);
  await expect(first.getByRole("timer")).toHaveCount(0);
  await move(first, 4);
  await expect(note(second)).toHaveText("Move within a minute, or you lose the round.");
  await expect(note(first)).toContainText("has less than a minute left to move.");
  await expect(second.getByRole("timer")).toHaveText(/^\d\d$/);
  await expectNoScrolling(second);
  await expectFitAndAccessible(second);
  await fromMenu(second, "Resign");
  await button(sheet(second), "Resign").click();
  await expect
    .poll(async () => (await announcements(first)).join())
    .toContain("No move for 5 minutes. You win the round!");
});

test("the next pupil at a laptop joins as themselves, and the last one keeps their place", async ({ group }) => {
  const { organiser, players } = await group({}, ["Mia"]);
  const [laptop] = players;

  await fromMenu(laptop, /^I am not .?Mia.?$/);
  await button(sheet(laptop), /^I am not .?Mia.?$/).click();
  await expect(laptop.getByLabel("Your name")).toHaveValue("");
  await joinGroup(laptop, "Tom");

  await expect(rosterNames(organiser)).toHaveText(["Tom"]);
  await expect(absentNames(organiser)).toHaveText(["Mia"]);
});
