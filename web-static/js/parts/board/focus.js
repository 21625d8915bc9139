/** @type {Record<string, {columns: number, rows: number}>} */
const ARROWS = {
  ArrowLeft: { columns: -1, rows: 0 },
  ArrowRight: { columns: 1, rows: 0 },
  ArrowUp: { columns: 0, rows: -1 },
  ArrowDown: { columns: 0, rows: 1 },
};

/** @param {Element} board */
function squaresOf(board) {
  return [...board.querySelectorAll("button")];
}

/** @param {Element} board */
function focusCentre(board) {
  const squares = squaresOf(board);
  squares[Math.floor(squares.length / 2)].focus();
}

/**
 * Moves the focus one square if the key is an arrow; from outside the board, to the centre.
 * @param {Element} board
 * @param {KeyboardEvent} event
 */
export function moveFocusByArrow(board, event) {
  const step = ARROWS[event.key];
  if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
  event.preventDefault();
  const squares = squaresOf(board);
  const focused = squares.findIndex((square) => square === document.activeElement);
  if (focused < 0) return focusCentre(board);

  const size = Math.sqrt(squares.length);
  const column = (focused % size) + step.columns;
  const row = Math.floor(focused / size) + step.rows;
  const isOnBoard = column >= 0 && column < size && row >= 0 && row < size;
  if (isOnBoard) squares[row * size + column].focus();
}
