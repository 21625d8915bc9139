// Times a visitor on a slow link, from asking for the page until a first move against the computer is answered.
/* global document, MouseEvent, requestAnimationFrame -- `play` runs in the page. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { noughts } from "./cases.mjs";
import { quantile } from "./figures.mjs";
import { makeRunFolder } from "./run.mjs";
import { startServer } from "./servers.mjs";
import { startSlowLink } from "./slow-link.mjs";

const LINK = { roundTripMs: 150, bitsASecond: 1_600_000 };
const VISITORS = 7;
/** For the browser to start up, and after a first visit to keep the page. */
const SETTLE_MS = 3000;
const MOMENTS = /** @type {const} */ (["home", "board", "moved", "confirmed", "answered"]);

/** @typedef {Record<typeof MOMENTS[number], number>} Times */

/**
 * Runs in the page, and acts as soon as it can, so that none of the time is a person's.
 * @param {boolean} byKeyboard
 * @returns {Promise<Times>}
 */
async function play(byKeyboard) {
  /**
   * @param {string} selector
   * @returns {Promise<HTMLElement>}
   */
  const shown = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        const found = /** @type {HTMLElement | null} */ (document.querySelector(selector));
        if (found) resolve(found);
        else requestAnimationFrame(look);
      };
      look();
    });
  // A key's click has no count of taps. With a count, the page's guard against double taps applies.
  const press = (/** @type {HTMLElement} */ target) =>
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: byKeyboard ? 0 : 1 }));
  press(await shown(".choice.bot"));
  const home = performance.now();
  await shown(".board");
  const board = performance.now();
  press(await shown('.board[data-playable] [data-cell="4"]'));
  await shown('[data-cell="4"][data-mark]');
  const moved = performance.now();
  await shown('[data-cell="4"][data-mark]:not([data-condition])');
  const confirmed = performance.now();
  await shown('[data-cell][data-mark="O"]');
  return { home, board, moved, confirmed, answered: performance.now() };
}

/**
 * Starts the browser anew, so that it has no connection left from an earlier visit.
 * @param {string} profile
 * @param {string} url
 * @param {boolean} [byKeyboard]
 */
async function visit(profile, url, byKeyboard = false) {
  const browser = await chromium.launchPersistentContext(profile, { ...launchOptions, locale: "en-GB" });
  const [page] = browser.pages();
  await sleep(SETTLE_MS);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(play, byKeyboard);
  await sleep(SETTLE_MS);
  await browser.close();
  return times;
}

const folder = makeRunFolder();
const server = await startServer(`${noughts(join(folder, "noughts.db"))} --bot-delay-ms 0`, "0,1");
const url = `http://127.0.0.1:${await startSlowLink(server.port, LINK)}/`;

// The server's own first game is not what is measured.
await visit(join(folder, "practice"), url);
/** @type {Record<string, Times[]>} */
const visits = { First: [], Return: [], "Return, by keyboard": [] };
for (let visitor = 0; visitor < VISITORS; visitor++) {
  const profile = join(folder, `visitor-${visitor}`);
  visits.First.push(await visit(profile, url));
  visits.Return.push(await visit(profile, url));
  visits["Return, by keyboard"].push(await visit(profile, url, true));
}
await server.stop();

console.log(
  "| Visit, median ms | Home page | Board | Move drawn | Move confirmed | Computer's answer | Slowest answer |",
);
console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
for (const [name, times] of Object.entries(visits)) {
  const series = MOMENTS.map((at) => times.map((t) => t[at]));
  const cells = [...series.map((samples) => quantile(samples, 0.5)), Math.max(...times.map((t) => t.answered))];
  console.log(`| ${[name, ...cells.map(Math.round)].join(" | ")} |`);
}
