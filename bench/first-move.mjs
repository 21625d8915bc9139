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

/** @typedef {Record<"home" | "board" | "confirmed" | "answered", number>} Times */

/**
 * Runs in the page, and taps as soon as it can, so that none of the time is a person's.
 * @returns {Promise<Times>}
 */
async function play() {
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
  // With a count of taps, so that the page's guard against double taps applies.
  const tap = (/** @type {HTMLElement} */ target) =>
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  tap(await shown(".choice.bot"));
  const home = performance.now();
  await shown(".board");
  const board = performance.now();
  tap(await shown('.board[data-playable] [data-cell="4"]'));
  await shown('[data-cell="4"][data-mark]:not([data-condition])');
  const confirmed = performance.now();
  await shown('[data-cell][data-mark="O"]');
  return { home, board, confirmed, answered: performance.now() };
}

/**
 * Starts the browser anew, so that it has no connection left from an earlier visit.
 * @param {string} profile
 * @param {string} url
 */
async function visit(profile, url) {
  const browser = await chromium.launchPersistentContext(profile, { ...launchOptions, locale: "en-GB" });
  const [page] = browser.pages();
  await sleep(SETTLE_MS);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(play);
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
const visits = { First: [], Return: [] };
for (let visitor = 0; visitor < VISITORS; visitor++) {
  for (const times of Object.values(visits)) times.push(await visit(join(folder, `visitor-${visitor}`), url));
}
await server.stop();

console.log("| Visit, median ms | Home page | Board | Move confirmed | Computer's answer | Slowest answer |");
console.log("| --- | ---: | ---: | ---: | ---: | ---: |");
for (const [name, times] of Object.entries(visits)) {
  const series = /** @type {const} */ (["home", "board", "confirmed", "answered"]).map((at) => times.map((t) => t[at]));
  const cells = [...series.map((samples) => quantile(samples, 0.5)), Math.max(...series[3])];
  console.log(`| ${[name, ...cells.map(Math.round)].join(" | ")} |`);
}
