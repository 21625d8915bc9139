// Measures one server at one load, and prints one JSON line. Linux only. docs/performance.md explains the figures.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { quantile, rounded } from "./figures.mjs";
import { flatOut, paced } from "./pace.mjs";
import { cpuMicros, rssMb, sum } from "./proc.mjs";
import { startServer } from "./servers.mjs";

/**
 * @typedef {object} Opening
 * @property {number[]} ports one for each node
 * @property {number} id
 * @property {Record<string, string>} options
 */

const OPENING_AT_ONCE = 20;
// Nine moves and two `ready`s.
const STEPS_IN_A_ROUND = 11;

const { values: args, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: "string", default: "1000" },
    rate: { type: "string", default: "2000" },
    warmup: { type: "string", default: "10" },
    seconds: { type: "string", default: "8" },
    saturate: { type: "string", default: "0" },
    nodes: { type: "string", default: "1" },
    timeout: { type: "string", default: "240" },
    "server-cpus": { type: "string", default: "0" },
    "driver-cpus": { type: "string", default: "1" },
    "db-pid": { type: "string" },
    opt: { type: "string", multiple: true, default: [] },
  },
});
if (positionals.length !== 2) {
  console.error("usage: node load.mjs ADAPTER 'COMMAND that listens on $PORT' [options]");
  process.exit(2);
}
const [target, command] = positionals;
const [count, rate, warmup, saturate] = [args.matches, args.rate, args.warmup, args.saturate].map(Number);

/** @param {string} why */
function abort(why) {
  console.error(why);
  process.exit(1);
}

async function openMatches() {
  /** @type {{ openMatch: (opening: Opening) => Promise<import("./pace.mjs").Match> }} */
  const adapter = await import(`./adapters/${target}.mjs`);
  const options = Object.fromEntries(args.opt.map((pair) => pair.split("=")));
  const ports = servers.map((server) => server.port);
  /** @type {import("./pace.mjs").Match[]} */
  const matches = [];
  let next = 0;
  const lanes = Array.from({ length: OPENING_AT_ONCE }, async () => {
    while (next < count) {
      const id = next++;
      const match = await adapter.openMatch({ ports, id, options });
      // In step, every match would end its round in the same second, inside the measured ones or not.
      for (let step = 0; step < id % STEPS_IN_A_ROUND; step++) await match.move();
      matches.push(match);
    }
  });
  await Promise.all(lanes);
  return matches;
}

/**
 * Runs `work`, and notes what it cost in wall time and in the CPU of the servers and the database.
 * @template T
 * @param {() => Promise<T>} work
 */
async function metered(work) {
  const sample = () => [
    performance.now(),
    sum(servers.map((server) => cpuMicros(server.pid))),
    args["db-pid"] ? cpuMicros(Number(args["db-pid"])) : 0,
  ];
  const before = sample();
  const value = await work();
  const [ms, cpu, dbCpu] = sample().map((after, i) => after - before[i]);
  return { value, seconds: ms / 1000, cpu, dbCpu };
}

setTimeout(() => abort("timed out"), Number(args.timeout) * 1000);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => abort(signal));
execFileSync("taskset", ["-acp", args["driver-cpus"], String(process.pid)]);

/** @type {import("./servers.mjs").Server[]} */
const servers = [];
while (servers.length < Number(args.nodes)) servers.push(await startServer(command, args["server-cpus"]));
const matches = await openMatches();

await flatOut(matches, 16, warmup * 0.8); // Enough calls for the JIT, whatever the offered rate.
await paced(matches, rate, warmup * 0.2);
// A full collection stalls the driver for up to 100 ms, which would count as the server's latency. Have it now.
globalThis.gc?.();
await paced(matches, rate, 0.3);
const run = await metered(() => paced(matches, rate, Number(args.seconds)));
const { latencies, lags, skipped, errors } = run.value;
const memoryMb = Math.round(sum(servers.map((server) => rssMb(server.pid))));
const peak = saturate > 0 && errors === 0 ? await metered(() => flatOut(matches, 200, saturate)) : undefined;

console.log(
  JSON.stringify({
    movesPerSec: Math.round(latencies.length / run.seconds),
    skipped,
    errors,
    p50Ms: quantile(latencies, 0.5),
    p99Ms: quantile(latencies, 0.99),
    maxMs: quantile(latencies, 1),
    driverLagP99Ms: quantile(lags, 0.99),
    cpuUsPerMove: rounded(run.cpu / latencies.length),
    dbCpuUsPerMove: rounded(run.dbCpu / latencies.length),
    memoryMb,
    startMs: servers[0].startMs,
    peakMovesPerSec: peak && Math.round(peak.value / peak.seconds),
  }),
);

await Promise.all(servers.map((server) => server.stop()));
process.exit(errors ? 1 : 0);
