/** @import { Mark, Round } from "../core/types.js" */

/** @type {Mark[]} */
export const MARKS = ["X", "O"];

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export function otherMark(mark) {
  return mark === "X" ? "O" : "X";
}

/**
 * @param {Round} round
 * @param {number} index of one of its moves
 */
export function markOfMove(round, index) {
  return index % 2 === 0 ? round.opener : otherMark(round.opener);
}

/**
 * Names a round within its lobby.
 * @param {Pick<Round, "match" | "number">} round
 */
export function roundId(round) {
  return `${round.match}.${round.number}`;
}

/**
 * The number of squares along a side.
 * @param {{board: string}} position
 */
export function boardSize({ board }) {
  return Math.sqrt(board.length);
}

/**
 * The cells that the side to move may play.
 * @param {Round} round
 */
export function legalCells({ board, result }) {
  if (result) return [];
  return [...board].flatMap((content, cell) => (content === "." ? [cell] : []));
}
