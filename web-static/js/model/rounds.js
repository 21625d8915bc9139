/** @import { Mark, Round, State } from "../core/types.js" */

/** @type {Mark[]} */
export const MARKS = ["X", "O"];

export const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 4, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [2, 4, 6],
];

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
 * @param {Round} round
 * @param {State | null} earlier
 */
export function wasTakenBack(round, earlier) {
  const before = earlier?.round;
  return Boolean(before && roundId(before) === roundId(round) && round.takeBacks > before.takeBacks);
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

/**
 * The cells that look free after some moves which the server hasn't confirmed.
 * @param {Round} round
 * @param {{cell: number, mark: Mark}[]} pending
 */
export function likelyCellsAfter(round, pending) {
  const vacated = pending.map(({ mark }) => round.nextToVanish?.[mark] ?? -1).filter((cell) => cell >= 0);
  return [...legalCells(round), ...vacated].filter((free) => pending.every(({ cell }) => cell !== free));
}

/**
 * Whether a player has two marks in a line with the third square free, and neither is about to vanish.
 * @param {Round} round
 * @param {Mark} mark
 */
export function hasThreat({ board, nextToVanish }, mark) {
  return LINES.some((line) => {
    const held = line.filter((cell) => board[cell] === mark && cell !== nextToVanish?.[mark]);
    return held.length === 2 && line.some((cell) => board[cell] === ".");
  });
}
