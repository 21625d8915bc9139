// What is measured. The first case of a group is what the others are compared with.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "./servers.mjs";

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {number} matches
 * @property {number} rate moves a second
 * @property {Record<string, string>} [options] the adapter's
 * @property {string} [peer] the adapter and server under peers/, for a server that isn't ours
 * @property {string} [checkout] the folder whose scripts/run starts ours, if not this one
 * @property {number} [nodes]
 * @property {number} [fsyncMs] added to each of the server's fsyncs
 * @property {(folder: string, checkout?: string) => Promise<Database>} [database]
 *
 * @typedef {object} Group
 * @property {Case[]} cases
 * @property {number} [seconds] for how long each case is measured, if not for a minute
 * @property {boolean} [flatOut] whether to find the highest rate too
 * @property {boolean} [unbroken] whether a lone case plays in one go, which misses no pause but lets the driver stall
 *
 * @typedef {{ location: string, postgres?: import("./servers.mjs").Server }} Database
 */

const FULL_LOAD = { matches: 5000, rate: 5000 };
const NOUGHTS = { name: "Noughts", ...FULL_LOAD };
const COLYSEUS = { name: "Colyseus", ...FULL_LOAD, peer: "colyseus" };
// It can't hold the full rate.
const BOARDGAME_IO = { name: "boardgame.io", ...FULL_LOAD, rate: 1500, peer: "boardgameio" };

/**
 * @param {string} location
 * @param {string} [checkout]
 */
export const noughts = (location, checkout = "..") =>
  `'${checkout}/scripts/run' --host 127.0.0.1 --port $PORT --no-rate-limits --database '${location}'`;

/** @type {Record<string, Group>} */
export const GROUPS = {
  peers: { cases: [NOUGHTS, COLYSEUS, BOARDGAME_IO], flatOut: true },
  colyseus: { cases: [NOUGHTS, COLYSEUS], flatOut: true },
  alone: { cases: [NOUGHTS] },
  "slow-disk": { cases: [{ name: "An fsync of 5 ms", ...FULL_LOAD, fsyncMs: 5 }] },
  sockets: { cases: [{ name: "19,800 sockets", ...FULL_LOAD, matches: 9900 }], seconds: 300, unbroken: true },
  growth: {
    cases: [
      { name: "5,000 matches", ...FULL_LOAD },
      { name: "500 matches", ...FULL_LOAD, matches: 500 },
      { name: "5,000 matches, a million stored", ...FULL_LOAD, database: aMillionLobbies },
    ],
  },
  history: {
    cases: [
      { name: "New lobbies", matches: 100, rate: 2000, options: { history: "spare" } },
      { name: "1,000 rounds and a full chat", matches: 100, rate: 2000, options: { history: "own" } },
    ],
  },
  cluster: { cases: [{ name: "Two nodes on PostgreSQL", matches: 1000, rate: 1000, nodes: 2, database: postgres }] },
  watchers: { cases: [{ name: "One lobby, 1,000 watchers", matches: 1, rate: 20, options: { watchers: "1000" } }] },
};

/**
 * A file that a server has run on before, so that no start is timed with the first migration in it.
 * @param {string} folder
 * @param {string} [checkout]
 */
export async function sqlite(folder, checkout) {
  const location = join(folder, "noughts.db");
  const server = await startServer(noughts(location, checkout), "0");
  const body = JSON.stringify({ key: "the-key-of-a-stored-lobby", opponent: "local" });
  await fetch(`http://127.0.0.1:${server.port}/api/v1/lobbies`, { method: "POST", body });
  await server.stop();
  return { location };
}

/** @param {string} folder */
async function aMillionLobbies(folder) {
  const database = await sqlite(folder);
  execFileSync("sqlite3", [
    database.location,
    `INSERT INTO lobbies (code, stamp, touched_at, sweep_from, format, data)
     SELECT printf('%08X', value * 2654435761 % 4294967296), stamp, touched_at, sweep_from, format, data
     FROM (SELECT * FROM lobbies LIMIT 1), generate_series(1, 1000000)`,
  ]);
  return database;
}

/** @param {string} folder */
async function postgres(folder) {
  const server = await startServer(`../scripts/temp-postgres '${folder}' $PORT 2>/dev/null`, "0", "SIGINT");
  await sleep(1000); // It answers a moment before it accepts.
  return { location: `postgres://noughts:p%40ss%2Fw%3Ard+@127.0.0.1:${server.port}/postgres`, postgres: server };
}
