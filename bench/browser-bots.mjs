// Times Expert's moves and the hints in the browser's engine, on a slowed CPU, and prints a Markdown table.
// Chromium's throttling is for a page's own thread, so the worker's script is run there.
/* global document, window -- `playRound` runs in the page. */
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { noughts } from "./cases.mjs";
import { quantile } from "./figures.mjs";
import { abort, startRun } from "./run.mjs";
import { startServer } from "./servers.mjs";

const CPUS = "0,1";
const SLOWDOWN = 4;
const LEAST_MOVES = 20;
const TARGET_MS = 2000;

/**
 * Runs in the page, and follows the hints through one round against Expert.
 * @param {string} variant
 */
function playRound(variant) {
  const times = { expert: /** @type {number[]} */ ([]), hint: /** @type {number[]} */ ([]) };
  /** @type {(log: number[], name: string, ...args: object[]) => any} */
  const call = (log, name, ...args) => {
    let answer;
    window.postMessage = (/** @type {unknown} */ message) => (answer = message);
    const began = performance.now();
    window.dispatchEvent(new MessageEvent("message", { data: { name, args } }));
    log.push(performance.now() - began);
    return answer;
  };
  let state = call([], "open", { key: "k".repeat(24), variant, opponent: "bot", level: "unbeatable", mark: "X" });
  while (!state.round.result) {
    if (state.round.toMove === "O") {
      state = call(times.expert, "proceed", state);
    } else {
      const { cell } = call(times.hint, "hint", state.round);
      state = call([], "apply", state, { type: "move", turn: state.turn, cell });
    }
  }
  return times;
}

const folder = startRun(CPUS, 600_000);
const server = await startServer(noughts(join(folder, "noughts.db")), CPUS);
const browser = await chromium.launch(launchOptions);
const rows = [];
for (const variant of ["fourInARow", "fiveInARow", "ultimate"]) {
  // A new page each time, so that the first move runs on code that isn't compiled yet.
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.port}/`);
  const assets = await page.evaluate(() => document.documentElement.dataset.assets);
  await page.addScriptTag({ url: `${assets}/js/engine.js` });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const rounds = [];
  while (rounds.flatMap(({ expert }) => expert).length < LEAST_MOVES)
    rounds.push(await page.evaluate(playRound, variant));
  rows.push({ name: `Expert, ${variant}`, times: rounds.flatMap(({ expert }) => expert) });
  rows.push({ name: `A hint, ${variant}`, times: rounds.flatMap(({ hint }) => hint) });
  await page.close();
}
await browser.close();
await server.stop();

console.log("| Wait for | Moves | p50, ms | Longest, ms |\n| --- | --- | --- | --- |");
for (const { name, times } of rows) {
  console.log(`| ${[name, times.length, quantile(times, 0.5), quantile(times, 1)].join(" | ")} |`);
}
if (rows.some(({ times }) => quantile(times, 1) >= TARGET_MS)) abort(`a move took ${TARGET_MS} ms or more`);
process.exit(0);
