// Measures the report and the events of a room of 200 after 40 events, and what asking for them does to moves.
// The server is pinned to one core and this driver to the other.
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Arena } from "./adapters/noughts-room.mjs";
import { quantile, rounded } from "./figures.mjs";
import { abort, startRun } from "./run.mjs";
import { startServer } from "./servers.mjs";

const [SERVER_CPU, DRIVER_CPU] = ["0", "1"];
const PLAYERS = 200;
const EVENTS = 40;
const ASKS = 10;
const BETWEEN_ASKS_MS = 3000;

const database = join(startRun(DRIVER_CPU, 900_000), "noughts.db");
const server = await startServer(`../scripts/run --host 127.0.0.1 --port $PORT --database ${database}`, SERVER_CPU);
const arena = await Arena.open(server.port);

/** @param {string} path under the room's */
async function read(path) {
  const url = `http://127.0.0.1:${server.port}/api/v1/rooms/${arena.code}${path}`;
  const reply = await fetch(url, { headers: { Authorization: `Bearer ${arena.key}` } });
  if (!reply.ok) throw new Error(`${url} gave ${reply.status}`);
  return /** @type {any} */ (await reply.json());
}

/** Everybody plays one match. */
async function playEvent() {
  arena.start();
  arena.projector.send({ type: "finish" });
  do await sleep(500);
  while ((await read("")).phase !== "finished");
  arena.projector.send({ type: "reopen" });
}

/**
 * Plays on, while asking for something at intervals.
 * @param {string | null} path
 */
async function measure(path) {
  arena.moveMs = [];
  const answerMs = [];
  for (let ask = 0; ask < ASKS; ask++) {
    const before = performance.now();
    if (path) await read(path);
    answerMs.push(performance.now() - before);
    await sleep(BETWEEN_ASKS_MS);
  }
  const [first, median, longest] = [answerMs[0], quantile(answerMs, 0.5), Math.max(...answerMs)].map(Math.round);
  const moves = [0.5, 0.99, 1].map((share) => rounded(quantile(arena.moveMs, share)));
  console.log(`| ${path ?? "nothing"} | ${[first, median, longest, arena.moveMs.length, ...moves].join(" | ")} |`);
  return longest;
}

await arena.fill(PLAYERS);
for (let event = 0; event < EVENTS; event++) await playEvent();
arena.thinkMs = () => randomInt(500, 2500);
arena.start();
await sleep(10_000);

console.log("| Asked for | First answer, ms | Median | Longest | Moves | Move, ms: p50 | p99 | Longest |");
console.log(`|${" --- |".repeat(8)}`);
await measure(null);
const reportMs = await measure("/report");
await measure("/events");
const { earlier } = await read("/report");
arena.close();
await server.stop();
if (earlier.length !== PLAYERS) abort(`The report has earlier totals for ${earlier.length} players.`);
if (reportMs >= 1000) abort("Missed: a report within 1 s");
process.exit(0);
