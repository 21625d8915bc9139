import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";

export const USAGE = `Usage: scripts/soak [OPTION]...
Injects seeded faults into games under load, and checks that nothing is lost or left behind.

  --faults N    How many, over all setups. Default: 1000.
  --seed N      Chooses the faults, their order, targets and lengths. Default: a random one.
  --minutes N   Injects no more faults after this long. Default: 45.
  --setup NAME  sqlite, cluster, or both side by side. Default: both.

It tests the jar in NOUGHTS_JAR, or else builds this checkout. It exits with 1 if a check fails, and with 2 if it can't run.`;

/** SQLite recovers sooner, so with this share both setups take about as long. */
const SQLITE_SHARES = { sqlite: 1, cluster: 0, both: 0.6 };

/**
 * @typedef {object} Options
 * @property {boolean} help
 * @property {number} seed
 * @property {number} minutes
 * @property {[setup: string, faults: number][]} shares The setups to run, and how many faults each gets.
 */

/**
 * @param {string[]} args
 * @returns {Options}
 */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      faults: { type: "string", default: "1000" },
      seed: { type: "string", default: String(randomInt(1, 1e9)) },
      minutes: { type: "string", default: "45" },
      setup: { type: "string", default: "both" },
      help: { type: "boolean", short: "h", default: false },
    },
  });
  const wholeNumber = (name, most) => {
    if (/^[1-9]\d*$/.test(values[name]) && Number(values[name]) <= most) return Number(values[name]);
    throw new Error(`--${name} must be a whole number from 1 to ${most}`);
  };
  if (!Object.hasOwn(SQLITE_SHARES, values.setup)) throw new Error("--setup must be sqlite, cluster or both");

  const faults = wholeNumber("faults", 100_000);
  const sqlite = Math.round(faults * SQLITE_SHARES[values.setup]);
  return {
    help: values.help,
    seed: wholeNumber("seed", 1e9),
    minutes: wholeNumber("minutes", 1440),
    shares: Object.entries({ sqlite, cluster: faults - sqlite }).filter(([, share]) => share > 0),
  };
}
