// Measures what other people get while one address takes all it can, at the default limits, and prints a Markdown table.
// The server, the heavy address and this driver share two cores. Arguments pick some of the loads.
import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { Arena } from "./adapters/noughts-room.mjs";
import { openMatch } from "./adapters/noughts.mjs";
import { quantile, rounded, sum } from "./figures.mjs";
import { timeMoves } from "./pace.mjs";
import { cpuMicros } from "./proc.mjs";
import { abort, startRun } from "./run.mjs";
import { startServer } from "./servers.mjs";

/**
 * @typedef {object} Load
 * @property {string} hog its name in noughts-hog.mjs
 * @property {number} [rooms]
 * @property {number} [bots] in each room
 * @property {number} [matches] that its one room has played
 * @property {boolean} [fillsStore] whether it runs for long enough to fill a small store
 */

const CPUS = "0,1";
const HOG_KEY = "the-key-of-the-benchmarks-hog";
const WARM_UP_MS = 15_000;
const MOVE_EVERY_MS = 50;
const TARGET_P99_MS = 50;
const humanPace = () => randomInt(500, 2500);

/** @type {Record<string, Load>} */
const LOADS = {
  resigning: { hog: "resign", fillsStore: true },
  "bot-arenas": { hog: "start", rooms: 990, bots: 16, fillsStore: true },
  locking: { hog: "lock", rooms: 800, bots: 200 },
  "large-arenas": { hog: "start", rooms: 800, bots: 200 },
  reading: { hog: "matches", matches: 28_000 },
};

/**
 * @param {string} database
 * @param {string} options
 */
const serve = (database, options) =>
  startServer(`../scripts/run --host 127.0.0.1 --port $PORT --database ${database} ${options}`, CPUS);

/**
 * @param {number} port
 * @param {string} path
 * @param {object} [body]
 */
const call = (port, path, body) =>
  fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });

/**
 * @param {number} port
 * @param {string} name
 */
async function metric(port, name) {
  const text = await (await call(port, "metrics")).text();
  return Number(new RegExp(`^${name} (.*)`, "m").exec(text)?.[1]);
}

/**
 * @param {string} load
 * @param {number} port
 * @param {string[]} codes
 */
const startHog = (load, port, codes) =>
  spawn("nice", ["node", join(import.meta.dirname, "adapters/noughts-hog.mjs"), load, String(port), ...codes], {
    stdio: ["pipe", "inherit", "inherit"],
  });

/**
 * Makes the heavy address's rooms with no limits, since the limits would spread that over hours.
 * @param {string} database
 * @param {Load} load
 */
async function prepare(database, { rooms = 1, bots = 0, matches = 0 }) {
  const server = await serve(database, "--no-rate-limits");
  const made = await call(server.port, "api/v1/rooms", { key: HOG_KEY, minutes: 120 });
  const { code } = /** @type {{ code: string }} */ (await made.json());
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/rooms/${code}/ws`);
  await once(socket, "open");
  const addBots = Array(bots).fill({ type: "addBot", level: "easy" });
  for (const message of [{ type: "hello", key: HOG_KEY }, ...addBots, { type: "ping" }])
    socket.send(JSON.stringify(message));
  await new Promise((done) => socket.on("message", (frame) => String(frame).includes('"pong"') && done(null)));
  socket.close();
  if (matches > 0) {
    const hog = startHog("resign", server.port, [code]);
    while ((await metric(server.port, "noughts_lobbies_stored")) < matches) await sleep(200);
    hog.kill();
  }
  await server.stop();
  const copies = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rooms})
    INSERT INTO lobbies (code, kind, stamp, touched_at, sweep_from, format, data)
    SELECT printf('%08d', i), kind, stamp, touched_at, sweep_from, format, json_set(data, '$.seed', random())
    FROM n, lobbies WHERE kind = 'room' AND i > 1;
    SELECT code FROM lobbies WHERE kind = 'room'`;
  return execFileSync("sqlite3", [database, copies], { encoding: "utf8" }).trim().split("\n");
}

/**
 * Two friends, after others like them and a class have warmed up the JIT compiler.
 * @param {number} port
 */
