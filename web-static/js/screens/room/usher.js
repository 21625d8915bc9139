/** @import { RoomSession } from "../../model/room/room-session.js" */

const BEFORE_HALL_MS = 4000;
const BEFORE_NEXT_TABLE_MS = 2500;

/** Takes a player to each table and back, with a moment in between to see how the match ended. */
export class Usher {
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
        this.#timer = setTimeout(() => this.#session.notify(), msToGo);
        return;
      }
    }
    this.table = you.table;
    this.#endedAt = Infinity;
  }

  /** The next table is waiting already, so the pause must never come near to costing it. */
  #pauseMs() {
    const { you, room } = this.#session;
    return you.table ? Math.min(BEFORE_NEXT_TABLE_MS, (room.waitSeconds * 1000) / 4) : BEFORE_HALL_MS;
  }
}
