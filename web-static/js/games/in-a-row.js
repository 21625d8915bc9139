// As much of the rules of four and five in a row as the page needs to look ahead of the server.

/** @import { Mark, Position } from "../core/types.js" */
import { coordinatesOf, placesOf } from "./grid.js";

/** Steps to the right and down. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

class InARow {
  /** @param {{columns: number, rows: number, length: number, gravity: boolean}} rules */
  constructor({ columns, rows, length, gravity }) {
    this.columns = columns;
    this.rows = rows;
    this.length = length;
    this.gravity = gravity;
  }

  /**
   * @param {Pick<Position, "board">} position
   * @param {{cell: number, mark: Mark}[]} moves of which only the last may make a line
   * @returns {Position}
   */
  positionAfter(position, moves) {
    const marks = [...position.board];
    for (const { cell, mark } of moves) marks[cell] = mark;
    const board = marks.join("");
    const last = moves[moves.length - 1];
    const lines = last ? this.#linesThrough(board, last.cell, last.mark) : [];
    if (lines.length === 0) return { board, width: this.columns, legal: this.#openCells(board), result: null };
    return { board, width: this.columns, legal: [], result: { winner: last.mark, reason: "line", lines } };
  }

  /**
   * The cells that may be played after some more moves, and none if those end the round.
   * @param {Pick<Position, "board">} position
   * @param {{cell: number, mark: Mark}[]} pending
   */
  cellsAfter(position, pending) {
    return this.positionAfter(position, pending).legal;
  }

  /**
   * The cells where a player could win with their next move.
   * @param {Pick<Position, "board">} position
   * @param {Mark} mark
   */
  threatsOf({ board }, mark) {
    return this.#openCells(board).filter((cell) => this.#linesThrough(board, cell, mark).length > 0);
  }

  /**
   * A cell's column and row as people count them: from 1, starting at the bottom left.
   * @param {number} cell
   */
  numbersOf(cell) {
    const [column, row] = coordinatesOf(this, cell);
    return { column: column + 1, row: this.rows - row };
  }

  /** @param {string} board */
  #openCells(board) {
    const wouldFall = (/** @type {number} */ cell) => this.gravity && board[cell + this.columns] === ".";
    return placesOf(this).filter((cell) => board[cell] === "." && !wouldFall(cell));
  }

  /**
   * The winning runs that this mark on this cell would be part of.
   * @param {string} board
   * @param {number} cell
   * @param {Mark} mark
   */
  #linesThrough(board, cell, mark) {
    const [column, row] = coordinatesOf(this, cell);

    /** @type {(right: number, down: number) => number[]} */
    const runFrom = (right, down) => {
      const run = [];
      for (let x = column + right, y = row + down; x >= 0 && x < this.columns; x += right, y += down) {
        if (board[y * this.columns + x] !== mark) break;
        run.push(y * this.columns + x);
      }
      return run;
    };
    const runs = DIRECTIONS.map(([right, down]) => [
      ...runFrom(-right, -down).reverse(),
      cell,
      ...runFrom(right, down),
    ]);
    return runs.filter((run) => run.length >= this.length);
  }
}

export const FOUR = new InARow({ columns: 7, rows: 6, length: 4, gravity: true });
export const FIVE = new InARow({ columns: 15, rows: 15, length: 5, gravity: false });

/**
 * The letter of a column in five in a row.
 * @param {number} column from 1
 */
export function letterOf(column) {
  return "ABCDEFGHIJKLMNO"[column - 1];
}
