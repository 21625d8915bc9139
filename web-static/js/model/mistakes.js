/** @import { Analysis, JudgedMove } from "../core/types.js" */
import { t } from "../core/i18n.js";

/**
 * No move can improve on perfect play, so any change of value is for the worse.
 * @param {JudgedMove} move
 */
export function isMistake(move) {
  return move.after !== move.before;
}

/**
 * What would have been better than a move, as a square and in words.
 * @param {Analysis} analysis
 * @param {number} index
 */
export function betterMove({ moves, positions }, index) {
  const cell = positions[index].next?.hint.cell ?? moves[index].best[0];
  return { cell, text: t(`coach.better.${moves[index].before}`, { place: t(`place.${cell}`) }) };
}
