/** The side of the drawing that lies over the board. */
const SIDE = 24;
/** Between squares, as in board.css. */
const GAP = SIDE * 0.03;

/**
 * @param {number} cell
 * @param {number} size
 */
function centreOf(cell, size) {
  const square = (SIDE - GAP * (size - 1)) / size;
  const column = cell % size;
  const row = Math.floor(cell / size);
  return { x: square / 2 + column * (square + GAP), y: square / 2 + row * (square + GAP) };
}

/**
 * The SVG path of the stroke through a line of cells.
 * @param {number[]} line
 * @param {number} size of the board
 */
export function strikePath(line, size) {
  const from = centreOf(line[0], size);
  const to = centreOf(line[line.length - 1], size);
  return `M${from.x},${from.y}L${to.x},${to.y}`;
}
