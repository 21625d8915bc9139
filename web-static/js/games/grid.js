// The shape of a board. In Ultimate the grid is that of the small boards.

/** @import { Position } from "../core/types.js" */

/** @typedef {{columns: number, rows: number}} Grid */

/**
 * @param {Pick<Position, "board" | "boards" | "width">} position
 * @returns {Grid}
 */
export function gridOf({ board, boards, width }) {
  const places = (boards ?? board).length;
  const columns = width ?? Math.sqrt(places);
  return { columns, rows: places / columns };
}

/**
 * Every place of a grid, row by row.
 * @param {Grid} grid
 */
export function placesOf({ columns, rows }) {
  return [...Array(columns * rows).keys()];
}

/**
 * A place's column and row, from 0.
 * @param {Grid} grid
 * @param {number} place
 */
export function coordinatesOf({ columns }, place) {
  return [place % columns, Math.floor(place / columns)];
}
