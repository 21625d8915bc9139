import { expect } from "@playwright/test";
import { button } from "./play.js";

export const CALM_LINE = "No connection. You can play on, and this game stays on this device.";

/** Waits until the page's engine is running. */
export async function engineLoaded(page) {
  await expect.poll(() => page.workers().length).toBe(1);
  await expect.poll(() => page.workers()[0].evaluate(() => Boolean(self.onmessage))).toBe(true);
}

/** Waits until the browser has all that it needs to open the page with no connection. */
export const pageKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** The names of the browser's caches, each with the paths that it holds. */
export const keptFiles = (page) =>
  page.evaluate(async () => {
    const pathsIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    return Promise.all((await caches.keys()).map(pathsIn));
  });

/** Visits once without playing, and comes back in a new tab when the server is gone. */
export async function returnWithNoServer(server, visit, options) {
  const first = await visit(server.url, options);
  await pageKept(first);
  await server.kill();
  const page = await first.context().newPage();
  await first.close();
  // The page must come from the service worker, and not from the HTTP cache.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(server.url);
  return page;
}

/** Starts a game from the home page under these preferences, and waits until it is stored. */
export async function startWith(page, way, preferences) {
  await page.evaluate((json) => localStorage.setItem("noughts.preferences", json), JSON.stringify(preferences));
  await button(page, way).click();
  await page.locator(".board[data-playable]").waitFor();
  await expect(page.locator('[data-action="menu"]')).toBeEnabled();
}
