// How the puzzles tell a right answer from a wrong one.
/** @import { Analysis, AnyAnalysis, Replay, ReplayedPosition } from "../../core/types.js" */
import { t } from "../../core/i18n.js";
import { boardsOf } from "../../games/ultimate.js";
import { isMistake } from "../../model/mistakes.js";
import { nextBoardText, squareName } from "../../model/words.js";

/** @param {AnyAnalysis} analysis of a solved variant */
export function byTheCoach(analysis) {
  const { moves } = /** @type {Analysis} */ (analysis);
  const move = moves[moves.length - 1];
  return { isRight: !isMistake(move), why: move.note && t(`why.${move.note}`) };
}

/**
 * @param {(position: ReplayedPosition, open: number[]) => boolean} isReached given the boards that the move leaves
 * @returns {(analysis: AnyAnalysis) => {isRight: boolean, why: string}}
 */
export function byItsGoal(isReached) {
  return (analysis) => {
    const { positions } = /** @type {Replay} */ (analysis);
    const position = positions[positions.length - 1];
    const open = boardsOf(position.legal);
    return { isRight: isReached(position, open), why: nextBoardText(open) };
  };
}

/**
 * Any move is right, since each makes X's oldest mark vanish.
 * @param {AnyAnalysis} analysis of a round with vanishing marks
 */
export function byWhatVanished(analysis) {
  const { positions } = /** @type {Analysis} */ (analysis);
  const before = positions[positions.length - 2];
  return { isRight: true, why: t("learn.vanished", { square: squareName(before, Number(before.nextToVanish?.X)) }) };
}
