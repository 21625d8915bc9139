/** @type {Record<string, {columns: number, rows: number}>} */
const ARROWS = {
  ArrowLeft: { columns: -1, rows: 0 },
  ArrowRight: { columns: 1, rows: 0 },
  ArrowUp: { columns: 0, rows: -1 },
  ArrowDown: { columns: 0, rows: 1 },
};

/**
 * Row by row across the whole board. Small boards hold theirs nine at a time.
 * @param {Element} board
 */
function squaresOf(board) {
  const squares = [...board.querySelectorAll("button")];
  if (squares.length === 9) return squares;
  return squares.map((_, index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    const smallBoard = 3 * Math.floor(row / 3) + Math.floor(column / 3);
    return squares[9 * smallBoard + 3 * (row % 3) + (column % 3)];
  });
}

/** @param {HTMLButtonElement[]} squares */
function focusMiddleStop(squares) {
  const stops = squares.filter((square) => square.tabIndex === 0);
  stops[Math.floor(stops.length / 2)].focus();
}

/**
 * Moves the focus one square if the key is an arrow; from outside the board, to the centre or the board in play.
 * @param {Element} board
 * @param {KeyboardEvent} event
 */
export function moveFocusByArrow(board, event) {
  const step = ARROWS[event.key];
  if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
  event.preventDefault();
  const squares = squaresOf(board);
  const focused = squares.findIndex((square) => square === document.activeElement);
  if (focused < 0) return focusMiddleStop(squares);

  const size = Math.sqrt(squares.length);
  const column = (focused % size) + step.columns;
  const row = Math.floor(focused / size) + step.rows;
  const isOnBoard = column >= 0 && column < size && row >= 0 && row < size;
  if (isOnBoard) squares[row * size + column].focus();
}
