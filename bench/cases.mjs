// What is measured. Each case is one run of load.mjs; the first of a group is what the others are compared with.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "./servers.mjs";

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {string} load the driver's options
 * @property {string} [peer] the adapter and server under peers/, for a server that isn't ours
 * @property {(folder: string) => Promise<Database>} [database]
 *
 * @typedef {{ location: string, postgres?: import("./servers.mjs").Server }} Database
 */

const FULL_LOAD = "--matches 5000 --rate 5000";

/** @param {string} location */
export const noughts = (location) =>
  `../scripts/run --host 127.0.0.1 --port $PORT --no-rate-limits --database '${location}'`;

/** @type {Record<string, Case[]>} */
export const GROUPS = {
  peers: [
    { name: "Noughts", load: `${FULL_LOAD} --saturate 3` },
    { name: "Colyseus", load: `${FULL_LOAD} --saturate 3`, peer: "colyseus" },
    // It can't hold the full rate.
    { name: "boardgame.io", load: "--matches 5000 --rate 1500 --saturate 3", peer: "boardgameio" },
  ],
  growth: [
    { name: "500 matches", load: "--matches 500 --rate 5000" },
    { name: "2,000 matches", load: "--matches 2000 --rate 5000" },
    { name: "5,000 matches", load: FULL_LOAD },
    { name: "5,000 matches, a million stored", load: FULL_LOAD, database: aMillionLobbies },
  ],
  history: [
    { name: "New lobbies", load: "--matches 100 --rate 2000 --opt history=spare" },
    { name: "1,000 rounds and a full chat", load: "--matches 100 --rate 2000 --opt history=own" },
  ],
  cluster: [
    { name: "Two nodes on PostgreSQL", load: "--matches 1000 --rate 1000 --nodes 2 --warmup 30", database: postgres },
  ],
  watchers: [{ name: "One lobby, 1,000 watchers", load: "--matches 1 --rate 20 --opt watchers=1000" }],
};

/**
 * A file that a server has run on before, so that no start is timed with the first migration in it.
 * @param {string} folder
 */
export async function sqlite(folder) {
  const location = join(folder, "noughts.db");
  const server = await startServer(noughts(location), "0");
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
    `INSERT INTO lobbies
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
