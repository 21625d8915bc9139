// Each fault waits for a sign that it took effect, and fails without one. It ends by undoing its cause.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { fillDisk, freeDisk, until } from "../system/support/machine.js";

const PAST_THE_LEASE_MS = 9000;
const SIGTERM_STATUS = 143;

/**
 * @typedef {object} Scene What a fault acts on.
 * @property {import("./setups.js").Node} node
 * @property {import("./failover.js").Failover} [database] In a cluster.
 * @property {import("./load.js").Load} load
 * @property {number} ms
 */

/**
 * @typedef {object} Fault
 * @property {string} name
 * @property {number} weight How often it comes, beside the others of its setup.
 * @property {boolean} [endsNode]
 * @property {(scene: Scene) => Promise<void>} inject
 */

/** @type {Fault[]} */
const OF_ANY_NODE = [
  { name: "node killed", weight: 3, endsNode: true, inject: killNode },
  { name: "node stopped", weight: 1, endsNode: true, inject: stopNode },
  { name: "node paused", weight: 2, inject: ({ node, ms }) => pauseNode(node, 200 + ms) },
  { name: "players cut off", weight: 1, inject: ({ node, load }) => load.isDroppedBy(node.relay.cut) },
  { name: "players vanish", weight: 1, inject: ({ node, load }) => load.isDroppedBy(node.relay.strand) },
];

/** @type {Fault[]} */
export const SQLITE_FAULTS = [
  ...OF_ANY_NODE,
  { name: "disk full", weight: 2, inject: fillDiskAwhile },
  { name: "disk full, then killed", weight: 1, endsNode: true, inject: killOnFullDisk },
  { name: "database locked", weight: 2, inject: lockFile },
];

/** @type {Fault[]} */
export const CLUSTER_FAULTS = [
  ...OF_ANY_NODE,
  { name: "node paused past its lease", weight: 1, inject: ({ node }) => pauseNode(node, PAST_THE_LEASE_MS) },
  { name: "database locked", weight: 1, inject: lockTable },
  { name: "primary crashed", weight: 3, inject: crashPrimary },
  { name: "primary and node crashed", weight: 1, endsNode: true, inject: crashPrimaryAndNode },
  { name: "standby crashed", weight: 1, inject: crashStandby },
  { name: "standby promoted", weight: 3, inject: promoteStandby },
  { name: "database connections cut", weight: 3, inject: cutDatabase },
  { name: "database connections silent", weight: 1, inject: silenceDatabase },
];

async function killNode({ node: { server }, load }) {
  await load.isDroppedBy(() => server.kill());
  await server.start();
}

async function stopNode({ node: { server }, load }) {
  await load.isDroppedBy(async () => {
    const status = await server.stop();
    if (status !== SIGTERM_STATUS) throw new Error(`SIGTERM ended the node with ${status}`);
  });
  await server.start();
}

async function pauseNode({ server }, ms) {
  process.kill(server.pid, "SIGSTOP");
  await until(
    () => /^State:\s+T/m.test(readFileSync(`/proc/${server.pid}/status`, "utf8")),
    () => "the node has not paused",
  );
  await pause(ms);
  process.kill(server.pid, "SIGCONT");
}

async function fillDiskAwhile({ node: { server }, load, ms }) {
  await load.isRefusedAfter(() => fillDisk(server));
  await pause(ms);
  freeDisk(server);
}

async function killOnFullDisk(scene) {
  await scene.load.isRefusedAfter(() => fillDisk(scene.node.server));
  await killNode(scene);
}

function lockFile(scene) {
  const client = ["sqlite3", "-bail", scene.node.server.options.database];
  return holdLock(scene, client, ".timeout 10000\nBEGIN IMMEDIATE;");
}

function lockTable(scene) {
  const client = ["psql", "-X", "--set=ON_ERROR_STOP=1", scene.database.primary.url];
  return holdLock(scene, client, "BEGIN; LOCK TABLE lobbies IN EXCLUSIVE MODE;");
}

/** The client keeps its transaction open until its input ends. */
async function holdLock({ load, ms }, [command, ...args], sql) {
  const client = spawn(command, args, { stdio: ["pipe", "ignore", "inherit"] });
  const ended = once(client, "close");
  try {
    await load.isRefusedAfter(() => client.stdin.write(`${sql}\n`));
    await pause(ms);
  } finally {
    client.stdin.end();
  }
  const [status] = await ended;
  if (status !== 0) throw new Error(`${command} exited with ${status}`);
}

async function crashPrimary({ database: { primary }, load }) {
  await load.isRefusedAfter(() => primary.crash());
  await primary.start();
  if (!primary.output.includes("automatic recovery in progress")) throw new Error("PostgreSQL had not crashed");
}

async function crashPrimaryAndNode({ node: { server }, database: { primary }, load }) {
  await load.isRefusedAfter(() => primary.crash());
  await load.isDroppedBy(() => server.kill());
  await primary.start();
  await server.start();
}

async function crashStandby({ database: { standby }, load }) {
  await load.isRefusedAfter(() => standby.crash());
  await standby.start();
}

async function promoteStandby({ database, load }) {
  await load.isRefusedAfter(() => database.primary.crash());
  await database.promote();
}

async function cutDatabase({ database: { relay } }) {
  if (relay.connections === 0) throw new Error("no node is connected to the primary");
  relay.cut();
}

async function silenceDatabase({ database: { relay }, load }) {
  await load.isRefusedAfter(relay.swallow);
  relay.mend();
}
