// How an organiser keeps order, and that the screen, the API and the spreadsheet agree.
import { readFileSync } from "node:fs";
import { call, storedRoom } from "../support/api.js";
import { catalogue } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { addAbsentees, confirm, createGroup, inTurnOrder, outlook, playWonRound } from "../support/group.js";
import { removePlayer, rosterNames, standings } from "../support/group.js";
import { announcements, button, chatBox, chatLines, fromMenu, note, sheet, status } from "../support/play.js";
import { typeLine } from "../support/play.js";

const ANIMAL = /^\w+ \w+$/;
const REMOVED = "The organiser removed you from this group.";
const WITH_CHAT = { rules: { chat: "all" } };

const undo = (page) => page.getByRole("button", { name: /^Undo the removal/ });
const openChat = (page) => page.getByRole("button", { name: /^Chat/ }).click();

const stopTime = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);

async function leave(page) {
  await fromMenu(page, "Leave the group");
  await button(sheet(page), "Leave the group").click();
}

async function download(page, words = catalogue("en")) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, words["room.download"]).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function expectFitAndAccessible(page) {
  await expectAccessible(page);
  await expectNoOverflow(page);
}

test("a leaver's name is replaced from the bracket, and a winner's from the podium by keyboard", async ({ group }) => {
  const { organiser, players } = await group({ format: "knockout" }, ["Rude", "Ruder"], PHONE);
  await button(organiser, "Start").click();
  await inTurnOrder(players);
  await leave(players[0]);
  await organiser.locator(".podium").waitFor();
  await button(organiser.locator(".bracket"), "Rude").click();
  await expectFitAndAccessible(organiser);
  await button(sheet(organiser), "Replace the name").click();

  await button(organiser.locator(".podium"), "Ruder").press("Enter");
  await expect(button(sheet(organiser), "Replace the name")).toBeEnabled();
  await organiser.keyboard.press("Tab");
  await button(sheet(organiser), "Replace the name").press("Enter");
  await expect(organiser.locator('.podium [data-rank="1"] button')).toBeFocused();
  await expect(standings(organiser).locator("bdi")).toHaveText([ANIMAL, ANIMAL]);
  await expect(standings(organiser).locator("small:not(.tallies)")).toHaveText(["Winner", "Left"]);
  for (const page of [organiser, ...players]) await expect(page.locator("body")).not.toContainText("Rude");
  await expect(players[1].getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(players[1].locator(".player-name")).toHaveCount(0);
  await expectFitAndAccessible(organiser);
});

test("a removed pupil forfeits, their name and lines go for good, and Undo brings them back", async ({ group }) => {
  const { organiser, players } = await group(WITH_CHAT, ["Ada", "Rude"]);
  const [ada, rude] = players;
  await button(organiser, "Start").click();
  await inTurnOrder(players);
  for (const page of players) await openChat(page);
  await typeLine(ada, "hello");
  await expect(chatLines(rude)).toHaveCount(1);
  await ada.clock.install();
  await organiser.getByRole("button", { name: /^Remove .Rude/ }).click();
  await typeLine(rude, "nasty");
  await expect.poll(async () => (await announcements(ada)).join()).toContain("nasty");
  // The preview and the table now stay for as long as the test needs them.
  await stopTime(ada);
  await expect(note(ada)).toContainText("nasty");

  await button(sheet(organiser), "Remove").click();
  await expect(outlook(rude)).toHaveText(REMOVED);
  await expect(status(ada)).toContainText("You win the match!");
  await expect(chatLines(ada)).toHaveText(["hello"]);
  await expect(ada.locator("body")).not.toContainText("nasty");
  await expect(standings(organiser).locator("bdi")).toHaveText(["Ada", "Removed"]);
  await expect(standings(organiser).last()).toContainText(await rude.locator(".own-standing").textContent());

  await expect(undo(organiser)).toBeFocused();
  await organiser.getByRole("switch", { name: "Close to newcomers" }).check();
  await undo(organiser).click();
  await expect(standings(organiser).locator("bdi")).toHaveText(["Ada", ANIMAL]);
  await expect(rude.locator(".scoreboard")).toContainText("Ada");
  await expect(chatLines(ada)).toHaveText(["hello"]);
  await ada.clock.resume();
  await expect(ada.locator("body")).not.toContainText("Rude");
});

test("the second half of a double press neither asks about a name again nor removes whoever was let back in", async ({
  group,
}) => {
  const { organiser } = await group({}, ["Rude", "Ben"], PHONE);
  await organiser.clock.install();
  await button(organiser, "Rude").click();
  await expect(button(sheet(organiser), "Replace the name")).toBeEnabled();
  await stopTime(organiser);

  await button(sheet(organiser), "Replace the name").press("Enter");
  await expect(rosterNames(organiser)).toHaveText([ANIMAL, "Ben"]);
  await expect(organiser.locator(".player-name").first()).toBeFocused();
  await organiser.keyboard.press("Enter");
  await expect(sheet(organiser)).toBeHidden();

  await organiser.clock.resume();
  await removePlayer(organiser, "Ben");
  await expect(undo(organiser)).toBeEnabled();
  await stopTime(organiser);
  await undo(organiser).press("Enter");
  await expect(rosterNames(organiser)).toHaveText([ANIMAL, ANIMAL]);
  await organiser
    .getByRole("button", { name: /^Remove ./ })
    .last()
    .press("Enter");
  await expect(sheet(organiser)).toBeHidden();
});

test("a replaced name goes from a chat line's preview at once", async ({ group }) => {
  const { organiser, players } = await group(WITH_CHAT, ["Ada", "Rude"]);
  const [ada, rude] = players;
  await button(organiser, "Start").click();
  await inTurnOrder(players);
  await openChat(rude);
  await ada.clock.install();
  await button(standings(organiser), "Rude").click();
  await typeLine(rude, "hello");
  await expect(note(ada)).toContainText("hello");
  await stopTime(ada);

  await button(sheet(organiser), "Replace the name").click();

  await expect(ada.locator(".scoreboard")).not.toContainText("Rude");
  await expect(ada.locator("body")).not.toContainText("hello");
});

test("a removed pupil stays out through Play again and a reload, until they are let back in", async ({ group }) => {
  const { organiser, players } = await group({}, ["Ada", "Ben", "Rude"], PHONE);
  const [ada, ben, rude] = players;
  await removePlayer(organiser, "Rude");
  await expect(rosterNames(organiser)).toHaveText(["Ada", "Ben", "Removed"]);
  await expect(rosterNames(ada)).toHaveText(["Ada", "Ben"]);
  await button(organiser, "Start").click();
  await inTurnOrder([ada, ben]);
  await leave(ben);
  await confirm(organiser, "Finish");
  await confirm(organiser, "Play again");
  await expect(rosterNames(rude)).toHaveText(["Ada"]);
  await expect(outlook(rude)).toHaveText(REMOVED);
  await rude.reload();
  await expect(outlook(rude)).toHaveText(REMOVED);
  await expect(button(rude, "Join")).toHaveCount(0);
  await expect(organiser.locator(".barred li")).toHaveText([await rude.locator(".own-standing").textContent()]);
  for (const page of [organiser, rude]) await expectFitAndAccessible(page);

  await undo(organiser).press("Enter");
  await expect(outlook(rude)).toHaveText("You're in! Waiting for the organiser to start.");
  await expect(organiser.locator("main :focus")).toHaveCount(1);
  await button(ben, "Join").click();
  await expect(rosterNames(organiser)).toHaveText(["Ada", "Ben", ANIMAL]);
});

test("a pupil whose second place was removed can ask for their first, and otherwise stays out", async ({
  patientServer,
  group,
  visit,
}) => {
  const { room, organiser } = await group({}, []);
  await addAbsentees(patientServer, room.code, ["Sam"]);
  const sam = await visit(room.url);
  await sam.getByLabel("Your name").fill("Again");
  await button(sam, "Join").click();
  await removePlayer(organiser, "Again");
  async function ask(answer) {
    await expect(outlook(sam)).toHaveText(REMOVED);
    await button(sam, "I was already playing").click();
    await button(sheet(sam), "Sam").click();
    await expect(sam.locator("main")).toContainText("Your number is");
    await expect(button(sam, "Join")).toHaveCount(0);
    await button(organiser, answer).click();
  }
  await ask("Decline");
  await ask("Let them in");
  await expect(sam.locator(".own-card h2")).toHaveText("Sam");
  await sam.goto(room.url);
  await expect(sam.locator(".own-card h2")).toHaveText("Sam");
});

test("a winner who is removed after the end keeps the podium's first step", async ({ group }) => {
  const { organiser, players } = await group({ format: "knockout" }, ["Ada", "Ben"]);
  await button(organiser, "Start").click();
  const [winner] = await playWonRound(players);
  await organiser.locator(".podium").waitFor();
  await removePlayer(organiser, winner === players[0] ? "Ada" : "Ben");
  await expect(organiser.locator(".podium bdi")).toHaveText(["Removed", winner === players[0] ? "Ben" : "Ada"]);
  await expect(outlook(winner)).toHaveText(REMOVED);
  expect(await download(organiser)).toContain("1,Removed,2,1,0,0,Removed");
});

test("typed chat and names are switched off while a match is in play", async ({ group }) => {
  const { organiser, players } = await group(WITH_CHAT, ["Ada", "Ben"]);
  const [ada] = players;
  await button(organiser, "Start").click();
  await inTurnOrder(players);
  await openChat(ada);
  await chatBox(ada).fill("half a");
  await organiser.getByRole("switch", { name: "Reactions only" }).check();
  await expect(chatBox(ada)).toHaveCount(0);
  await expect(sheet(ada).getByRole("heading")).toBeFocused();

  const names = organiser.getByRole("switch", { name: "Animal names only" });
  await names.click();
  await button(sheet(organiser), "Cancel").click();
  await expect(names).not.toBeChecked();
  await names.click();
  await button(sheet(organiser), "Animal names only").click();
  await expect(standings(organiser).locator("bdi")).toHaveText([ANIMAL, ANIMAL]);
  await expect(ada.locator(".scoreboard")).not.toContainText(/Ada|Ben/);
});

test("a league states its rule for leavers, and its screen, API and file have the same rows", async ({
  patientServer,
  group,
}) => {
  const { room, organiser, players } = await group({ format: "league" }, ["Ada", "Ben", "Typo", "Rude"]);
  const [ada, , typo] = players;
  await leave(typo);
  await expect(rosterNames(organiser)).toHaveText(["Ada", "Ben", "Rude"]);
  await expect(ada.getByText("everyone who hasn't played them yet wins that match")).toBeVisible();
  await button(organiser, "Start").click();
  await removePlayer(organiser, "Rude");
  await expect(standings(organiser).last()).toContainText("Removed");
  await expect(organiser.locator(".tables a")).toHaveText([/Ada.+Ben|Ben.+Ada/]);
  await confirm(organiser, "Finish");
  await confirm(organiser, "Stop now");
  await button(organiser, "Play again").waitFor();

  const stored = (await storedRoom(patientServer, room.code)).players;
  expect(stored).toHaveLength(3);
  for (const [cells, field] of [
    [".rank", "rank"],
    ["bdi", "name"],
    [".points", "points"],
  ]) {
    await expect(standings(organiser).locator(cells)).toHaveText(stored.map((player) => String(player[field])));
  }
  const rows = (await download(organiser)).split("\r\n").slice(1, -1);
  expect(rows.map((row) => row.split(",").slice(0, 3))).toEqual(
    stored.map(({ rank, name, points }) => [String(rank), name, String(points)]),
  );
});

test("a full league's big screen has room for its rule, and a name can be replaced there", async ({
  patientServer,
  visit,
  pupils,
}) => {
  const { code, url, organiserUrl } = await createGroup(patientServer, { format: "league" });
  await pupils(
    patientServer,
    code,
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ123456"].map((letter) => `Pupil ${letter}`),
  );
  const organiser = await visit(organiserUrl, { viewport: { width: 1280, height: 720 } });
  await button(organiser, "Start").click();
  await button(organiser, "Finish").waitFor();
  await organiser.goto(`${url}?view=projector`);
  await button(organiser, "Pupil A").click();
  await button(sheet(organiser), "Replace the name").click();
  await expect(organiser.locator("main")).not.toContainText("Pupil A");
  await expect(standings(organiser).nth(9)).toBeInViewport({ ratio: 1 });
  await expect(organiser.locator(".league-rule")).toBeInViewport({ ratio: 1 });
  await confirm(organiser, "Finish");
  await confirm(organiser, "Stop now");
  await expect(organiser.locator(".ceremony .league-rule")).toBeInViewport({ ratio: 1 });
});

test("a league's leaver loses to those who hadn't played them", async ({ group }) => {
  const { organiser, players } = await group({ format: "league" }, ["Ada", "Ben", "Cy"]);
  await button(organiser, "Start").click();
  const pairing = await organiser.locator(".tables a").textContent();
  const [leaver, opponent] = players.filter((_, index) => pairing.includes(["Ada", "Ben", "Cy"][index]));
  await inTurnOrder([leaver, opponent]);
  await leave(leaver);
  await playWonRound(players.filter((page) => page !== leaver));
  await expect(standings(organiser).locator("small:not(.tallies)")).toHaveText(["Winner", "Left"]);
  await expect(standings(organiser).locator(".rank")).toHaveText(["1", "2", "3"]);
  await expect(standings(organiser).locator(".points")).toHaveText(["4", "2", "0"]);

  await organiser.getByRole("switch", { name: "Animal names only" }).press("Space");
  await button(sheet(organiser), "Animal names only").click();
  await expect(standings(organiser).locator("bdi")).toHaveText([ANIMAL, ANIMAL, ANIMAL]);
  await expect(organiser.getByRole("switch", { name: "Animal names only" })).toBeFocused();
});

test("the spreadsheet has the reader's words and separator, and keeps formulas as text", async ({
  patientServer,
  visit,
  pupils,
}) => {
  const { code, organiserUrl } = await createGroup(patientServer);
  await pupils(patientServer, code, ["=1+1", "a;-2", '＠"b"', "c,+3", "Зоя"]);
  const first = await visit(organiserUrl);
  await button(first, "Start").click();
  const names = (csv) =>
    csv.split("\r\n").map((row) => row.replace(/^\d+,|(,\d+){4},\w+[\d,]*$/g, "").replaceAll('"', ""));
  const served = await (await call(patientServer, `rooms/${code}/standings.csv`)).text();
  expect(names(await download(first)).slice(1)).toEqual(names(served).slice(1));

  const headings = ["room.rank", "room.player", "room.points", "record.won", "record.drawn", "record.lost"];
  for (const [locale, language, separator] of [
    ["en-GB", "en", ","],
    ["zh-CN", "zh", ","],
    ["es-MX", "es", ","],
    ["es-ES", "es", ";"],
    ["de-CH", "de", ";"],
    ["fr-FR", "fr", ";"],
    ["ar-EG", "ar", ";"],
    ["nl-NL", "en", ";"],
  ]) {
    const words = catalogue(language);
    const page = await visit(organiserUrl, { locale });
    const [head, ...rows] = (await download(page, words)).split("\r\n");
    expect(head.split(separator).slice(0, 7).join(separator), locale).toBe(
      `\uFEFF${[...headings, "room.status"].map((key) => words[key]).join(separator)}`,
    );
    expect(rows[0].split(separator).slice(0, 2)).toEqual(["1", "'=1+1"]);
    expect(rows[3]).toContain(separator === ";" ? `"c,'+3"` : `"c,+3"`);
    const statuses = ["waiting", "playing", "resting"].map((each) => words[`player.${each}`]);
    expect(statuses).toContain(rows[0].split(separator)[6]);
    await page.close();
  }
});
