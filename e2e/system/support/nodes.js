import { startServer } from "../../support/server.js";

export const UNDER_LOAD = { "no-rate-limits": true, "bot-delay-ms": 0 };

/** Starts three nodes at the same moment, and hands them to `own` even if one of them fails. */
export async function startNodes(own, options) {
  const starting = [1, 2, 3].map(() => own(startServer({ ...UNDER_LOAD, "bot-delay-ms": 20, ...options })));
  await Promise.allSettled(starting);
  return Promise.all(starting);
}

/** What a server has printed besides its start-up lines. */
export function logLines(server) {
  return server.output
    .split("\n")
    .filter((line) => line && !/^(Noughts is ready| {2}(Version|Local|Network|Public):)/.test(line));
}
