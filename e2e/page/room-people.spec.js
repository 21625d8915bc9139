import { storedRoom } from "../support/api.js";
import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { confirm, createGroup, inTurnOrder, joinGroup, outlook } from "../support/group.js";
import { playWonRound, rosterNames } from "../support/group.js";
import { announcements, button, fromMenu, move, sheet, square, status, toast } from "../support/play.js";

test("the code box takes a room's code as typed, and its link within a message", async ({ server, visit }) => {
  const { code, url } = await createGroup(server);
  for (const typed of [`${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase(), `Join us at ${url}!`]) {
    const page = await visit();
    await page.getByLabel("Have a code or a link?").fill(typed);
    await page.keyboard.press("Enter");
    await button(page, "Join").waitFor();
    expect(page.url()).toBe(url);
  }
});

test("two players with one name are told apart, and a name stays text", async ({ group, visit }) => {
  const { room, organiser, players } = await group({ title: "<i>4b</i>" }, ["Sam"]);
  players.push(await joinGroup(await visit(room.url), "Sam", { isTaken: true }));
  await joinGroup(await visit(room.url), "<b>x</b>");
  await expect(rosterNames(organiser)).toHaveText(["Sam", "Sam 2", "<b>x</b>"]);
  await expect(players[0].getByRole("heading", { level: 1 })).toHaveText("<i>4b</i>");
  await expect.poll(async () => (await announcements(organiser)).join()).toContain("Sam 2 has joined.");
  await fromMenu(players[1], "Change name");
  await sheet(players[1]).getByLabel("Your name").fill("Samira");
  await button(players[1], "Save").click();
  await expect(rosterNames(organiser)).toHaveText(["Sam", "Samira", "<b>x</b>"]);
  await expect(sheet(players[1])).toHaveCount(0);
});

test("with animal names only, typed ones go and newcomers type nothing", async ({ group, visit }) => {
  const { room, organiser } = await group({}, ["Rude"]);
  await button(organiser, "Game options").click();
  await organiser.getByRole("switch", { name: "Animal names only" }).check();
  await organiser.getByLabel("Title").fill("Friday cup");
  await organiser.keyboard.press("Escape");
  await expect(organiser.getByRole("heading", { level: 1 })).toHaveText("Friday cup");
  const pupil = await visit(room.url);
  await button(pupil, "Join").waitFor();
  await expect(pupil.getByRole("textbox")).toHaveCount(0);
  await button(pupil, "Join").click();
  await expect(rosterNames(organiser)).toHaveText([/^\w+ \w+$/, /^\w+ \w+$/]);
});

test("a pupil who lost their key gets their seat back, even in a closed room", async ({ group, visit }) => {
  const { room, organiser, players } = await group({}, ["Ada", "Ben"]);
  await organiser.getByRole("switch", { name: "Close to newcomers" }).check();
  await button(organiser, "Start").click();
  const [opener] = await inTurnOrder(players);
  const name = opener === players[0] ? "Ada" : "Ben";
  await opener.close();
  const spare = await visit(room.url);
  await expect(spare.getByText("closed this group to newcomers")).toBeVisible();
  await expect(button(spare, "Join")).toHaveCount(0);

  async function ask() {
    await button(spare, "I was already playing").click();
    await button(sheet(spare), name).click();
    const [number] = /\d+/.exec(await spare.locator("main").getByText("Your number is").textContent());
    await expect(organiser.locator(".place-question")).toContainText(`the number ${number}.`);
  }
  await ask();
  await button(organiser, "Decline").click();
  await expect(toast(spare)).toHaveText("You weren't given that place.");
  await ask();
  await button(organiser, "Let them in").click();
  await move(spare, 4);
  await expect(status(spare)).toContainText("'s turn");
});

test("the organiser moves to another device, and deleting there tells everyone", async ({ group, visit }) => {
  const { organiser, players } = await group({}, ["Ada", "Ben"]);
  await fromMenu(organiser, "Continue on another device");
  const tablet = await visit(await sheet(organiser).locator(".share-link").textContent());
  await organiser.close();
  await button(tablet, "Start").click();
  await inTurnOrder(players);
  await fromMenu(tablet, "Delete this group");
  await button(sheet(tablet), "Delete this group").click();
  await button(tablet, "Play a group").waitFor();
  await expect(tablet.getByText("Your groups")).toHaveCount(0);
  await expect(players[0].getByRole("heading")).toHaveText("This game was closed");
});

test("a full league says so, to the newcomer and to the organiser", async ({ patientServer, group, visit, pupils }) => {
  const { room, organiser } = await group({ format: "league" }, []);
  await pupils(
    patientServer,
    room.code,
    [...Array(32).keys()].map((number) => `Pupil ${number}`),
  );
  const late = await visit(room.url);
  await button(late, "Join").click();
  await expect(toast(late)).toHaveText("This group is full.");
  await late.getByLabel("Your name").fill("pupil7");
  await button(late, "Join").click();
  await button(sheet(late), "Yes").click();
  await expect(organiser.locator(".place-question")).toContainText("Pupil 7 is here already.");
  await button(organiser, "Decline").click();
  await organiser.getByRole("radio", { name: "Arena" }).check();
  await expect(late.getByRole("heading", { level: 1 })).toHaveText("Arena");
  await joinGroup(late, "Q");
  await organiser.getByRole("radio", { name: "League" }).click();
  await expect(toast(organiser)).toHaveText("A league has at most 32 players.");
  await expect(organiser.getByRole("radio", { name: "Arena" })).toBeChecked();
});

test("a join and a bot whose answers are lost each count once", async ({ server, relay, visit }) => {
  const { code, organiserUrl } = await createGroup(server);
  const organiser = await visit(organiserUrl.replace(server.url, relay.url));
  await button(organiser, "Add a bot").waitFor();
  relay.delayMs = 400;
  await button(organiser, "Add a bot").click();
  await button(organiser, "Join").dblclick();
  await expect.poll(async () => (await storedRoom(server, code)).players.length).toBe(1);
  relay.cut();
  relay.delayMs = 0;
  await organiser.locator(".own-card").waitFor();
  expect((await storedRoom(server, code)).players.map(({ bot }) => bot)).toEqual(["medium", null]);
});

test("every screen of a room passes axe and fits 320 px, and a keyboard gets through", async ({ group, visit }) => {
  test.slow();
  const long = "Wolfgang-Amadeus-Mozart1";
  const { room, organiser, players } = await group({ format: "knockout", title: long + long }, [long], PHONE);
  const check = async (page) => {
    await expectAccessible(page);
    await expectNoOverflow(page);
  };
  const ben = await visit(room.url, PHONE);
  await ben.getByLabel("Your name").focus();
  await check(ben);
  await ben.keyboard.type("Ben\n");
  await expect(outlook(ben)).toBeFocused();
  await check(ben);
  await check(organiser);
  await button(organiser, "Game options").click();
  await check(organiser);
  await organiser.keyboard.press("Escape");
  await button(organiser, "Start").click();
  await square(ben, 0).waitFor();
  await expect(status(ben)).toBeFocused();
  await check(ben);
  await check(organiser);
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await organiser.locator(".mini-board").waitFor();
  await check(organiser);
  await playWonRound([...players, ben]);
  for (const page of [organiser, ben]) {
    await page.locator(".podium").waitFor();
    await check(page);
  }
});

test("a room fits 320 px in every language", async ({ patientServer, group, pupils }) => {
  test.slow();
  const { room, organiser } = await group({ format: "winnerStays" }, [], PHONE);
  await pupils(patientServer, room.code, ["Ada", "Ben", "Cy"]);
  await joinGroup(organiser, "Di");
  async function checkEach(key) {
    for (const language of [...LANGUAGES, "en"]) {
      await organiser.locator('[data-action="menu"]').click();
      await sheet(organiser).locator(".language select").selectOption(language);
      await organiser.keyboard.press("Escape");
      await expect(button(organiser, catalogue(language)[key])).toBeVisible();
      await expectNoOverflow(organiser);
    }
  }
  await checkEach("change.start");
  await button(organiser, "Start").click();
  await checkEach("room.finish");
  await button(organiser, "Pause").click();
  await checkEach("room.resume");
  await button(organiser, "Resume").click();
  await confirm(organiser, "Finish");
  await checkEach("room.stop");
});
