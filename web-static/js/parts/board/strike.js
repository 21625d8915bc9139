/** The side of the drawing that lies over the board. */
const SIDE = 24;
/** Between squares, as in board.css. */
const GAP = SIDE * 0.03;
const SQUARE = (SIDE - 2 * GAP) / 3;

/** @param {number} index 0 to 8 */
function centreOf(index) {
  return [index % 3, Math.floor(index / 3)].map((step) => SQUARE / 2 + step * (SQUARE + GAP)).join();
}

/**
 * The SVG path of the stroke through a line of squares or small boards.
 * @param {number[]} line
 */
export function strikePath(line) {
  return `M${centreOf(line[0])}L${centreOf(line[2])}`;
}
