/** @import { PlayedBoard } from "../../ui/types.js" */

/** @typedef {{tapped?: number, board?: number}} Choice a square that awaits a second tap, or a small board */

/** What a player points at on a board of small squares, and the move that they have begun to choose. */
export class Aim {
  /**
   * The square under the mouse or the focus.
   * @type {number | null}
   */
  considered = null;
  /** @type {Choice & {during?: string}} */
  #choice = {};
  #isByFinger = false;
  #played;

  /**
   * @param {PlayedBoard} played
   * @param {AbortSignal} signal
   */
  constructor(played, signal) {
    this.#played = played;
    // Safari's clicks don't say what made them.
    addEventListener("pointerdown", (event) => (this.#isByFinger = event.pointerType !== "mouse"), { signal });
  }

  /** @param {MouseEvent} click */
  isTap(click) {
    return click.detail > 0 && this.#isByFinger;
  }

  /**
   * It lapses when play moves on.
   * @returns {Choice}
   */
  get choice() {
    return this.#choice.during === this.#played.positionKey() ? this.#choice : {};
  }

  /** @param {Choice} choice */
  choose(choice) {
    this.#choice = { ...choice, during: this.#played.positionKey() };
    this.#played.redraw();
  }

  /** @param {number | null} cell */
  consider(cell) {
    this.considered = cell;
    // Drawing can move the focus, and so come back here before it is done.
    queueMicrotask(this.#played.redraw);
  }

  /**
   * The parts of a board's view that show the aim.
   * @param {number | null | undefined} cell where the move would go, if it can be played
   */
  view(cell) {
    const { mover, legal = [] } = this.#played.view();
    return {
      aim: mover && typeof cell === "number" && legal.includes(cell) ? { cell, mark: mover } : null,
      considered: this.considered,
      consider: (/** @type {number | null} */ next) => this.consider(next),
    };
  }
}
