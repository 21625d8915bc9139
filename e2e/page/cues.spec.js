import { createLobby, expect, test } from "../support/fixtures.js";
import { button, goHome, move, OPENER_WINS, playRound, status } from "../support/play.js";

const icon = (page) => page.locator("link[rel=icon]");

test("the tab's title and icon show a friend's arrival and your turn", async ({ server, visit }) => {
  const lobby = await createLobby(server, { mark: "O" });
  const ada = await visit(lobby.seatUrl);
  await button(ada, "Copy link").waitFor();
  await expect(icon(ada)).toHaveAttribute("href", /icon\.svg$/);
  const ben = await visit(lobby.url);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();
  await expect(ada).toHaveTitle(/Ben.? has joined/);
  await expect(icon(ada)).toHaveAttribute("href", /alert\.svg$/);
  await move(ben, 4);
  await expect(ada.locator("#announcer")).not.toContainText("offline");
  await expect(ada).toHaveTitle("Your turn · Noughts");
  await expect(ben).toHaveTitle("Noughts");
  await expect(icon(ben)).toHaveAttribute("href", /icon\.svg$/);
});

test("moves sound and vibrate until muted, and the mute is remembered", async ({ solo }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.cues = { tones: 0, buzzes: 0 };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.cues.tones++;
        start.call(this, at);
      };
      navigator.vibrate = () => window.cues.buzzes++;
    });
  const page = await solo({ opponent: "local" }, { prepare });
  await move(page, 0);
  expect(await page.evaluate(() => window.cues)).toEqual({ tones: 1, buzzes: 1 });
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Sound and vibration" }).uncheck();
  await page.reload();
  await move(page, 1);
  expect(await page.evaluate(() => window.cues)).toEqual({ tones: 0, buzzes: 0 });
});

test("the winner of a match gets a short celebration", async ({ friends }) => {
  const { ada, ben } = await friends({ bestOf: 1 }, { reducedMotion: "no-preference" });
  await playRound([ada, ben], OPENER_WINS);
  await expect(ada.locator(".confetti")).toBeAttached();
  await expect(ben.locator(".confetti")).not.toBeAttached();
  await expect(ada.locator(".confetti")).not.toBeAttached();
});

test("with reduced motion nothing moves", async ({ solo }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.motions = 0;
      for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => window.motions++);
    });
  const page = await solo({ opponent: "local", bestOf: 1 }, { reducedMotion: "reduce", prepare });
  await playRound([page], OPENER_WINS);
  await expect(status(page)).toHaveText("Ada wins the match.");
  await page.locator(".flag.mistake").waitFor();
  expect(await page.evaluate(() => window.motions + document.getAnimations().length)).toBe(0);
});

/** A tab that the test can hide, with notifications written down in place of the system's. */
function recordingNotifications(page) {
  return page.addInitScript(() => {
    window.notified = [];
    Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(text, { tag, renotify }) {
        // One that reuses a tag makes no sound without renotify.
        if (tag && renotify) window.notified.push(text);
      }
      close() {}
    };
  });
}

test("a hidden tab notifies of your turn, but only once it has been asked to", async ({ friends }) => {
  const { ada, ben } = await friends({}, { prepare: recordingNotifications });
  const notified = () => ben.evaluate(() => window.notified);
  await ben.evaluate(() => (window.isHidden = true));
  await playRound([ada, ben], [0, 4]);
  expect(await notified()).toEqual([]);

  await button(ben, "Menu").click();
  await ben.getByRole("switch", { name: "Notify me of my turn" }).check();
  await button(ben, "Close").click();
  await playRound([ada, ben], [8, 1]);
  expect(await notified()).toEqual(["Your turn"]);

  await goHome(ben);
  await ben.getByRole("heading", { name: "Your games" }).waitFor();
  await move(ada, 7);
  await expect.poll(notified).toEqual(["Your turn", "Your turn · Ada"]);
});

test("on a site with no pushes, the notification switch isn't offered where the constructor throws, as on Android", async ({
  friends,
}) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.Notification = class {
        static permission = "default";
        constructor() {
          throw new TypeError("Illegal constructor");
        }
      };
    });
  const { ada } = await friends({}, { prepare });
  await button(ada, "Menu").click();
  await expect(ada.getByRole("switch")).toHaveCount(1);
  await expect(ada.getByRole("switch")).toHaveAccessibleName("Sound and vibration");
});
