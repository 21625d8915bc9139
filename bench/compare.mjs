// Runs the cases of each group interleaved, and prints their medians and ratios as Markdown.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { GROUPS, noughts, sqlite } from "./cases.mjs";
import { chart } from "./chart.mjs";

/** @typedef {Record<string, number>} Figures */

const COLUMNS = {
  cpuUsPerMove: "CPU per move, µs",
  dbCpuUsPerMove: "Database CPU, µs",
  memoryMb: "Memory, MB",
  p50Ms: "p50, ms",
  p99Ms: "p99, ms",
  movesPerSec: "Moves/s",
  peakMovesPerSec: "Flat out",
  startMs: "Start, ms",
};
// With these the driver can keep its own full collections out of the measured seconds.
const DRIVER_FLAGS = ["--expose-gc", "--initial-old-space-size=1024"];
const COMPARED = /** @type {const} */ (["cpuUsPerMove", "memoryMb", "p99Ms"]);

const { values: args, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" }, chart: { type: "string" } },
});
const groups = positionals.length ? positionals : ["peers"];
if (!groups.every((group) => group in GROUPS)) {
  console.error(`usage: scripts/bench [--runs N] [--chart FILE.svg] [${Object.keys(GROUPS).join(" | ")}]...`);
  console.error("       scripts/bench experts");
  process.exit(2);
}

/**
 * @param {import("./cases.mjs").Case} measured
 * @returns {Promise<Figures>}
 */
async function measure({ name, load, peer, database: prepare = sqlite }) {
  const folder = mkdtempSync(join(tmpdir(), "noughts-bench-"));
  /** @type {import("./cases.mjs").Database | undefined} */
  const database = peer ? undefined : await prepare(folder);
  try {
    const target = database ? ["noughts", noughts(database.location)] : [String(peer), `node peers/${peer}.mjs`];
    const counted = database?.postgres ? ["--db-pid", String(database.postgres.pid)] : [];
    const driver = [join(import.meta.dirname, "load.mjs"), ...target, ...load.split(" "), ...counted];
    const { stdout } = await promisify(execFile)(process.execPath, [...DRIVER_FLAGS, ...driver]);
    console.error(`${name}: ${stdout.trim()}`);
    return JSON.parse(stdout);
  } finally {
    await database?.postgres?.stop();
    rmSync(folder, { recursive: true });
  }
}

/** @param {Figures[]} runs */
function medians(runs) {
  /** @param {string} key */
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor(runs.length / 2)];
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(key)]));
}

/** @param {string[][]} rows the first is the heading */
function printTable([heading, ...rows]) {
  const rule = heading.map((_, column) => (column ? "---:" : "---"));
  console.log([heading, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join(""));
}

for (const group of groups) {
  const cases = GROUPS[group].map((each) => ({ ...each, runs: /** @type {Figures[]} */ ([]) }));
  for (let run = 0; run < Number(args.runs); run++) {
    for (const each of cases) each.runs.push(await measure(each));
  }
  const results = cases.map(({ name, runs }) => ({
    name,
    figures: medians(runs),
    missed: runs.reduce((total, run) => total + run.skipped + run.errors, 0),
  }));

  const [first, ...others] = results;
  const shown = Object.entries(COLUMNS).filter(([key]) => first.figures[key]);
  printTable([
    [group, ...shown.map(([, heading]) => heading), "Missed, all runs"],
    ...results.map(({ name, figures, missed }) => [
      name,
      ...shown.map(([key]) => figures[key].toFixed(figures[key] < 20 ? 1 : 0)),
      String(missed),
    ]),
  ]);
  if (others.length) {
    printTable([
      [`${first.name} as a share of`, ...COMPARED.map((key) => COLUMNS[key].split(",")[0])],
      ...others.map(({ name, figures }) => [
        name,
        ...COMPARED.map((key) => (first.figures[key] / figures[key]).toFixed(2)),
      ]),
    ]);
  }
  if (args.chart && group === "peers") {
    const panels = COMPARED.map((key) => ({
      title: COLUMNS[key],
      bars: results.map(({ name, figures }) => ({ name, value: figures[key] })),
    }));
    writeFileSync(args.chart, chart(panels));
  }
}
