// Any game's position in a few shapes, so that a hundred can be drawn at once.
/** @import { Mark, Position } from "../core/types.js" */
/** @import { Grid } from "../games/grid.js" */
import { coordinatesOf, gridOf, placesOf } from "../games/grid.js";
import { boardOf, squareOf } from "../games/ultimate.js";
import { html, ifTrue, nothing, svg } from "./html.js";

/** @typedef {Omit<Position, "legal"> & {lastMove: number | null}} SmallPosition */

/** The width of a square or a small board in the drawing. */
const SIDE = 30;
const MOST_TILES = 50;

/**
 * @param {Grid} grid
 * @param {number} index
 * @param {number} side
 */
function centreOf(grid, index, side) {
  return coordinatesOf(grid, index).map((step) => (step + 0.5) * side);
}

/**
 * @param {Mark} mark
 * @param {number[]} centre
 * @param {number} radius
 */
function markPath(mark, [x, y], radius) {
  const width = 2 * radius;
  if (mark === "O") return `M${x} ${y - radius * 1.1}a${radius * 1.1} ${radius * 1.1} 0 1 0 .01 0`;
  return `M${x - radius} ${y - radius}l${width} ${width}m0 ${-width}l${-width} ${width}`;
}

/**
 * All of one side's marks, as three paths: those that fill a place, the next to vanish, and those within small boards.
 * @param {SmallPosition} position
 * @param {Mark} mark
 */
function marksTemplate(position, mark) {
  const { board, boards } = position;
  const grid = gridOf(position);
  const fading = position.nextToVanish?.[mark] ?? null;
  const large = placesOf(grid).filter((index) => (boards ?? board)[index] === mark && index !== fading);
  const faded = fading === null ? nothing : markPath(mark, centreOf(grid, fading, SIDE), 7.5);
  const small = [...board].flatMap((content, cell) => {
    if (content !== mark || !boards || !".-".includes(boards[boardOf(cell)])) return [];
    const [[x, y], [right, down]] = [centreOf(grid, boardOf(cell), SIDE), centreOf(grid, squareOf(cell), 8.5)];
    return [markPath(mark, [x + right - 12.75, y + down - 12.75], 2.4)];
  });
  return svg`<g class="mark ${mark}">
    <path d=${large.map((index) => markPath(mark, centreOf(grid, index, SIDE), 7.5)).join("")} stroke-width=${hasManySquares(grid) ? 7 : 4.5}></path>
    <path class="fading" d=${faded} stroke-width="2" opacity="0.5"></path>
    <path d=${small.join("")} stroke-width="1.7"></path>
  </g>`;
}

/**
 * @param {Grid} grid
 * @param {string} boards
 */
function innerGridPath(grid, boards) {
  return placesOf(grid)
    .filter((index) => boards[index] === ".")
    .map((index) => centreOf(grid, index, SIDE))
    .map(([x, y]) => `M${x - 4.25} ${y - 12}v24m8.5 0v-24M${x - 12} ${y - 4.25}h24m0 8.5h-24`)
    .join("");
}

/**
 * A board with many squares is drawn as lines, since a tile for each would be thousands of shapes on one screen.
 * @param {Grid} grid
 */
function linesPath({ columns, rows }) {
  const down = [...Array(columns + 1).keys()].map((column) => `M${column * SIDE} 0v${rows * SIDE}`);
  const across = [...Array(rows + 1).keys()].map((row) => `M0 ${row * SIDE}h${columns * SIDE}`);
  return [...down, ...across].join("");
}

/** @param {Grid} grid */
function hasManySquares(grid) {
  return placesOf(grid).length > MOST_TILES;
}

/** @param {SmallPosition} position */
export function boardPicture(position) {
  const { result, lastMove, boards } = position;
  const grid = gridOf(position);
  const winning = result?.lines.flat() ?? [];
  const last = lastMove !== null && boards ? boardOf(lastMove) : lastMove;
  const isLined = hasManySquares(grid);
  const tiled = placesOf(grid).filter((index) => !isLined || index === last || winning.includes(index));
  const tiles = tiled.map((index) => {
    const [x, y] = centreOf(grid, index, SIDE);
    return svg`<rect x=${x - 14} y=${y - 14} width="28" height="28" rx="6"
      data-last=${ifTrue(!result && index === last)} data-winning=${ifTrue(winning.includes(index))}></rect>`;
  });
  return html`<svg
    class="board-picture"
    aria-hidden="true"
    viewBox="0 0 ${SIDE * grid.columns} ${SIDE * grid.rows}"
    data-mark=${result?.winner ?? nothing}
  >
    ${tiles}
    <path
      class=${isLined ? "lines-of-grid" : "inner-grid"}
      d=${isLined ? linesPath(grid) : innerGridPath(grid, boards ?? "")}
    ></path>
    ${marksTemplate(position, "X")} ${marksTemplate(position, "O")}
  </svg>`;
}
