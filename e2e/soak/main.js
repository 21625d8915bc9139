// The command behind scripts/soak.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { JAR } from "../support/server.js";
import { PROJECT, tempFolder } from "../system/support/machine.js";
import { Owner } from "../system/support/owner.js";
import { USAGE, readOptions } from "./options.js";
import { plan } from "./plan.js";
import { describeFailure, describeRun } from "./report.js";
import { SETUPS, startRig } from "./setups.js";
import { Soak } from "./soak.js";

const MINUTE_MS = 60_000;
/** After the time limit, for the last fault and the last checks. A longer run has more to audit. */
const graceMinutes = (minutes) => 5 + minutes / 10;

const { seed, minutes, shares } = prepare();
const folder = tempFolder();
// Every server and database makes its own folder in this one.
process.env.TMPDIR = folder.path;
/** @type {Map<string, Soak>} */
const soaks = new Map();
const progress = () => [...soaks].map(([name, { doing }]) => `${name} ${doing}`).join("; ");

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => quit(128 + constants.signals[signal], `interrupted, with seed ${seed}: ${progress()}`));
}
process.on("uncaughtException", (error) => quit(1, `FAILED with seed ${seed}: ${progress()}\n${error.stack}`));
setTimeout(() => quit(1, `HUNG with seed ${seed}: ${progress()}`), (minutes + graceMinutes(minutes)) * MINUTE_MS);
setInterval(() => console.log(progress()), MINUTE_MS);

console.log(`Seed ${seed}: ${shares.map(([name, count]) => `${count} faults on ${name}`).join(" and ")}`);
const deadline = performance.now() + minutes * MINUTE_MS;
const passed = await Promise.all(shares.map(([name, count]) => runSetup(name, count)));
quit(passed.every(Boolean) ? 0 : 1);

/** Reads the options, and makes sure of the programs and the jar. */
function prepare() {
  try {
    const options = readOptions(process.argv.slice(2));
    if (options.help) {
      console.log(USAGE);
      process.exit(0);
    }
    for (const program of ["java", "jcmd", ...options.shares.flatMap(([name]) => SETUPS[name].programs)]) {
      if (spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0) throw new Error(`${program} is missing`);
    }
    if (!process.env.NOUGHTS_JAR) {
      const build = spawnSync(join(PROJECT, "scripts/run"), ["--version"], { stdio: "inherit" });
      if (build.status !== 0) throw new Error("the build failed");
    }
    if (!existsSync(JAR)) throw new Error(`${JAR} is missing`);
    return options;
  } catch (error) {
    console.error(`soak: ${error.message}`);
    process.exit(2);
  }
}

/** Prints how it went, and gives whether it passed. */
async function runSetup(name, count) {
  const owner = new Owner();
  let rig, soak;
  try {
    rig = await startRig(SETUPS[name], (starting) => owner.own(starting));
    soak = new Soak(rig);
    soaks.set(name, soak);
    await soak.run(plan(SETUPS[name], seed, count), () => performance.now() > deadline);
    console.log(describeRun(name, soak));
    if (soak.injected.length < count) console.log(`  The time limit left out ${count - soak.injected.length} faults.`);
    return true;
  } catch (error) {
    console.error(`soak: FAILED with seed ${seed}: ${name} ${soak?.doing ?? "starting"}`);
    console.error(describeFailure(error, rig?.nodes ?? []));
    return false;
  } finally {
    soaks.delete(name);
    await owner.dispose();
  }
}

function quit(status, message) {
  if (message) console.error(`soak: ${message}`);
  // Added last, so that it runs after the handlers that end whichever servers are left.
  process.on("exit", () => rmSync(folder.path, { recursive: true, force: true, maxRetries: 10 }));
  process.exit(status);
}
