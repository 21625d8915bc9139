// Page translation, the screen's wake lock, storage that is nearly full, and forced colours.
import { createLobby, expect, OWN_TIME, test } from "../support/fixtures.js";
import { inTurnOrder, playWonRound } from "../support/group.js";
import { button, expectScore, goHome, move, OPENER_WINS, playRound, square, status, toast } from "../support/play.js";

/** As Chrome's translation does: each text node gives way to <font> elements, now and whenever one is added. */
function translating(page) {
  return page.addInitScript(() => {
    function translate() {
      const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        const { parentElement: parent, data } = node;
        if (!parent.translate || parent.closest("font, head, svg")) continue;
        const outer = document.createElement("font");
        outer.append(Object.assign(document.createElement("font"), { textContent: data.toUpperCase() }));
        node.replaceWith(outer);
      }
    }
    new MutationObserver(translate).observe(document, { childList: true, subtree: true });
  });
}

test("a translated table keeps its clock, score and status, and names and codes stay as they are", async ({
  server,
  visit,
}) => {
  const lobby = await createLobby(server, { turnSeconds: 30 });
  const ada = await visit(lobby.seatUrl, { prepare: translating });
  await expect(ada.getByRole("heading")).toHaveText("INVITE A FRIEND");
  await expect(ada.locator(".share-link")).toContainText(`/l/${lobby.code}`);
  await expect(ada.locator(".code font, .share-link font")).toHaveCount(0);
  const ben = await visit(lobby.url);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();

  await expect(ada.getByRole("timer")).toHaveText(/^2\d$/);
  await move(ada, 0);
  await expect(status(ada)).toHaveText("Ben'S TURN");
  await playRound([ben, ada], OPENER_WINS.slice(1));
  await expectScore(ada, { X: 1 });
  for (const page of [ada, ben]) await page.locator('[data-action="ready"]').click();
  await expect(ada.getByRole("heading")).toHaveText("ROUND 2 OF 3");
  await expect(ada.locator(".name")).toHaveText(["Ada", "Ben"]);
});

test("a translated projector follows the event to its podium", async ({ group, visit }) => {
  const { room, organiser, players } = await group({ format: "league" }, ["Ada", "Ben"]);
  const projector = await visit(`${room.url}?view=projector`, { prepare: translating });
  await expect(projector.getByRole("heading", { level: 2 })).toHaveText("2 PLAYERS");
  await button(organiser, "Start").click();
  await expect(projector.locator(".standings .points")).toHaveText(["0", "0"]);
  await playWonRound(players);
  await expect(projector.locator(".standings .points")).toHaveText(["2", "0"]);
  await expect(projector.locator(".ceremony h2")).toHaveText(/^(Ada|Ben) WINS!$/);
});

/** A wake lock that counts its holders, and that is dropped when the test hides the tab. */
function countingLocks(page) {
  return page.addInitScript(() => {
    window.locks = new Set();
    async function request() {
      const sentinel = { release: async () => window.locks.delete(sentinel) };
      window.locks.add(sentinel);
      return sentinel;
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    window.setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      if (value) window.locks.clear();
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
}
const expectLocks = (page, count) => expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);

test("the screen stays on while a friend may move, and not after the match or at home", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 1 }, { prepare: countingLocks });
  await expectLocks(ben, 1);
  await ben.evaluate(() => [true, false].forEach(window.setHidden));
  await expectLocks(ben, 1);
  await playRound([ada, ben], OPENER_WINS);
  await expectLocks(ben, 0);
  await button(ben, "Play again").click();
  await expectLocks(ben, 1);
  await goHome(ben);
  await button(ben, "2 players").click();
  await move(ben, 4);
  await expectLocks(ben, 0);
});

test("a waiting pupil's phone stays on until it has been idle for long, and the projector until the end", async ({
  group,
}) => {
  const prepare = (page) => Promise.all([countingLocks(page), OWN_TIME.prepare(page)]);
  const { organiser, players } = await group({ format: "league" }, ["Ada", "Ben"], { prepare });
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await organiser.locator(".big-screen").waitFor();
  await expectLocks(players[0], 1);
  for (const page of [organiser, players[0]]) await page.clock.fastForward("16:00");
  await expectLocks(players[0], 0);
  await expectLocks(organiser, 1);

  await button(organiser, "Start").click();
  await inTurnOrder(players);
  await expectLocks(players[0], 1);
  await playWonRound(players);
  for (const page of [organiser, ...players]) await expectLocks(page, 0);
});

/** Fills local storage until only a few characters are free. */
function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler = localStorage.getItem("filler");
      } catch {
        // That much doesn't fit, so the next try adds half.
      }
    }
    localStorage.setItem("filler", filler.slice(40));
  });
}

test("with storage nearly full the page says so, and the tab keeps the seat", async ({ server, visit }) => {
  const lobby = await createLobby(server, { mark: "O" });
  const page = await visit(`${server.url}healthz`);
  await fillStorage(page);
  await page.goto(lobby.url);
  await button(page, "Join").click();
  await expect(toast(page)).toContainText("This browser isn't saving your seat.");
  await page.goto(`${server.url}healthz`);
  await page.goto(lobby.url);
  await move(page, 4);
  await expect(square(page, 4)).toHaveAccessibleName("Centre, X");
});

test("a spare copy gives way to a seat's key", async ({ server, solo }) => {
  const page = await solo({ opponent: "local" });
  await move(page, 4);
  const lobby = await createLobby(server, { mark: "O" });
  await page.goto(`${server.url}healthz`);
  await fillStorage(page);
  await page.goto(lobby.url);
  await button(page, "Join").click();
  await square(page, 0).waitFor();
  const tab = await page.context().newPage();
  await tab.goto(lobby.url);
  await expect(status(tab)).toHaveText("Your turn");
});

test("in forced colours the current round's pip stands out", async ({ solo }) => {
  const page = await solo({ opponent: "local" }, { forcedColors: "active" });
  const outlines = await page
    .locator(".pips i")
    .evaluateAll((pips) => pips.map((pip) => getComputedStyle(pip).outlineStyle));
  expect(outlines).toEqual(["solid", "none", "none"]);
});
