/** @import { BoardView, Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { boardsOf } from "../../model/small-boards.js";
import { smallBoardName, squareName } from "../../model/words.js";
import { destinationsOf, sendingText } from "./small-boards.js";

/**
 * Choosing a move among small boards. A mouse or the focus shows where it would send the other player. A finger
 * covers several squares, so its first tap only aims. Digits pick the board, if there is a choice, and then the square.
 */
export class Aim {
  /** @type {number | null} */
  #considered = null;
  /** @type {{tapped?: number, board?: number, among?: string}} */
  #choice = {};
  #isByFinger = false;
  #table;

  /**
   * @param {{board: () => BoardView, play: (cell: number) => void, redraw: () => void}} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.#table = table;
    // Safari's clicks don't say what made them.
    addEventListener("pointerdown", (event) => (this.#isByFinger = event.pointerType !== "mouse"), { signal });
  }

  /** @returns {Pick<BoardView, "aim" | "chosenBoard" | "pick" | "consider">} */
  view() {
    const { legal = [], mover } = this.#table.board();
    const { tapped, board } = this.#currentChoice();
    const cell = tapped ?? this.#considered;
    return {
      aim: mover && cell !== null && legal.includes(cell) ? { cell, mark: mover } : null,
      chosenBoard: board ?? null,
      pick: (picked, event) => this.#pick(picked, event),
      consider: (next) => this.#consider(next),
    };
  }

  /**
   * What to do to finish a choice that has been begun.
   * @returns {Note | null}
   */
  note() {
    const view = this.#table.board();
    const { tapped, board } = this.#currentChoice();
    if (board !== undefined) return { text: smallBoardName(board), more: t("ultimate.pickSquare") };
    if (tapped === undefined || !view.mover) return null;
    const more = sendingText(destinationsOf(view, { cell: tapped, mark: view.mover }));
    return { id: squareName(view.position, tapped), text: t("ultimate.tapAgain"), more };
  }

  /** @param {number} index 0 to 8, for the keys 1 to 9 */
  pressDigit(index) {
    const open = boardsOf(this.#table.board().legal ?? []);
    const board = open.length === 1 ? open[0] : this.#currentChoice().board;
    if (board !== undefined) this.#play(9 * board + index);
    else if (open.includes(index)) this.#choose({ board: index });
  }

  cancel() {
    this.#choose({});
  }

  /** A choice lapses when the squares that it was made among do. */
  #currentChoice() {
    return this.#choice.among === this.#table.board().legal?.join() ? this.#choice : {};
  }

  /** @param {{tapped?: number, board?: number}} choice */
  #choose(choice) {
    this.#choice = { ...choice, among: this.#table.board().legal?.join() };
    this.#table.redraw();
  }

  /** @param {number | null} cell */
  #consider(cell) {
    this.#considered = cell;
    // Drawing can move the focus, and so come back here before it is done.
    queueMicrotask(this.#table.redraw);
  }

  /**
   * @param {number} cell
   * @param {MouseEvent} event
   */
  #pick(cell, event) {
    if (!this.#table.board().legal?.includes(cell)) return this.cancel();
    const isTap = event.detail > 0 && this.#isByFinger;
    if (isTap && this.#currentChoice().tapped !== cell) return this.#choose({ tapped: cell });
    this.#play(cell);
  }

  /** @param {number} cell */
  #play(cell) {
    if (!this.#table.board().legal?.includes(cell)) return;
    this.#choice = {};
    this.#table.play(cell);
  }
}
