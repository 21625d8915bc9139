/** @import { Grid } from "../../games/grid.js" */
import { coordinatesOf } from "../../games/grid.js";

/** The width of the drawing that lies over the board. */
const WIDTH = 24;

/**
 * The SVG path of the stroke through a line of squares or small boards.
 * @param {Grid} grid
 * @param {number} gap between squares, as a share of the width
 * @param {number[]} line
 */
export function strikePath(grid, gap, line) {
  const pitch = (1 + gap) / grid.columns;
  const [from, to] = [line[0], line[line.length - 1]].map((place) =>
    coordinatesOf(grid, place).map((step) => WIDTH * ((step + 0.5) * pitch - gap / 2)),
  );
  return `M${from}L${to}`;
}
