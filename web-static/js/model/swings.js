// How the engine's estimate went through a round of Ultimate.
/** @import { Estimate, MoveSequence, Position } from "../core/types.js" */
import { markOfMove } from "./rounds.js";

/**
 * X's chances in percent, before each move and after the last. Only a proof or the end makes them 0 or 100.
 * @param {MoveSequence} sequence
 * @param {Position[]} positions
 * @param {Estimate[]} estimates
 */
export function chancesOfX(sequence, positions, estimates) {
  return positions.map(({ result }, step) => {
    if (result) return result.winner ? 100 * Number(result.winner === "X") : 50;
    const { percent, proven } = estimates[step];
    const movers = proven ? percent : Math.min(99, Math.max(1, percent));
    return markOfMove(sequence, step) === "X" ? movers : 100 - movers;
  });
}

/**
 * The number of the move that changed the chances most, or 0 if none was played.
 * @param {number[]} chances
 * @param {number} given how many moves the round was set up with
 */
export function biggestSwing(chances, given) {
  const swings = chances.map((chance, step) => (step > given ? Math.abs(chance - chances[step - 1]) : -1));
  return swings.indexOf(Math.max(...swings));
}
