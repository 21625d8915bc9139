// Notifications with the page closed. The browser's link to its maker's push service is replaced by one on loopback.
import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { createLobby, expect, PHONE, test as base } from "../support/fixtures.js";
import { button, expectBoard, goHome, move, radio, sheet, status, toast } from "../support/play.js";
import { startPushService } from "../support/push-service.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  service: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.dispose();
  },
  pushServer: ({ ownServer, service }, use) => ownServer({ "push-origins": service.origin }).then(use),
});

/** A browser that grants the permission when it is asked, and whose tabs the test can hide. */
function subscribingAs(subscription) {
  return (page) =>
    page.context().addInitScript((json) => {
      const held = { ...json, toJSON: () => json, unsubscribe: async () => (window.hasUnsubscribed = true) };
      PushManager.prototype.subscribe = async () => (json ? held : Promise.reject(new DOMException("", "AbortError")));
      PushManager.prototype.getSubscription = async () => held;
      Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
      Notification.requestPermission = async () => (localStorage.permission = "granted");
      window.setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
    }, subscription);
}

const notifySwitch = (page) => page.getByRole("switch", { name: "Notify me of my turn" });
const pushRequest = (page, method) =>
  page.waitForResponse((answer) => answer.request().method() === method && answer.url().includes("/push"));

async function joinAsBen(visit, url, options) {
  const ben = await visit(url, options);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();
  await status(ben).waitFor();
  return ben;
}

test("a host closes the page, and the service worker shows each push and opens the game", async ({
  pushServer,
  service,
  visit,
}) => {
  const browser = await service.newBrowser(pushServer);
  const ada = await visit(pushServer.url, { prepare: subscribingAs(browser.subscription) });
  await button(ada, "Play a friend").click();
  await radio(ada, "Take turns over days").check();
  expect(await ada.evaluate(() => Notification.permission)).toBe("default");
  await Promise.all([pushRequest(ada, "PUT"), notifySwitch(ada).click()]);
  await expect(notifySwitch(ada)).toHaveAccessibleName(/Even when this page is closed/);
  const [link, context] = [ada.url(), ada.context()];
  const devTools = await context.newCDPSession(await context.newPage());
  const registered = new Promise((resolve) =>
    devTools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations }) => registrations[0] && resolve(registrations[0]),
    ),
  );
  await devTools.send("ServiceWorker.enable");
  await ada.close();

  await joinAsBen(visit, link);
  await expect.poll(() => browser.pushes).toHaveLength(1);

  // The headless browser has no notification centre and no windows, so the worker's calls to them are written down.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    self.shown = [];
    self.registration.showNotification = async (title, options) => self.shown.push({ title, ...options });
    self.clients.openWindow = async (address) => (self.opened = address);
  });
  const { registrationId } = await registered;
  const { origin } = new URL(link);
  await devTools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data: browser.pushes[0].text });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject([{ title: "Ben has joined.", body: "Classic", tag: link.slice(-8), renotify: true }]);
  expect((await fetch(await worker.evaluate(() => self.shown[0].icon))).status).toBe(200);

  await worker.evaluate(() => {
    const notification = { ...self.shown[0], close() {} };
    self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
  await expect.poll(() => worker.evaluate(() => self.opened)).toBe(link);
});

test("Notify me is offered after a move, a hidden tab is pushed, and the switch stops it", async ({
  pushServer,
  service,
  visit,
}) => {
  const browser = await service.newBrowser(pushServer);
  const lobby = await createLobby(pushServer, { pace: "slow", mark: "O" });
  const ben = await joinAsBen(visit, lobby.url, { ...PHONE, prepare: subscribingAs(browser.subscription) });
  const ada = await visit(lobby.seatUrl);
  await expect(button(ben, "Notify me")).toHaveCount(0);
  await move(ben, 4);
  await button(ben, "Notify me").click();
  await expect(toast(ben)).toHaveText("Notifications are on. Even when this page is closed.");
  await expect(button(ben, "Notify me")).toHaveCount(0);

  const online = [];
  ada.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => online.push(JSON.parse(payload).online)));
  await ada.reload();
  await ben.evaluate(() => window.setHidden(true));
  await expect.poll(() => online).toContainEqual(["O"]);
  await move(ada, 0);
  await expect.poll(browser.messages).toMatchObject([{ kind: "turn", title: "Your turn", body: "Ada · Classic" }]);

  await ben.evaluate(() => window.setHidden(false));
  await expectBoard(ben, "O...X....");
  await move(ben, 8);
  await goHome(ben);
  const [withdrawal] = await Promise.all([pushRequest(ben, "DELETE"), notifySwitch(ben).click()]);
  expect(withdrawal.status()).toBe(204);
  expect(await ben.evaluate(() => window.hasUnsubscribed)).toBe(true);
});

test("switching on in one game covers the player's other games", async ({ pushServer, service, visit }) => {
  const browser = await service.newBrowser(pushServer);
  const [earlier, later] = [await createLobby(pushServer), await createLobby(pushServer)];
  const ada = await visit(earlier.seatUrl, { prepare: subscribingAs(browser.subscription) });
  await notifySwitch(ada).waitFor();
  await ada.goto(later.seatUrl);
  await Promise.all([ada.waitForResponse(`**/${earlier.code}/push`), notifySwitch(ada).click()]);

  await joinAsBen(visit, earlier.url);

  await expect.poll(browser.messages).toMatchObject([{ code: earlier.code, kind: "joined" }]);
});

test("the switch promises no more than a hidden tab if the browser can't subscribe", async ({ pushServer, visit }) => {
  const ada = await visit((await createLobby(pushServer)).seatUrl, { prepare: subscribingAs(null) });

  await notifySwitch(ada).click();

  await expect(notifySwitch(ada)).toHaveAccessibleName(/While this tab is open but hidden/);
  await expect(notifySwitch(ada)).toBeChecked();
});

test("an iPhone is told of the home screen, and the steps carry the seat there", async ({ pushServer, visit }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      delete window.Notification;
      delete window.PushManager;
      Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } });
    });
  const safari = await visit((await createLobby(pushServer)).seatUrl, { ...PHONE, prepare });

  await button(safari, "Notify me of my turn").click();

  await expect(sheet(safari)).toContainText("Add to Home Screen");
  await expectNoOverflow(safari);
  await expectAccessible(safari);
  const app = await visit(pushServer.url);
  await app.getByLabel("Have a code or a link?").fill(await sheet(safari).locator(".share-link").textContent());
  await button(app, "Go").click();
  await expect(app.getByRole("heading", { name: "Invite a friend" })).toBeVisible();
});

test("the privacy page names pushes only on a site that sends them", async ({ pushServer, server, visit }) => {
  await expect((await visit(`${pushServer.url}privacy`)).getByText("push service")).toBeVisible();
  const without = await visit(`${server.url}privacy`);
  await without.getByText("Who can see it").waitFor();
  await expect(without.getByText("push service")).toHaveCount(0);
});
