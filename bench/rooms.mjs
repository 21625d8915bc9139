// Measures arenas with a projector, at a human pace and the default limits, and prints a Markdown table.
// The server is pinned to one core and this driver to the other.
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Arena } from "./adapters/noughts-room.mjs";
import { quantile, rounded } from "./figures.mjs";
import { cpuMicros } from "./proc.mjs";
import { abort, startRun } from "./run.mjs";
import { startServer } from "./servers.mjs";

const [SERVER_CPU, DRIVER_CPU] = ["0", "1"];
const MEASURED_MS = 40_000;
const SETTLE_MS = 15_000;
const LONG_RUN_MATCHES = 10_000;
/** The machine's own drift, within which two figures count as the same. */
const NO_DIFFERENCE = 1.2;
const humanPace = () => randomInt(500, 2500);

/** @param {number} players */
async function startArena(players) {
  const arena = await Arena.open(server.port);
  const before = performance.now();
  await arena.fill(players);
  const joinMs = Math.round(performance.now() - before);
  arena.thinkMs = humanPace;
  arena.start();
  return { arena, joinMs };
}

/**
 * @param {{ arena: Arena, joinMs?: number }} started
 * @param {number} settleMs
 */
async function measure({ arena, joinMs }, settleMs) {
  await sleep(settleMs);
  const read = () => ({
    cpu: cpuMicros(server.pid),
    tables: arena.tables,
    phones: arena.phones.map((phone) => phone.bytes),
    projector: arena.projector.bytes,
  });
  arena.seatings = [];
  const before = read();
  await sleep(MEASURED_MS);
  const after = read();
  // A rematch is held back on purpose, so its players weren't pairable at once.
  const waits = arena.seatings.filter(({ rematch }) => !rematch).map(({ sincePairableMs }) => sincePairableMs);
  return {
    joinMs,
    matches: after.tables - before.tables,
    rematches: (arena.seatings.length - waits.length) / 2,
    pairableMs: [0.5, 0.99, 1].map((q) => Math.round(quantile(waits, q))),
    idleMs: Math.round(Math.max(...arena.seatings.map(({ sinceFreeMs }) => sinceFreeMs))),
    core: rounded((after.cpu - before.cpu) / 10 / MEASURED_MS),
    phoneKb: rounded(Math.max(...after.phones.map((bytes, phone) => bytes - before.phones[phone])) / MEASURED_MS),
    projectorKb: rounded((after.projector - before.projector) / MEASURED_MS),
  };
}

/** @param {number} players */
async function measureNew(players) {
  const started = await startArena(players);
  const figures = await measure(started, SETTLE_MS);
  started.arena.close();
  return figures;
}

const folder = startRun(DRIVER_CPU, 900_000);

const database = join(folder, "noughts.db");
const server = await startServer(`../scripts/run --host 127.0.0.1 --port $PORT --database ${database}`, SERVER_CPU);

const first = await startArena(200);
const cold = await measure(first, 0);
const warming = await measure({ arena: first.arena }, 0);
first.arena.thinkMs = () => 0;
while (first.arena.tables < LONG_RUN_MATCHES) await sleep(100);
first.arena.thinkMs = humanPace;
const late = await measure({ arena: first.arena }, SETTLE_MS);
first.arena.close();
// Measured only now, so that the JIT compiler is as warm as for the late figures.
const early = await measureNew(200);
const small = await measureNew(20);
await server.stop();

const runs = {
  "200, on a server just started": cold,
  "200, straight after that": warming,
  [`200, after ${LONG_RUN_MATCHES.toLocaleString("en")} matches`]: late,
  "200, in a new room": early,
  "20, in a new room": small,
};
console.log(
  "| Players | All joined, ms | Matches | Rematches | Pairable to table, ms: p50 | p99 | Longest | " +
    "Longest between matches, ms | CPU, % of a core | Busiest phone, KB/s | Projector, KB/s |",
);
console.log(`|${" --- |".repeat(11)}`);
for (const [name, figures] of Object.entries(runs))
  console.log(`| ${[name, ...Object.values(figures).flat()].join(" | ")} |`);

const all = Object.values(runs);
const targets = {
  "200 join within 5 s": all.every(({ joinMs = 0 }) => joinMs < 5000),
  "a table within 1 s of being pairable": all.every(({ pairableMs }) => Math.max(...pairableMs) < 1000),
  "under a quarter of one core": all.every(({ core }) => core < 25),
  "under 5 KB a second to a phone": all.every(({ phoneKb }) => phoneKb < 5),
  "no dearer after a long run": late.core <= NO_DIFFERENCE * early.core,
  "200 cost at most ten times 20": early.core <= 10 * small.core,
};
const missed = Object.entries(targets).flatMap(([target, met]) => (met ? [] : [target]));
if (missed.length > 0) abort(`Missed: ${missed.join("; ")}`);
process.exit(0);
