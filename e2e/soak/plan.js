import { createHash } from "node:crypto";

const LONGEST_MS = 1000;

/**
 * @typedef {object} Step One fault to inject.
 * @property {import("./faults.js").Fault} fault
 * @property {number} node The index of the node that it is aimed at, if it is aimed at one.
 * @property {number} ms How long it lasts once it has taken effect, if it lasts.
 */

/**
 * Draws a run's faults, in stages that each end with a check of the idle servers. Only a process that is never ended shows
 * a leak, so the first node of a cluster is never ended, and a lone node only in a second stage.
 *
 * @param {{ faults: import("./faults.js").Fault[], nodes: number }} setup
 * @param {number} seed
 * @param {number} count
 * @returns {Step[][]}
 */
export function plan({ faults, nodes }, seed, count) {
  const below = seeded(seed);
  const draw = (kinds, length) =>
    deal(kinds, length, below).map((fault) => {
      const spared = fault.endsNode && nodes > 1 ? 1 : 0;
      return { fault, node: spared + below(nodes - spared), ms: below(LONGEST_MS) };
    });
  if (nodes > 1) return [draw(faults, count)];

  const survivable = faults.filter(({ endsNode }) => !endsNode);
  const half = Math.floor(count / 2);
  return [draw(survivable, half), draw(faults, count - half)].filter((stage) => stage.length > 0);
}

/** Draws without replacement, and refills when none are left, so that every seed gives every kind its share. */
function deal(kinds, length, below) {
  const deck = [];
  return Array.from({ length }, () => {
    if (deck.length === 0) deck.push(...kinds.flatMap((fault) => Array(fault.weight).fill(fault)));
    return deck.splice(below(deck.length), 1)[0];
  });
}

/** Gives a function that draws whole numbers below a bound. */
function seeded(seed) {
  let draws = 0;
  return (bound) => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % bound;
}
