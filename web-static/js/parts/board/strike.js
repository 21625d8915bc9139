/** @import { Grid } from "../../games/grid.js" */
import { coordinatesOf } from "../../games/grid.js";

/** The width of the drawing that lies over the board. */
const WIDTH = 24;
/** Between squares, as in board.css. */
const GAP = WIDTH * 0.03;

/**
 * The SVG path of the stroke through a line of squares or small boards.
 * @param {Grid} grid
 * @param {number[]} line
 */
export function strikePath(grid, line) {
  const pitch = (WIDTH + GAP) / grid.columns;
  const [from, to] = [line[0], line[line.length - 1]].map((place) =>
    coordinatesOf(grid, place).map((step) => (step + 0.5) * pitch - GAP / 2),
  );
  return `M${from}L${to}`;
}