async function warmPair(port) {
  const pairs = await Promise.all(Array.from({ length: 20 }, (_, id) => openMatch({ ports: [port], id, options: {} })));
  const arena = await startClass(port);
  arena.thinkMs = () => 300;
  const until = performance.now() + WARM_UP_MS;
  await Promise.all(pairs.map((pair) => timeMoves(pair, until, until, MOVE_EVERY_MS)));
  await finish(port, arena);
  pairs.slice(1).forEach((pair) => pair.close());
  return pairs[0];
}

/**
 * A class of 30 plays an arena.
 * @param {number} port
 */
async function startClass(port) {
  const arena = await Arena.open(port);
  await arena.fill(30);
  arena.thinkMs = humanPace;
  arena.start();
  return arena;
}

/**
 * Ends an event once its matches are over.
 * @param {number} port
 * @param {Arena} arena
 */
async function finish(port, arena) {
  arena.projector.send({ type: "finish" });
  while (!(await (await call(port, `api/v1/rooms/${arena.code}`)).text()).includes('"phase":"finished"'))
    await sleep(500);
  arena.close();
}

/**
 * @param {string} name
 * @param {Load} load
 */
async function measure(name, load) {
  const database = join(folder, `${name}.db`);
  const codes = await prepare(database, load);
  const server = await serve(database, `--trusted-proxy 127.0.0.1 ${load.fillsStore ? "--max-lobbies 4000" : ""}`);
  const pair = await warmPair(server.port);
  const measuredMs = load.fillsStore ? 200_000 : 60_000;
  const [began, cpuBefore] = [performance.now(), cpuMicros(server.pid)];
  const hog = startHog(load.hog, server.port, codes);
  const timing = timeMoves(pair, began, began + measuredMs, MOVE_EVERY_MS);

  await sleep(measuredMs - 50_000);
  const arena = await startClass(server.port);
  let made = 0;
  for (let tried = 0; tried < 40; tried++) {
    if ((await call(server.port, "api/v1/lobbies", { key: "a-key-of-somebody-else-entirely" })).ok) made++;
    await sleep(1000);
  }
  const finishing = finish(server.port, arena);
  const waits = await timing;
  const core = (cpuMicros(server.pid) - cpuBefore) / 10 / measuredMs;
  await finishing;
  const stored = await metric(server.port, "noughts_lobbies_stored");
  hog.kill();
  pair.close();
  await server.stop();

  const [p50, p99, longest] = [0.5, 0.99, 1].map((q) => quantile(waits, q));
  console.log(`| ${[name, p50, p99, longest, made, arena.tables, Math.round(core), stored].join(" | ")} |`);
  return p99 < TARGET_P99_MS && made === 40;
}

/** Ten classes behind one address must notice nothing. An arena ends the run if it is refused anything. */
async function measureSchool() {
  const server = await serve(join(folder, "school.db"), "");
  const classes = await Promise.all(Array.from({ length: 10 }, () => startClass(server.port)));
  let mostWaiting = 0;
  for (let second = 0; second < 120; second++) {
    await sleep(1000);
    mostWaiting = Math.max(mostWaiting, await metric(server.port, "noughts_work_waiting"));
  }
  const waits = classes.flatMap(({ seatings }) => seatings.filter(({ rematch }) => !rematch));
  const p99 = quantile(
    waits.map(({ sincePairableMs }) => sincePairableMs),
    0.99,
  );
  const tables = sum(classes.map((arena) => arena.tables));
  classes.forEach((arena) => arena.close());
  await server.stop();
  console.log(
    `\nTen classes: ${rounded(tables / 2)} tables a minute, ${p99} ms to a table at p99, ${mostWaiting} waiting.`,
  );
  return mostWaiting === 0;
}

const folder = startRun(CPUS, 1_800_000);

const known = [...Object.keys(LOADS), "school"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!chosen.every((name) => known.includes(name))) abort(`The loads are ${known.join(", ")}.`);
console.log(
  "| Load | Move, ms: p50 | p99 | Longest | Lobbies made, of 40 | Class's matches | CPU, % of a core | Rows |",
);
console.log(`|${" --- |".repeat(8)}`);
const missed = [];
for (const name of chosen) {
  if (!(await (name === "school" ? measureSchool() : measure(name, LOADS[name])))) missed.push(name);
}
if (missed.length > 0) abort(`Missed: ${missed.join(", ")}`);
process.exit(0);
