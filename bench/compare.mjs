// Keeps all of a group's cases warm, lets them take short turns, and prints their figures and ratios as Markdown.
import { chmodSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { GROUPS } from "./cases.mjs";
import { chart } from "./chart.mjs";
import { startContender } from "./contender.mjs";
import { panels, tables } from "./report.mjs";
import { abort, makeRunFolder } from "./run.mjs";

/** @typedef {import("./contender.mjs").Contender} Contender */

const TURN_SECONDS = 2;
/** Not measured, so that a server can first run the timers that fell due while it was suspended. */
const LEAD_IN_SECONDS = 1;
/** The paced load runs code that the warm-up didn't, which the JIT compiler has yet to compile. */
const SETTLE_SECONDS = 10;
const FLAT_OUT_TURNS = 8;
const GIVE_UP_MS = 30 * 60_000;

const { values: args, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string" }, against: { type: "string", multiple: true }, chart: { type: "string" } },
});
const groups = positionals.length ? positionals : ["peers"];
if (!groups.every((group) => group in GROUPS)) {
  console.error("usage: scripts/bench [--seconds N] [--against CHECKOUT]... [--chart FILE.svg] [GROUP]...");
  console.error(`       where a GROUP is one of ${Object.keys(GROUPS).join(", ")}`);
  console.error("       scripts/bench experts | rooms | first-move");
  process.exit(2);
}

/**
 * Only one runs at a time, and the rest are suspended. The order changes each time, so that none is always first.
 * @template T
 * @param {Contender[]} contenders
 * @param {number} turns
 * @param {(contender: Contender) => Promise<T>} turn
 */
async function alternate(contenders, turns, turn) {
  const results = contenders.map(() => /** @type {T[]} */ ([]));
  const order = [...contenders.entries()];
  contenders.forEach((contender) => contender.freeze());
  for (let taken = 0; taken < turns; taken++, order.reverse()) {
    for (const [index, contender] of order) {
      contender.thaw();
      await contender.leadIn(LEAD_IN_SECONDS);
      results[index].push(await turn(contender));
      contender.freeze();
    }
  }
  contenders.forEach((contender) => contender.thaw());
  return results;
}

/** @param {import("./cases.mjs").Group} group */
async function measure({ cases, seconds: usualSeconds = 60, flatOut = false, unbroken = false }) {
  const seconds = Number(args.seconds ?? usualSeconds);
  const rivals = (args.against ?? []).map((checkout) => ({ ...cases[0], name: checkout, checkout: resolve(checkout) }));
  /** @type {Contender[]} */
  const contenders = [];
  for (const each of [...cases, ...rivals]) {
    console.error(`Warming up: ${each.name}`);
    const contender = await startContender(each, mkdtempSync(join(folder, "case-")));
    await contender.leadIn(SETTLE_SECONDS);
    contenders.push(contender);
  }
  console.error("Measuring");
  const turns =
    unbroken && contenders.length === 1
      ? [[await contenders[0].play(seconds)]]
      : await alternate(contenders, seconds / TURN_SECONDS, (contender) => contender.play(TURN_SECONDS));
  const peaks = await alternate(contenders, flatOut ? FLAT_OUT_TURNS : 0, (each) => each.flatOut(TURN_SECONDS));
  await Promise.all(contenders.map((contender) => contender.stop()));
  return contenders.map(({ name, startMs }, index) => ({ name, startMs, turns: turns[index], peaks: peaks[index] }));
}

// Each server and driver adds an exit listener.
process.setMaxListeners(0);
const folder = makeRunFolder();
// Under root, PostgreSQL runs as another user, who must be able to reach its case's folder.
chmodSync(folder, 0o711);

for (const group of groups) {
  const watchdog = setTimeout(() => abort("timed out"), GIVE_UP_MS);
  const results = await measure(GROUPS[group]);
  clearTimeout(watchdog);
  console.log(tables(group, results));
  if (args.chart && group === "peers") writeFileSync(args.chart, chart(panels(results)));
  if (results.some(({ turns }) => turns.some((turn) => turn.errors > 0))) abort("some moves were never answered");
}
