/** The side of the drawing that lies over the board. */
const SIDE = 24;
/** Between squares, as in board.css. */
const GAP = SIDE * 0.03;
/** How far the stroke runs past each end, as a share of its length. */
const OVERSHOOT = 0.16;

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
  const pastX = (to.x - from.x) * OVERSHOOT;
  const pastY = (to.y - from.y) * OVERSHOOT;
  return `M${from.x - pastX},${from.y - pastY}L${to.x + pastX},${to.y + pastY}`;
}
