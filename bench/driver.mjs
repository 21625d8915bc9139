// The players of one case, in a process of their own so that one case's garbage and sockets don't slow another.
// It does what its parent asks, one request at a time.
import { randomInt } from "node:crypto";
import { PerformanceObserver } from "node:perf_hooks";
import { flatOut, paced } from "./pace.mjs";

/**
 * @typedef {object} Opening
 * @property {number[]} ports one for each node
 * @property {number} id
 * @property {Record<string, string>} options
 *
 * @typedef {typeof requests} Requests
 */

const OPENING_AT_ONCE = 20;
// Nine moves and two `ready`s.
const STEPS_IN_A_ROUND = 11;

/** @type {import("./pace.mjs").Match[]} */
const matches = [];
let longestCollectionMs = 0;

const requests = {
  /** @param {{ adapter: string, count: number } & Omit<Opening, "id">} request */
  async open({ adapter, count, ports, options }) {
    /** @type {{ openMatch: (opening: Opening) => Promise<import("./pace.mjs").Match> }} */
    const { openMatch } = await import(`./adapters/${adapter}.mjs`);
    let next = 0;
    const lanes = Array.from({ length: OPENING_AT_ONCE }, async () => {
      while (next < count) {
        const id = next++;
        const match = await openMatch({ ports, id, options });
        // If all matches began at the same move, they would all end their rounds in the same second.
        for (let step = 0; step < id % STEPS_IN_A_ROUND; step++) await match.move();
        // In the order of creation, each move's row and objects would lie next to the last move's, and so be cached.
        matches.splice(randomInt(matches.length + 1), 0, match);
      }
    });
    await Promise.all(lanes);
  },

  /**
   * A full collection stalls the driver for 100 ms or more, which would count as the server's latency. So it has one
   * now, and its flags put off the next.
   * @param {{ rate: number, seconds: number }} request
   */
  async leadIn({ rate, seconds }) {
    globalThis.gc?.();
    await paced(matches, rate, seconds);
  },

  /** @param {{ rate: number, seconds: number }} request */
  async paced({ rate, seconds }) {
    longestCollectionMs = 0;
    return { ...(await paced(matches, rate, seconds)), longestCollectionMs };
  },

  /** @param {{ inFlight: number, seconds: number }} request */
  flatOut: ({ inFlight, seconds }) => flatOut(matches, inFlight, seconds),
};

new PerformanceObserver((collections) => {
  longestCollectionMs = Math.max(longestCollectionMs, ...collections.getEntries().map((entry) => entry.duration));
}).observe({ type: "gc" });

process.on("message", async (/** @type {{ name: keyof Requests, request: any }} */ { name, request }) => {
  process.send?.({ answer: await requests[name](request) });
});
process.on("disconnect", () => process.exit());
