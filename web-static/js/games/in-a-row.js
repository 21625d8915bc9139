// As much of the rules of four and five in a row as the page needs to look ahead of the server.

/** @import { Mark, Position } from "../core/types.js" */
import { coordinatesOf, gridOf, placesOf } from "./grid.js";

/** Steps to the right and down. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** @typedef {Pick<Position, "board" | "width">} Marks */

export class InARow {
  /** @param {{length: number, gravity: boolean}} rules */
  constructor({ length, gravity }) {
    this.length = length;
    this.gravity = gravity;
  }

  /**
   * The cells that may be played after some more moves, and none if those end the round.
   * @param {Marks} position
   * @param {{cell: number, mark: Mark}[]} pending
   */
  cellsAfter(position, pending) {
    const marks = [...position.board];
    for (const { cell, mark } of pending) marks[cell] = mark;
    const after = { board: marks.join(""), width: position.width };
    return pending.some(({ cell, mark }) => this.#winsAt(after, cell, mark)) ? [] : this.#openCells(after);
  }

  /**
   * The cells where a player could win with their next move.
   * @param {Marks} position
   * @param {Mark} mark
   */
  threatsOf(position, mark) {
    return this.#openCells(position).filter((cell) => this.#winsAt(position, cell, mark));
  }

  /** @param {Marks} position */
  #openCells(position) {
    const grid = gridOf(position);
    const wouldFall = (/** @type {number} */ cell) => this.gravity && position.board[cell + grid.columns] === ".";
    return placesOf(grid).filter((cell) => position.board[cell] === "." && !wouldFall(cell));
  }

  /**
   * @param {Marks} position
   * @param {number} cell
   * @param {Mark} mark
   */
  #winsAt(position, cell, mark) {
    const grid = gridOf(position);
    const [column, row] = coordinatesOf(grid, cell);
    const holds = (/** @type {number} */ x, /** @type {number} */ y) =>
      x >= 0 && x < grid.columns && position.board[y * grid.columns + x] === mark;

    /** @type {(right: number, down: number) => number} */
    function marksBeside(right, down) {
      let count = 0;
      while (holds(column + (count + 1) * right, row + (count + 1) * down)) count++;
      return count;
    }
    return DIRECTIONS.some(([right, down]) => marksBeside(right, down) + 1 + marksBeside(-right, -down) >= this.length);
  }
}
