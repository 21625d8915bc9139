/** @import { Analysis, AnyAnalysis, MoveSequence, Variant } from "../core/types.js" */
import { codeOf, isTemporary } from "../core/errors.js";
import { fetchAnalysis } from "./api.js";
import { engine } from "./engine.js";

const solved = new Set();

/**
 * Every position of a sequence of moves, and in a solved variant the coach's judgement of each move. The server and the
 * browser's engine give the same answer, so each stands in for the other.
 * @param {MoveSequence} sequence
 * @returns {Promise<AnyAnalysis>}
 */
export function replay(sequence) {
  const [first, second] = engine.isStarted() ? [engine.analyse, fetchAnalysis] : [fetchAnalysis, engine.analyse];
  return first(sequence).catch((error) => (isTemporary(codeOf(error)) ? second(sequence) : Promise.reject(error)));
}

/** @param {MoveSequence} sequence in a solved variant */
export function analyse(sequence) {
  return /** @type {Promise<Analysis>} */ (replay(sequence));
}

/**
 * The browser's engine takes a moment to solve a variant, which is best spent before anybody asks.
 * @param {Variant} variant
 */
export function solveAhead(variant) {
  if (!engine.isStarted() || solved.has(variant)) return;
  solved.add(variant);
  engine.analyse({ variant, opener: "X", moves: [] }).catch(() => {});
}
