import { DRAW } from "../peers/rules.mjs";

/**
 * Plays drawn rounds for ever. The adapter calls `saw` for each state that a seat receives, and `move` resolves when
 * the opponent has seen it.
 * @param {(seat: number, cell: number, version: number) => void} send puts a move on the wire
 */
export function scriptedMatch(send) {
  let version = 0;
  /** @type {{ resolve: () => void, reject: (error: Error) => void } | null} */
  let pending = null;
  return {
    /** @returns {Promise<void>} */
    move: () =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject };
        const played = version++;
        send(played % 2, DRAW[played % 9], played);
      }),
    /**
     * @param {number} seat
     * @param {number} seenVersion
     */
    saw(seat, seenVersion) {
      if (pending === null || seat !== version % 2 || seenVersion !== version) return;
      pending.resolve();
      pending = null;
    },
    /** @param {Error} error */
    fail: (error) => pending?.reject(error),
  };
}
