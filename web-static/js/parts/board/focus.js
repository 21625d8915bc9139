/** @import { Position } from "../../core/types.js" */
import { gridOf, placesOf } from "../../games/grid.js";
import { cellsByRow } from "../../games/ultimate.js";

/** @type {Record<string, {columns: number, rows: number}>} */
const ARROWS = {
  ArrowLeft: { columns: -1, rows: 0 },
  ArrowRight: { columns: 1, rows: 0 },
  ArrowUp: { columns: 0, rows: -1 },
  ArrowDown: { columns: 0, rows: 1 },
};

/**
 * The cells in the order in which they lie on the screen, and how many are in a row.
 * @param {Position} position
 */
function layoutOf(position) {
  if (position.boards) return { cells: cellsByRow().flat(), columns: cellsByRow().length };
  const grid = gridOf(position);
  return { cells: placesOf(grid), columns: grid.columns };
}

/** @param {Element} board */
export function focusLastMove(board) {
  /** @type {HTMLElement | null} */ (board.querySelector("[data-last]"))?.focus();
}

/** @param {HTMLButtonElement[]} squares */
function focusMiddleStop(squares) {
  const stops = squares.filter((square) => square.tabIndex === 0);
  stops[Math.floor(stops.length / 2)].focus();
}

/**
 * Moves the focus one square if the key is an arrow; from outside the board, to the centre or the board in play.
 * @param {Element} board
 * @param {Position} position
 * @param {KeyboardEvent} event
 */
export function moveFocusByArrow(board, position, event) {
  const step = ARROWS[event.key];
  if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
  event.preventDefault();
  const { cells, columns } = layoutOf(position);
  const buttons = board.querySelectorAll("button");
  const squares = cells.map((cell) => buttons[cell]);
  const focused = squares.findIndex((square) => square === document.activeElement);
  if (focused < 0) return focusMiddleStop(squares);

  const column = (focused % columns) + step.columns;
  const row = Math.floor(focused / columns) + step.rows;
  if (column >= 0 && column < columns) squares[row * columns + column]?.focus();
}
