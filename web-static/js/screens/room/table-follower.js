/** @import { RoomSession } from "../../model/room/room-session.js" */

import { isTypingOrInSheet } from "../../ui/busy.js";

const BEFORE_HALL_MS = 4000;
const BEFORE_NEXT_TABLE_MS = 2500;
/** Moving on closes any sheet, such as a question that is being answered. */
const WHILE_IN_A_SHEET_MS = 10_000;
const LOOK_AGAIN_MS = 250;

/** Takes a player to each table and back, with a moment in between to see how the match ended. */
export class TableFollower {
  /**
   * The player's table that should be on screen.
   * @type {string | null}
   */
  table = null;
  #endedAt = Infinity;
  #timer = 0;
  #session;

  /**
   * @param {RoomSession} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    session.watch(() => this.#follow(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  #follow() {
    const { you, isPlayer } = this.#session;
    clearTimeout(this.#timer);
    if (this.table && this.table !== you.table && isPlayer) {
      this.#endedAt = Math.min(this.#endedAt, performance.now());
      const msToGo = this.#endedAt + this.#pauseMs() - performance.now();
      if (msToGo > 0) {
        this.#timer = setTimeout(() => this.#session.notify(), Math.min(msToGo, LOOK_AGAIN_MS));
        return;
      }
    }
    this.table = you.table;
    this.#endedAt = Infinity;
  }

  /** The next table is counting down to a no-show already, so the pause stays well within that wait. */
  #pauseMs() {
    const { you, room } = this.#session;
    const usualMs = you.table ? BEFORE_NEXT_TABLE_MS : BEFORE_HALL_MS;
    const wantedMs = isTypingOrInSheet() ? WHILE_IN_A_SHEET_MS : usualMs;
    return you.table ? Math.min(wantedMs, (room.waitSeconds * 1000) / 4) : wantedMs;
  }
}
