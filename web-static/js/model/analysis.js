/** @import { AnyAnalysis, JudgedRound, MoveSequence, Variant } from "../core/types.js" */
import { codeOf, isTemporary } from "../core/errors.js";
import { VARIANTS } from "../games/variants.js";
import { fetchAnalysis } from "./api.js";
import { engine } from "./engine.js";
import { isServerLost } from "./server-status.js";

const solved = new Set();

/**
 * Every position of a sequence of moves, and in most games the coach's judgement of each move from `from` on. The
 * server and the browser's engine each stand in for the other.
 * @param {MoveSequence & {from?: number}} sequence
 * @returns {Promise<AnyAnalysis>}
 */
export function replay(sequence) {
  // Four in a row takes a long search, which the server does faster.
  const prefersServer = !engine.isStarted() || (sequence.variant === "fourInARow" && !isServerLost);
  const [first, second] = prefersServer ? [fetchAnalysis, engine.analyse] : [engine.analyse, fetchAnalysis];
  return first(sequence).catch((error) => (isTemporary(codeOf(error)) ? second(sequence) : Promise.reject(error)));
}

/**
 * @param {AnyAnalysis} analysis of a round, in a game that has a coach
 * @param {Variant} variant
 */
export function asJudged(analysis, variant) {
  return /** @type {JudgedRound} */ ({ ...analysis, variant });
}

/** @param {MoveSequence & {from?: number}} sequence in a game that has a coach; moves before `from` aren't judged */
export async function analyse(sequence) {
  return asJudged(await replay(sequence), sequence.variant);
}

/**
 * What each move is worth in the position at the end of a sequence.
 * @param {MoveSequence} sequence
 */
export async function prospectsAfter(sequence) {
  return (await replay({ ...sequence, from: sequence.moves.length })).next;
}

/**
 * The browser's engine takes a moment to solve a variant, which is best spent before anybody asks.
 * @param {Variant} variant
 */
export function solveAhead(variant) {
  if (!VARIANTS[variant].isSolved || !engine.isStarted() || solved.has(variant)) return;
  solved.add(variant);
  engine.analyse({ variant, opener: "X", moves: [] }).catch(() => {});
}
