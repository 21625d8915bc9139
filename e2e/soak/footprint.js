// What an idle server holds, which must not grow with the number of faults.
import { readdirSync } from "node:fs";
import { metric } from "../support/api.js";
import { output, until } from "../system/support/machine.js";

const ZERO_WHEN_IDLE = [
  "noughts_sockets",
  "noughts_timers",
  "noughts_lobbies_live",
  "noughts_rooms_live",
  "noughts_backlog_bytes",
];

/**
 * How much each figure may grow. Failures load classes, and pools and caches fill, but a leak of one object or file for
 * each fault outgrows this in a long run.
 */
const SLACK = { "heap KB": 3072, "own objects": 20, "scheduled tasks": 5, "open files": 5 };

/** @typedef {Record<keyof typeof SLACK, number>} Footprint */

/**
 * Waits until a node that nobody uses has no sockets, timers, lobbies or rooms.
 *
 * @param {import("./setups.js").Node} node
 * @param {number} [withinMs]
 */
export async function becomesIdle({ server, relay }, withinMs) {
  // The server would take 55 s to give up on the last players who vanished.
  relay.cut();
  for (const name of ZERO_WHEN_IDLE) {
    let value;
    await until(
      async () => (value = await metric(server, name)) === 0,
      () => `${name} is ${value} with nobody connected`,
      withinMs,
    );
  }
}

/**
 * @param {import("./setups.js").Node} node
 * @returns {Promise<Footprint>}
 */
export async function measure({ server: { pid } }) {
  // It collects first, so it counts only what is reachable.
  const histogram = await output(["jcmd", String(pid), "GC.class_histogram"]);
  const classes = [...histogram.matchAll(/^ *\d+: +(\d+) +(\d+) +(\S+)/gm)];
  if (classes.length === 0) throw new Error(`jcmd gave no histogram:\n${histogram}`);
  const total = (column, names) =>
    classes.filter((row) => names.test(row[3])).reduce((sum, row) => sum + Number(row[column]), 0);
  return {
    "heap KB": Math.round(total(2, /./) / 1024),
    // A lambda that captures nothing is made once, when its line first runs.
    "own objects": total(1, /^noughts\.(?!.*\$\$Lambda)/),
    "scheduled tasks": total(1, /\$ScheduledFutureTask$/),
    "open files": readdirSync(`/proc/${pid}/fd`).length,
  };
}

/**
 * @param {Footprint} before
 * @param {Footprint} after
 * @returns {string[]} A line for each figure that has grown too much.
 */
export function leaks(before, after) {
  return Object.keys(SLACK)
    .filter((name) => after[name] > before[name] + SLACK[name])
    .map((name) => `${name} grew from ${before[name]} to ${after[name]}`);
}
