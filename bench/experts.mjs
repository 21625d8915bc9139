// Measures two classic matches while many games keep Expert bots searching, and prints a Markdown table.
// Usage: scripts/bench experts [GAMES], which are 200 by default and shared among the variants that need a search.
// The server and this driver share two cores. Bots have no pause and their opponents answer at once.
import { join } from "node:path";

import { openBotMatch } from "./adapters/noughts-bot.mjs";
import { openMatch } from "./adapters/noughts.mjs";
import { noughts } from "./cases.mjs";
import { quantile } from "./figures.mjs";
import { timeMoves } from "./pace.mjs";
import { abort, startRun } from "./run.mjs";
import { startServer } from "./servers.mjs";

const CPUS = "0,1";
const EXPERT_GAMES = Number(process.argv[2] ?? 200);
const VARIANTS = ["ultimate", "fourInARow", "fiveInARow"];
const WARM_UP_MS = 15_000;
const MEASURED_MS = 40_000;
const CLASSIC_EVERY_MS = 40;
const TARGET_P99_MS = 100;
const FROZEN_AFTER_MS = 30_000;

/**
 * @param {import("./pace.mjs").Match} match
 * @param {number} [everyMs]
 */
const play = (match, everyMs) => timeMoves(match, measuredFrom, measuredFrom + MEASURED_MS, everyMs);

if (!Number.isInteger(EXPERT_GAMES) || EXPERT_GAMES < 1) abort("Usage: scripts/bench experts [GAMES]");
const folder = startRun(CPUS, 240_000);

const server = await startServer(`${noughts(join(folder, "noughts.db"))} --bot-delay-ms 0`, CPUS);
const friends = await openMatch({ ports: [server.port], id: 0, options: {} });
const classicBot = await openBotMatch(server.port, "classic");
const experts = [];
for (let game = 0; game < EXPERT_GAMES; game++) {
  experts.push(await openBotMatch(server.port, VARIANTS[game % VARIANTS.length]));
}

const measuredFrom = performance.now() + WARM_UP_MS;
setTimeout(() => abort("a game froze"), WARM_UP_MS + MEASURED_MS + FROZEN_AFTER_MS);
const [friendWaits, botWaits, ...expertWaits] = await Promise.all([
  play(friends, CLASSIC_EVERY_MS),
  play(classicBot, CLASSIC_EVERY_MS),
  ...experts.map((match) => play(match)),
]);
await server.stop();

console.log("| Wait for | Moves | p50, ms | p99, ms | Longest, ms |\n| --- | --- | --- | --- | --- |");
for (const [name, waits] of Object.entries({
  "A classic move to reach a friend": friendWaits,
  "A classic bot's answer": botWaits,
  [`An Expert's answer, in ${EXPERT_GAMES} games`]: expertWaits.flat(),
})) {
  console.log(`| ${[name, waits.length, ...[0.5, 0.99, 1].map((q) => quantile(waits, q))].join(" | ")} |`);
}
const fewest = Math.min(...expertWaits.map((waits) => waits.length));
console.log(`\nThe slowest Expert game made ${fewest} moves in ${MEASURED_MS / 1000} s.`);

if (fewest === 0) abort("a game froze");
if ([friendWaits, botWaits].some((waits) => quantile(waits, 0.99) >= TARGET_P99_MS)) {
  abort(`a classic match's p99 is not under ${TARGET_P99_MS} ms`);
}
process.exit(0);
