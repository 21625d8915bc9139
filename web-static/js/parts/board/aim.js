/** @import { BoardView, Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { boardOf, boardsOf, cellAt } from "../../games/ultimate.js";
import { smallBoardName, squareName } from "../../model/words.js";
import { destinationsOf, sendingText } from "./small-boards.js";

/**
 * Choosing a move among small boards. A mouse or the focus shows where it would send the other player. A finger
 * covers several squares, so its first tap only aims. Digits pick the board, if there is a choice, and then the square.
 */
export class Aim {
  /** @type {number | null} */
  #considered = null;
  /** @type {{tapped?: number, board?: number, during?: string}} */
  #choice = {};
  #isByFinger = false;
  #table;

  /**
   * @param {object} table
   * @param {() => BoardView} table.board
   * @param {() => string} table.positionKey changes whenever play moves on
   * @param {(cell: number) => void} table.play
   * @param {() => void} table.redraw
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.#table = table;
    // Safari's clicks don't say what made them.
    addEventListener("pointerdown", (event) => (this.#isByFinger = event.pointerType !== "mouse"), { signal });
  }

  /** @returns {Pick<BoardView, "aim" | "chosenBoard" | "pick" | "consider">} */
  view() {
    const { mover } = this.#table.board();
    const { tapped, board } = this.#currentChoice();
    const cell = tapped ?? this.#considered;
    return {
      aim: mover && cell !== null && this.#canPick(cell) ? { cell, mark: mover } : null,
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
    if (board !== undefined) this.#play(cellAt(board, index));
    else if (open.includes(index)) this.#choose({ board: index });
  }

  cancel() {
    this.#choose({});
  }

  /** A choice that has been begun lapses when play moves on. */
  #currentChoice() {
    return this.#choice.during === this.#table.positionKey() ? this.#choice : {};
  }

  /** @param {{tapped?: number, board?: number}} choice */
  #choose(choice) {
    this.#choice = { ...choice, during: this.#table.positionKey() };
    this.#table.redraw();
  }

  /** @param {number} cell */
  #canPick(cell) {
    const { board = boardOf(cell) } = this.#currentChoice();
    return boardOf(cell) === board && Boolean(this.#table.board().legal?.includes(cell));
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
    if (!this.#canPick(cell)) return this.cancel();
    const isTap = event.detail > 0 && this.#isByFinger;
    if (isTap && this.#currentChoice().tapped !== cell) return this.#choose({ tapped: cell });
    this.#play(cell);
  }

  /** @param {number} cell */
  #play(cell) {
    if (this.#canPick(cell)) this.#choice = {};
    this.#table.play(cell);
  }
}
