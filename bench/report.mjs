// A group's results, as Markdown tables and as the panels of a chart.
import { pooledQuantile, quantile, ratio, sum } from "./figures.mjs";

/**
 * @typedef {import("./contender.mjs").Turn} Turn
 * @typedef {{ name: string, startMs: number, turns: Turn[], peaks: number[] }} Result
 * @typedef {Record<string, (turns: Turn[]) => number>} Columns
 */

/** @param {number[]} values */
const mean = (values) => sum(values) / values.length;
/** @param {Turn[]} turns */
const moves = (turns) => sum(turns.map((turn) => turn.latencies.length));
/** @param {Turn[]} turns */
const seconds = (turns) => sum(turns.map((turn) => turn.seconds));
/** @param {Turn[]} turns */
const latencies = (turns) => turns.map((turn) => turn.latencies);
/** @param {Turn[]} turns */
const lags = (turns) => turns.map((turn) => turn.lags);

/** @type {Columns} */
const COMPARED = {
  "CPU per move, µs": (turns) => sum(turns.map((turn) => turn.cpuUs)) / moves(turns),
  "Memory, MB": (turns) => mean(turns.map((turn) => turn.memoryMb)),
  // Of the median turn, since one full collection in a peer or its driver would set the p99 of all turns together.
  "p99, ms": (turns) =>
    quantile(
      latencies(turns).map((turn) => pooledQuantile([turn], 0.99)),
      0.5,
    ),
};

/** @type {Columns} */
const OTHERS = {
  "p99 of all turns, ms": (turns) => pooledQuantile(latencies(turns), 0.99),
  "p50, ms": (turns) => pooledQuantile(latencies(turns), 0.5),
  "Longest, ms": (turns) => pooledQuantile(latencies(turns), 1),
  "Moves/s": (turns) => moves(turns) / seconds(turns),
  "Database CPU, µs": (turns) => sum(turns.map((turn) => turn.databaseCpuUs)) / moves(turns),
};

/**
 * The pauses of the server, the driver and the machine, which show what caused a long wait.
 * @type {Columns}
 */
const STALLS = {
  "Longest server pause, ms": (turns) => Math.max(...turns.map((turn) => turn.longestPauseMs)),
  "Driver's lag: p99, ms": (turns) => pooledQuantile(lags(turns), 0.99),
  "Longest, ms": (turns) => pooledQuantile(lags(turns), 1),
  "Its longest collection, ms": (turns) => Math.max(...turns.map((turn) => turn.longestCollectionMs)),
  "Stolen by the host, ms/s": (turns) => sum(turns.map((turn) => turn.stolenUs)) / 1000 / seconds(turns),
};

/** @param {number | undefined} value */
const cell = (value) => (value ? value.toFixed(value < 20 ? 1 : 0) : "");

/** @param {ReturnType<typeof ratio>} share */
const interval = ({ value, low, high }) =>
  value ? `${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})` : "";

/**
 * @param {string} group
 * @param {Result[]} results
 */
export function tables(group, results) {
  const [first, ...others] = results;
  const columns = { ...COMPARED, ...OTHERS };
  const figures = table(
    [group, ...Object.keys(columns), "Flat out", "Start, ms", "Missed"],
    results.map(({ name, startMs, turns, peaks }) => [
      name,
      ...[...Object.values(columns).map((figure) => figure(turns)), mean(peaks), startMs].map(cell),
      String(sum(turns.map((turn) => turn.skipped + turn.errors))),
    ]),
  );
  const shares = table(
    [`${first.name} as a share of`, ...Object.keys(COMPARED).map((heading) => heading.split(",")[0]), "Flat out"],
    others.map(({ name, turns, peaks }) => [
      name,
      ...Object.values(COMPARED).map((figure) => interval(ratio(first.turns, turns, figure))),
      interval(ratio(first.peaks, peaks, mean)),
    ]),
  );
  const stalls = table(
    ["Stalls", ...Object.keys(STALLS)],
    results.map(({ name, turns }) => [name, ...Object.values(STALLS).map((figure) => cell(figure(turns)))]),
  );
  return [figures, shares, stalls].filter(Boolean).join("\n");
}

/** @param {Result[]} results */
export const panels = (results) =>
  Object.entries(COMPARED).map(([title, figure]) => ({
    title,
    bars: results.map(({ name, turns }) => ({ name, value: figure(turns) })),
  }));

/**
 * Leaves out the columns that are empty.
 * @param {string[]} heading
 * @param {string[][]} rows
 */
function table(heading, rows) {
  if (rows.length === 0) return "";
  const rule = heading.map((_, column) => (column ? "---:" : "---"));
  const filled = heading.map((_, column) => rows.some((row) => row[column]));
  return [heading, rule, ...rows]
    .map((row) => `| ${row.filter((_, column) => filled[column]).join(" | ")} |\n`)
    .join("");
}
