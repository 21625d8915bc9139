/** @import { LiveBoard } from "../../core/types.js" */

/** How long a finished match stays in view. */
const LINGER_MS = 3500;

/** The boards on a projector. Each keeps its place until its match is over, so that an audience can follow one. */
export class LiveBoards {
  /** @type {Map<string, {board: LiveBoard, overSince: number}>} */
  #tables = new Map();
  /**
   * The table in each place, or null where there is none.
   * @type {(string | null)[]}
   */
  #places = [];

  clear() {
    this.#tables.clear();
  }

  /**
   * @param {LiveBoard[]} boards
   * @param {number} now
   */
  receive(boards, now) {
    for (const board of boards) {
      const known = this.#tables.get(board.table)?.overSince ?? Infinity;
      this.#tables.set(board.table, { board, overSince: board.over ? Math.min(known, now) : Infinity });
    }
  }

  /**
   * There are no more places than matches in play, so a new table may wait for a finished one to go.
   * @param {number} now
   * @returns {(LiveBoard | null)[]}
   */
  arranged(now) {
    for (const [table, { overSince }] of this.#tables) if (now - overSince >= LINGER_MS) this.#tables.delete(table);
    const places = this.#places.map((table) => (table !== null && this.#tables.has(table) ? table : null));
    const inPlay = [...this.#tables.values()].filter(({ board }) => !board.over).map(({ board }) => board.table);
    for (const table of inPlay.filter((each) => !places.includes(each))) {
      if (places.includes(null)) places[places.indexOf(null)] = table;
      else if (places.length < inPlay.length) places.push(table);
    }
    // Closing up moves every board, so it waits until half of the places are empty.
    const taken = places.filter((table) => table !== null);
    this.#places = taken.length * 2 <= places.length ? taken : places;
    return this.#places.map((table) => (table === null ? null : (this.#tables.get(table)?.board ?? null)));
  }
}
