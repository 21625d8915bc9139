import { test as base, expect } from "@playwright/test";
import { call, newKey, post, storedState } from "./api.js";
import { startFlakyProxy } from "./flaky-proxy.js";
import { addPupils, createGroup, joinGroup } from "./group.js";
import { button, square } from "./play.js";
import { startServer } from "./server.js";
import { checkPage, faults } from "./spec.js";

export { expect };
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
/** For a page whose time the test controls. */
export const OWN_TIME = { prepare: (page) => page.clock.install() };
const OPTIONS = { "bot-delay-ms": 0, "claim-after-seconds": 3, "no-rate-limits": true };

/** Makes a lobby through the API. `seatUrl` opens it as its creator. */
export async function createLobby(server, options = {}) {
  const key = newKey();
  const response = await post(server, { key, name: "Ada", ...options });
  expect(response.status).toBe(201);
  const { code } = await response.json();
  const url = `${server.url}l/${code}`;
  return { code, key, url, seatUrl: `${url}#key=${key}` };
}

/** The server's own view of the lobby that a page shows. */
export async function stateOf(server, page) {
  await page.waitForURL(/\/l\/\w{8}/);
  return storedState(server, page.url().slice(-8));
}

/** Chooses moves by asking the analysis route directly, which the page can't know about. */
export const perfectly = (server, page) => async () => {
  const { opener, moves, variant } = (await stateOf(server, page)).round;
  const { next } = await (await call(server, `analysis?opener=${opener}&moves=${moves}&variant=${variant}`)).json();
  return next.hint.cell;
};

export const test = base.extend({
  /** A frame or an answer that the API's documents don't describe fails the test. */
  conformance: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      await use();
      expect(faults.splice(0).slice(0, 5)).toEqual([]);
    },
    { auto: true },
  ],

  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer(OPTIONS);
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  patientServer: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startServer({ ...OPTIONS, "claim-after-seconds": 45 });
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  /** Starts a server that a test may stop or configure. */
  // eslint-disable-next-line no-empty-pattern
  ownServer: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      servers.push(await startServer({ ...OPTIONS, ...options }));
      return servers.at(-1);
    });
    for (const server of servers) await server.dispose();
  },

  /** A flaky proxy in front of the server. */
  relay: async ({ server }, use) => {
    const proxy = await startFlakyProxy(server.port);
    await use(proxy);
    proxy.close();
  },

  /** Opens an address as a new person, in a browser of their own. A script error or CSP violation fails the test. */
  visit: async ({ browser, server }, use) => {
    const [contexts, problems] = [[], []];
    await use(async (url = server.url, { prepare, ...options } = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (problem) => problems.push(problem.error().stack));
      context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && problems.push(line.text()));
      context.on("page", checkPage);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },

  /** Ada, alone at a new table against the computer or on one device. */
  solo: async ({ server, visit }, use) => {
    await use(async (rules, options) => {
      const page = await visit((await createLobby(server, rules)).seatUrl, options);
      await square(page, 0).waitFor();
      return page;
    });
  },

  /** Ada (X) and Ben (O) at the start of round 1. */
  friends: async ({ server, visit }, use) => {
    await use(async (rules, options) => {
      const lobby = await createLobby(server, rules);
      const ada = await visit(lobby.seatUrl, options);
      const ben = await visit(lobby.url, options);
      await ben.getByLabel("Your name").fill("Ben");
      await button(ben, "Join").click();
      await Promise.all([ada, ben].map((page) => square(page, 0).waitFor()));
      return { ada, ben, lobby };
    });
  },

  /**
   * A room that hasn't started, with its organiser and a page for each name. Its server waits long enough for a slow
   * test's players, unless `on` is another.
   */
  group: async ({ patientServer, visit }, use) => {
    await use(async (settings, names, { on = patientServer, ...options } = {}) => {
      const room = await createGroup(on, settings);
      const organiser = await visit(room.organiserUrl, options);
      const players = [];
      for (const name of names) players.push(await joinGroup(await visit(room.url, options), name));
      return { room, organiser, players };
    });
  },

  /** Adds players who stay online in a room until the test ends, and go to no table. */
  // eslint-disable-next-line no-empty-pattern
  pupils: async ({}, use) => {
    const all = [];
    await use(async (server, code, names) => {
      const added = await addPupils(server, code, names);
      all.push(...added);
      return added;
    });
    for (const { socket } of all) socket.terminate();
  },

  /** Like `friends`, but Ada reaches the server through the relay, and the options are for her browser alone. */
  unevenFriends: async ({ server, relay, visit }, use) => {
    await use(async (rules, options) => {
      const lobby = await createLobby(server, rules);
      const ada = await visit(lobby.seatUrl.replace(server.url, relay.url), options);
      await button(ada, "Copy link").waitFor();
      const ben = await visit(lobby.url);
      await ben.getByLabel("Your name").fill("Ben");
      await button(ben, "Join").click();
      await ada.locator(".board[data-playable]").waitFor();
      return { ada, ben, lobby };
    });
  },
});
