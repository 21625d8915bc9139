// A friend who isn't there, and the clock.
import { createLobby, expect, OWN_TIME, test } from "../support/fixtures.js";
import { button, fromMenu, move, note, OPENER_WINS, playRound, expectScore, sheet, status } from "../support/play.js";

const timer = (page) => page.getByRole("timer");

async function expectNoClaimEver(page) {
  await page.clock.runFor(4000);
  await button(page, "Menu").click();
  await expect(button(sheet(page), "Resign")).toBeVisible();
  await expect(page.getByText("Claim the win")).toHaveCount(0);
  await button(page, "Close").click();
}

test("a game without a clock waits for a host who sent the link and left", async ({ server, visit }) => {
  const ben = await visit((await createLobby(server)).url, OWN_TIME);
  await button(ben, "Join").click();
  await expect(note(ben)).toHaveText("Ada is offline. The game will wait.");
  await expect(ben.locator(".player.X .face")).toHaveAttribute("data-mood", "asleep");
  await expectNoClaimEver(ben);
});

test("with a clock there is no claim on your own turn, and one after your move", async ({ unevenFriends }) => {
  const { ada, ben } = await unevenFriends({ turnSeconds: 600 }, OWN_TIME);
  await ben.close();
  await expect(note(ada)).toHaveText("Ben is offline.");
  await expectNoClaimEver(ada);
  await move(ada, 4);
  await expect(button(ada, "Claim the win")).toBeVisible();
});

test("the player who stays counts down and claims, though their own offer is open", async ({ friends }) => {
  const { ada, ben } = await friends({ turnSeconds: 600 });
  await move(ada, 0);
  await fromMenu(ada, "Offer a draw");
  await button(ben, "Accept").waitFor();
  await ben.close();
  await expect(note(ada)).toContainText(/Ben is offline. You can claim the win in \d second/);
  await button(ada, "Claim the win").click();
  await expect(status(ada)).toHaveText("Ben left. You win the match!");
});

test("between rounds one can keep waiting, and still claim later", async ({ friends }) => {
  const { ada, ben } = await friends({ turnSeconds: 600 });
  await playRound([ada, ben], OPENER_WINS);
  await ada.close();
  await button(ben, "Keep waiting").click();
  await expect(button(ben, "Next round")).toBeVisible();
  await fromMenu(ben, "Claim the win");
  await expect(status(ben)).toHaveText("Ada left. You win the match!");
  await expectScore(ben, { X: 1 });
});

test("the clock counts down whatever the time of day does, warns, and the server ends the round", async ({ solo }) => {
  const prepare = (page) => page.addInitScript(() => (Date.now = () => 0));
  const page = await solo({ opponent: "local", turnSeconds: 5 }, { prepare });
  await move(page, 4);
  await expect(timer(page)).toHaveText(/[345]/);
  await expect(timer(page)).toHaveAttribute("data-low");
  await expect(page.locator("#announcer")).toContainText("2 seconds left.");
  await expect(status(page)).toHaveText("Time ran out. Ada wins the round.");
});

test("the clock waits for a host who is away", async ({ server, visit }) => {
  const lobby = await createLobby(server, { turnSeconds: 90 });
  const ben = await visit(lobby.url);
  await button(ben, "Join").click();
  await expect(timer(ben)).toHaveText("1:30");
  await expect(timer(ben)).not.toHaveAttribute("data-running");
  await visit(lobby.seatUrl);
  await expect(timer(ben)).toHaveText(/1:2\d/);
});

/** Sets the monotonic clock back, which leaves it where a sleep of that length would have. */
function loseTime(page, { alsoTimeOfDay }) {
  return page.evaluate((both) => {
    const [steady, wall] = [performance.now.bind(performance), Date.now];
    performance.now = () => steady() - 120_000;
    if (both) Date.now = () => wall() - 120_000;
  }, alsoTimeOfDay);
}

test("after a sleep the clock is right at once, with no network", async ({ relay, unevenFriends }) => {
  const { ada } = await unevenFriends({ turnSeconds: 300 });
  relay.fail("/api/");
  await loseTime(ada, { alsoTimeOfDay: false });
  await expect.poll(() => relay.paths.filter((path) => /lobbies\/\w{8}$/.test(path))).toHaveLength(1);
  await expect(timer(ada)).toHaveText(/^4:\d\d$/);
});

test("a tab that wakes asks the server for the time, whatever its own clocks say", async ({ unevenFriends }) => {
  const { ada } = await unevenFriends({ turnSeconds: 300 });
  await loseTime(ada, { alsoTimeOfDay: true });
  await expect(timer(ada)).toHaveText(/^6:\d\d$/);
  await ada.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(timer(ada)).toHaveText(/^4:\d\d$/);
});

test("neither a reload nor another language refills the clock while the friend is away", async ({ friends }) => {
  const { ada, ben } = await friends({ turnSeconds: 59 });
  const seconds = async () => Number(await timer(ada).textContent());
  await ben.close();
  await expect.poll(seconds).toBeLessThan(55);
  await ada.reload();
  expect(await seconds()).toBeLessThan(55);
  await button(ada, "Menu").click();
  await ada.getByLabel("Language").selectOption("Deutsch");
  await expect(button(ada, "Menü")).toBeFocused();
  expect(await seconds()).toBeLessThan(55);
});
