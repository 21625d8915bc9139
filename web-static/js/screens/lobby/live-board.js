/** @import { Session } from "../../model/session.js" */
/** @import { BoardView } from "../../ui/types.js" */
import { after, successiveRuns } from "../../core/lifetime.js";
import { nextToMove, pendingMoves, playableCells, playMove } from "../../model/moves.js";
import { fadingMarkAt, isSolo, roundId, positionKey } from "../../model/rounds.js";
import { takenText } from "../../model/words.js";
import { Aim } from "../../parts/board/aim.js";
import { ignoringSlippedTaps } from "../../parts/table/input.js";
import { rescueFocus } from "../../ui/focus.js";
import { clearToast, toast } from "../../ui/notices.js";
import { SETTLE_MS } from "../../ui/settling.js";

/**
 * The board of the game being played, and what taps and digits do on it. Small boards need aiming, and large squares
 * play at once.
 * @param {Session} session
 * @param {{settleMs: number, redraw: () => void}} options input is ignored for the first `settleMs`
 * @param {AbortSignal} signal
 */
export function createLiveBoard(session, { settleMs, redraw }, signal) {
  const beginSettling = successiveRuns(signal);
  let isSettling = false;
  let shownRound = roundId(session.game.round);
  /** Why a square can't be played, until play moves on. */
  let explanation = { text: "", during: "" };
  const aim = new Aim({ board, positionKey: () => positionKey(session.state), play: playOrExplain, redraw }, signal);
  const pick = ignoringSlippedTaps(playByTap);
  const needsAim = () => Boolean(session.game.round.boards);

  /** @returns {BoardView} */
  function board() {
    const { round } = session.game;
    return {
      position: round,
      legal: isSettling ? [] : playableCells(session),
      mover: nextToMove(session),
      pending: pendingMoves(session),
      lastMove: round.moves[round.moves.length - 1],
      isLive: true,
    };
  }

  /** @param {number} milliseconds */
  function settle(milliseconds) {
    isSettling = milliseconds > 0;
    function accept() {
      isSettling = false;
      redraw();
    }
    after(milliseconds, accept, beginSettling());
  }

  /** A tap or a key that was meant for "Next round" must not be a move in a round that somebody else has started. */
  function followRound() {
    const { game } = session;
    if (explanation.text && explanation.during !== positionKey(game)) clearToast(explanation.text);
    if (roundId(game.round) === shownRound) return;
    shownRound = roundId(game.round);
    if (!isSolo(game)) settle(SETTLE_MS);
    if (document.activeElement?.matches("[data-cell]")) rescueFocus();
  }

  /** @param {number} cell */
  function explain(cell) {
    explanation = { text: takenText(session.game.round, cell), during: positionKey(session.game) };
    toast(explanation.text);
  }

  /**
   * A faded mark can look like a free square. Any other mark needs no explanation.
   * @param {number} cell
   */
  function playByTap(cell) {
    if (isSettling) return false;
    if (playMove(session, cell)) return true;
    if (fadingMarkAt(session.game.round, cell)) explain(cell);
    return false;
  }

  /**
   * Someone who presses a digit may not see the square.
   * @param {number} cell
   */
  function playOrExplain(cell) {
    if (!isSettling && playableCells(session).length > 0 && !playMove(session, cell)) explain(cell);
  }

  settle(settleMs);
  session.watch(followRound, signal);

  return {
    /** @returns {BoardView} */
    view: () => ({ ...board(), ...(needsAim() ? aim.view() : { pick }) }),
    note: () => aim.note(),
    pressDigit: (/** @type {number} */ index) => (needsAim() ? aim.pressDigit(index) : playOrExplain(index)),
    cancel: () => aim.cancel(),
  };
}
