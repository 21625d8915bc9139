// Sends moves at a fixed rate, or as fast as they are answered.
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Match
 * @property {() => Promise<void>} move plays the next move, and resolves when the opponent has seen it
 */

const now = () => performance.now();

/** Where the last paced run stopped, so that short runs go round all of the matches too. */
let nextMatch = 0;

/**
 * Keeps the event loop from sleeping. A promise for each turn would be most of the driver's garbage.
 * @param {number} time
 * @returns {Promise<void>}
 */
const spinUntil = (time) =>
  new Promise((resolve) => {
    const look = () => (now() < time ? setImmediate(look) : resolve());
    setImmediate(look);
  });

/**
 * Closed loop: keeps `inFlight` moves going, round robin over all matches, and gives the moves a second.
 * @param {Match[]} matches
 * @param {number} inFlight
 * @param {number} seconds
 */
export async function flatOut(matches, inFlight, seconds) {
  const start = now();
  const end = start + seconds * 1000;
  let moves = 0;
  const lanes = Array.from({ length: Math.min(inFlight, matches.length) }, async (_, lane) => {
    const own = matches.filter((_, index) => index % inFlight === lane);
    for (let i = 0; now() < end; i++, moves++) await own[i % own.length].move();
  });
  await Promise.all(lanes);
  return (1000 * moves) / (now() - start);
}

/**
 * Open loop: move k is due at k / rate and its latency counts from then, so a stall is counted in full.
 * The driver spins rather than sleeps, because 1 ms timers would send the moves in bunches.
 * A match whose last move is still unanswered loses its turn, which is counted as skipped.
 * @param {Match[]} matches
 * @param {number} rate
 * @param {number} seconds
 */
export async function paced(matches, rate, seconds) {
  /** @type {{ latencies: number[], lags: number[], skipped: number, errors: number }} */
  const result = { latencies: [], lags: [], skipped: 0, errors: 0 };
  const busy = new Set();
  const start = now();
  for (let k = 0; k < rate * seconds; k++) {
    const due = start + (k * 1000) / rate;
    if (k % 64 === 0 || now() < due) await spinUntil(due);
    const match = matches[nextMatch++ % matches.length];
    if (busy.has(match)) {
      result.skipped++;
      continue;
    }
    busy.add(match);
    result.lags.push(now() - due);
    match.move().then(
      () => {
        result.latencies.push(now() - due);
        busy.delete(match);
      },
      // It stays busy, and is counted below.
      () => {},
    );
  }
  for (const giveUp = now() + 10_000; busy.size > 0 && now() < giveUp;) await spinUntil(now() + 1);
  return { ...result, errors: busy.size, seconds: (now() - start) / 1000 };
}

/**
 * Plays one match until a time, and gives how long each move took that was due from an earlier one on. With `everyMs`,
 * a move counts from when it was due, so that a stall is counted in full.
 * @param {Match} match
 * @param {number} from
 * @param {number} until
 * @param {number} [everyMs]
 */
export async function timeMoves(match, from, until, everyMs) {
  const waits = [];
  for (let due = performance.now(); due < until;) {
    if (due > performance.now()) await sleep(due - performance.now());
    await match.move();
    const answered = performance.now();
    if (due >= from) waits.push(answered - due);
    due = everyMs ? due + everyMs : answered;
  }
  return waits;
}
