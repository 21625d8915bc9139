// Looks one move ahead on a board of small boards, to show where a move would send the other player.
/** @import { Mark } from "../core/types.js" */

/** @typedef {{board: string, boards: string}} NestedPosition */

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
export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** @param {number} cell */
export function boardOf(cell) {
  return Math.floor(cell / 9);
}

/** @param {number} cell */
export function squareOf(cell) {
  return cell % 9;
}

/**
 * The small boards that some cells lie in.
 * @param {number[]} cells
 */
export function boardsOf(cells) {
  return [...new Set(cells.map(boardOf))];
}

/**
 * @param {string} nine
 * @param {Mark} mark
 */
function hasLine(nine, mark) {
  return LINES.some((line) => line.every((index) => nine[index] === mark));
}

/**
 * @param {string} text
 * @param {number} index
 * @param {string} character
 */
function withAt(text, index, character) {
  return text.slice(0, index) + character + text.slice(index + 1);
}

/**
 * @param {NestedPosition} position
 * @param {{cell: number, mark: Mark}} move
 * @returns {NestedPosition & {legal: number[]}}
 */
export function positionAfter(position, { cell, mark }) {
  const board = withAt(position.board, cell, mark);
  const played = board.slice(9 * boardOf(cell), 9 * boardOf(cell) + 9);
  const unwon = played.includes(".") ? "." : "-";
  const boards = withAt(position.boards, boardOf(cell), hasLine(played, mark) ? mark : unwon);
  const open = hasLine(boards, mark) ? [] : NINE.filter((index) => boards[index] === ".");
  const allowed = open.includes(squareOf(cell)) ? [squareOf(cell)] : open;
  const legal = allowed.flatMap((index) => NINE.map((square) => 9 * index + square));
  return { board, boards, legal: legal.filter((each) => board[each] === ".") };
}
