// Ultimate's cells, and as much of its rules as the page needs to show where a move would send the other player.
/** @import { Mark, Position } from "../core/types.js" */
import { hasLine, NINE, threatsOf as threatsAmongNine } from "./three-by-three.js";

/** @typedef {{board: string, boards: string}} NestedPosition */

/**
 * @param {number} board
 * @param {number} square
 */
export function cellAt(board, square) {
  return 9 * board + square;
}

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

/** Every cell as it lies on the screen, row by row across all the small boards. */
export function cellsByRow() {
  const third = (/** @type {number} */ index) => Math.floor(index / 3);
  return NINE.map((row) => NINE.map((column) => cellAt(3 * third(row) + third(column), 3 * (row % 3) + (column % 3))));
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
  const boards = withAt(position.boards, boardOf(cell), hasLine((square) => played[square] === mark) ? mark : unwon);
  const open = hasLine((index) => boards[index] === mark) ? [] : NINE.filter((index) => boards[index] === ".");
  const allowed = open.includes(squareOf(cell)) ? [squareOf(cell)] : open;
  const legal = allowed.flatMap((index) => NINE.map((square) => cellAt(index, square)));
  return { board, boards, legal: legal.filter((each) => board[each] === ".") };
}

/**
 * The cells that may be played after some more moves, and none if those end the round.
 * @param {Position} position
 * @param {{cell: number, mark: Mark}[]} pending
 */
export function cellsAfter({ board, boards = "", legal }, pending) {
  return pending.reduce(positionAfter, { board, boards, legal }).legal;
}

/**
 * The small boards that would give a player a line.
 * @param {Position} position
 * @param {Mark} mark
 */
export function threatsOf({ boards = "" }, mark) {
  return threatsAmongNine({ board: boards }, mark);
}
