// One case, running: its servers on one core and its driver on the other.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { noughts, sqlite } from "./cases.mjs";
import { sum } from "./figures.mjs";
import { cpuMicros, rssMb, stolenMicros } from "./proc.mjs";
import { startServer } from "./servers.mjs";

/**
 * @typedef {import("./driver.mjs").Requests} Requests
 * @typedef {Awaited<ReturnType<typeof startContender>>} Contender
 * @typedef {Awaited<ReturnType<Contender["play"]>>} Turn
 */

const [SERVER_CPU, DRIVER_CPU] = ["0", "1"];
// After a full collection, these let the heap grow for minutes before the next.
const DRIVER_FLAGS = ["--expose-gc", "--heap-growing-percent=10000", "--max-old-space-size=8192"];
// A peer collects when it is told to, and not because its suspension made it look idle.
const PEER_FLAGS = "--no-memory-reducer --expose-gc --import ./peers/collect-on-signal.mjs --trace-gc";
const WARM_UP_SECONDS = 12;
const IN_FLIGHT = 200;

/**
 * Resolves when its matches are open and its JIT compiler has warmed up.
 * @param {import("./cases.mjs").Case} measured
 * @param {string} folder its own
 */
export async function startContender(measured, folder) {
  const { name, matches, rate, peer, checkout, nodes = 1, options = {}, database: prepare = sqlite } = measured;
  /** @type {import("./cases.mjs").Database | undefined} */
  const database = peer ? undefined : await prepare(folder, checkout);
  const disk = slowDisk(measured.fsyncMs, folder);
  const pauseLogs = Array.from({ length: nodes }, (_, node) => join(folder, `pauses-${node}.log`));
  /** @type {import("./servers.mjs").Server[]} */
  const servers = [];
  for (const log of pauseLogs) {
    const environment = `${disk} JDK_JAVA_OPTIONS='-Xlog:safepoint:file=${log}::filecount=0'`;
    const command = database
      ? `env ${environment} ${noughts(database.location, checkout)}`
      : `node ${PEER_FLAGS} peers/${peer}.mjs >'${log}'`;
    servers.push(await startServer(command, SERVER_CPU));
  }
  const driver = startDriver();
  const ports = servers.map((server) => server.port);
  await driver.ask("open", { adapter: peer ?? "noughts", count: matches, ports, options });
  await driver.ask("flatOut", { inFlight: IN_FLIGHT, seconds: WARM_UP_SECONDS * nodes });
  if (peer) process.kill(servers[0].pid, "SIGUSR2");

  const meters = () => [
    sum(servers.map((server) => cpuMicros(server.pid))),
    database?.postgres ? cpuMicros(database.postgres.pid) : 0,
    stolenMicros(),
  ];
  /** @param {NodeJS.Signals} signal */
  const signal = (signal) => [...servers, driver].forEach(({ pid }) => process.kill(pid, signal));

  return {
    name,
    startMs: servers[0].startMs,
    freeze: () => signal("SIGSTOP"),
    thaw: () => signal("SIGCONT"),

    /** @param {number} seconds */
    leadIn: (seconds) => driver.ask("leadIn", { rate, seconds }),

    /** @param {number} seconds */
    flatOut: (seconds) => driver.ask("flatOut", { inFlight: IN_FLIGHT, seconds }),

    /** @param {number} seconds */
    async play(seconds) {
      const earlierPauses = pauseLogs.map((log) => pausesMs(log).length);
      const before = meters();
      const played = await driver.ask("paced", { rate, seconds });
      const [cpuUs, databaseCpuUs, stolenUs] = meters().map((after, meter) => after - before[meter]);
      return {
        ...played,
        latencies: Float64Array.from(played.latencies).sort(),
        lags: Float64Array.from(played.lags).sort(),
        cpuUs,
        databaseCpuUs,
        stolenUs,
        memoryMb: sum(servers.map((server) => rssMb(server.pid))),
        longestPauseMs: Math.max(0, ...pauseLogs.flatMap((log, node) => pausesMs(log).slice(earlierPauses[node]))),
      };
    },

    async stop() {
      driver.stop();
      await Promise.all(servers.map((server) => server.stop()));
      await database?.postgres?.stop();
    },
  };
}

function startDriver() {
  const script = join(import.meta.dirname, "driver.mjs");
  const child = spawn("taskset", ["-c", DRIVER_CPU, process.execPath, ...DRIVER_FLAGS, script], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    serialization: "advanced",
  });
  const died = () => {
    throw new Error(`a driver ended early, with ${child.signalCode ?? `status ${child.exitCode}`}`);
  };
  const stop = () => child.off("exit", died).kill("SIGKILL");
  child.on("exit", died);
  process.on("exit", stop);
  return {
    pid: Number(child.pid),
    stop,
    /**
     * @template {keyof Requests} Name
     * @param {Name} name
     * @param {Parameters<Requests[Name]>[0]} request
     * @returns {Promise<Awaited<ReturnType<Requests[Name]>>>}
     */
    async ask(name, request) {
      child.send({ name, request });
      return (await once(child, "message"))[0].answer;
    },
  };
}

/**
 * The environment in which a server's fsyncs take this much longer.
 * @param {number | undefined} fsyncMs
 * @param {string} folder
 */
function slowDisk(fsyncMs, folder) {
  if (!fsyncMs) return "";
  const [source, library] = [join(import.meta.dirname, "slow-fsync.c"), join(folder, "slow-fsync.so")];
  execFileSync("cc", ["-shared", "-fPIC", `-DFSYNC_MS=${fsyncMs}`, "-o", library, source]);
  return `LD_PRELOAD='${library}'`;
}

/**
 * Each time that a JVM has stopped all of its threads, or Node.js has stopped for a collection.
 * @param {string} log
 */
function pausesMs(log) {
  const text = existsSync(log) ? readFileSync(log, "utf8") : "";
  const pauses = text.matchAll(/Total: (\d+) ns|MB, ([\d.]+) \/ [\d.]+ ms/g);
  return Array.from(pauses, ([, nanos, millis]) => (nanos ? Number(nanos) / 1e6 : Number(millis)));
}
