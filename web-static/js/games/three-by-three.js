// As much of the rules of the classic game and of vanishing marks as the page needs to look ahead of the server.

/** @import { Mark, Position, Round } from "../core/types.js" */

export const THREE_BY_THREE = { columns: 3, rows: 3 };
export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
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

/** With vanishing marks: how many stand on the board, and after how many moves the round is drawn. */
const VANISHING_MARKS = 6;
const VANISHING_MOVES = 40;

/** @param {(place: number) => boolean} isHeld */
export function hasLine(isHeld) {
  return LINES.some((line) => line.every(isHeld));
}

/**
 * The cells that may be played after some more moves, and none if those end the round.
 * @param {Round} round
 * @param {{cell: number}[]} pending
 */
export function cellsAfter(round, pending) {
  const moves = [...round.moves, ...pending.map(({ cell }) => cell)];
  const onBoard = round.nextToVanish ? moves.slice(-VANISHING_MARKS) : moves;
  const lastMovers = onBoard.filter((_, index) => (onBoard.length - index) % 2 === 1);
  const isOver = hasLine((cell) => lastMovers.includes(cell)) || moves.length >= VANISHING_MOVES;
  return isOver ? [] : NINE.filter((cell) => !onBoard.includes(cell));
}

/**
 * The free squares that would give a player a line, with two marks of which neither is about to vanish.
 * @param {Pick<Position, "board" | "nextToVanish">} position
 * @param {Mark} mark
 */
export function threatsOf({ board, nextToVanish }, mark) {
  const isHeld = (/** @type {number} */ cell) => board[cell] === mark && cell !== nextToVanish?.[mark];
  return NINE.filter(
    (free) => board[free] === "." && LINES.some((line) => line.includes(free) && line.filter(isHeld).length === 2),
  );
}
