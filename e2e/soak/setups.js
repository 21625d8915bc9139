import { join } from "node:path";
import { startPushService } from "../support/push-service.js";
import { startServer } from "../support/server.js";
import { PROJECT } from "../system/support/machine.js";
import { UNDER_LOAD } from "../system/support/nodes.js";
import { startRelay } from "../system/support/relay.js";
import { Failover } from "./failover.js";
import { CLUSTER_FAULTS, SQLITE_FAULTS } from "./faults.js";

/**
 * @typedef {object} Setup
 * @property {number} nodes
 * @property {boolean} postgres
 * @property {import("./faults.js").Fault[]} faults
 * @property {string[]} programs What it runs besides Java.
 */

/** @type {Record<string, Setup>} */
export const SETUPS = {
  sqlite: { nodes: 1, postgres: false, faults: SQLITE_FAULTS, programs: ["sqlite3", "prlimit"] },
  cluster: { nodes: 3, postgres: true, faults: CLUSTER_FAULTS, programs: ["psql"] },
};

/**
 * @typedef {object} Node
 * @property {Awaited<ReturnType<typeof startServer>>} server
 * @property {Awaited<ReturnType<typeof startRelay>>} relay
 * @property {string} url Where players reach the server, through the relay.
 */

/**
 * @typedef {object} Rig A setup that is running.
 * @property {Node[]} nodes
 * @property {Awaited<ReturnType<typeof startPushService>>} pushService
 * @property {Failover} [database]
 */

/**
 * @param {Setup} setup
 * @param {<T>(starting: T | Promise<T>) => Promise<T>} own Ends each thing with the run.
 * @returns {Promise<Rig>}
 */
export async function startRig({ nodes, postgres }, own) {
  const database = postgres ? await own(new Failover()) : undefined;
  await database?.start();
  const pushService = await own(startPushService());
  const options = { "push-origins": pushService.origin, ...(database && { database: database.url }) };
  const starting = Array.from({ length: nodes }, () => startNode(own, options));
  // If one fails, the others must still have reached `own`.
  await Promise.allSettled(starting);
  return { nodes: await Promise.all(starting), database, pushService };
}

async function startNode(own, options) {
  const jvm = [`@${join(PROJECT, "scripts/jvm.options")}`];
  const server = await own(startServer({ ...UNDER_LOAD, "bot-delay-ms": 50, ...options }, { jvm }));
  const relay = await own(startRelay(server.port));
  return { server, relay, url: `http://127.0.0.1:${relay.port}/` };
}
