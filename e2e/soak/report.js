import { logLines } from "../system/support/nodes.js";

const LINES_OF_A_FAILURE = 20;

const number = (value) => value.toLocaleString("en");
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const row = (label, ...cells) => `  ${label.padEnd(30)}${cells.map((cell) => cell.padStart(10)).join("")}`.trimEnd();

/**
 * @param {string} setup
 * @param {import("./soak.js").Soak} soak A run that has passed.
 */
export function describeRun(setup, { injected, checked, veteran }) {
  const lines = [`${setup}: ${number(injected.length)} faults, and nothing lost or doubled`];
  lines.push(row("Play resumed after", "faults", "median", "slowest"));
  for (const kind of [...new Set(injected.map(({ name }) => name))].sort()) {
    const times = injected.filter(({ name }) => name === kind).map(({ recoveryMs }) => recoveryMs);
    times.sort((a, b) => a - b);
    lines.push(row(`  ${kind}`, number(times.length), seconds(times[times.length >> 1]), seconds(times.at(-1))));
  }
  lines.push(row("Checked"), ...Object.entries(checked).map(([what, count]) => row(`  ${what}`, number(count))));
  if (veteran) {
    const { faults, before, after } = veteran;
    lines.push(row(`One process, ${number(faults)} faults`, "before", "after"));
    lines.push(...Object.keys(before).map((what) => row(`  ${what}`, number(before[what]), number(after[what]))));
  }
  return lines.join("\n");
}

/**
 * @param {Error} error
 * @param {import("./setups.js").Node[]} nodes Their logs go with the temporary folder, so their ends are shown.
 */
export function describeFailure(error, nodes) {
  const logs = nodes.flatMap(({ server }, index) =>
    logLines(server)
      .slice(-LINES_OF_A_FAILURE)
      .map((line) => `  node ${index + 1}: ${line}`),
  );
  const cause = error.cause ? [String(error.cause)] : [];
  return [...error.message.split("\n").slice(0, LINES_OF_A_FAILURE), ...cause, ...logs].join("\n");
}
