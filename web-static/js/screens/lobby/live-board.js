/** @import { Session } from "../../model/session.js" */
/** @import { BoardView } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { nextToMove, pendingMoves, playableCells, playMove } from "../../model/moves.js";
import { stageOfPlay } from "../../model/rounds.js";
import { Aim } from "../../parts/board/aim.js";
import { ignoringSlippedTaps } from "../../parts/table/input.js";
import { toast } from "../../ui/notices.js";

/**
 * The board of the game being played, and what taps and digits do on it. Small boards need aiming, and large squares
 * play at once.
 * @param {Session} session
 * @param {{settleMs: number, redraw: () => void}} options taps are ignored for the first `settleMs`
 * @param {AbortSignal} signal
 */
export function createLiveBoard(session, { settleMs, redraw }, signal) {
  let isSettling = settleMs > 0;
  const play = (/** @type {number} */ cell) => playMove(session, cell);
  const aim = new Aim({ board, stage: () => stageOfPlay(session.state), play: playOrExplain, redraw }, signal);
  const pick = ignoringSlippedTaps((cell) => !isSettling && play(cell));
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

  /**
   * Someone who presses a digit may not see the square.
   * @param {number} cell
   */
  function playOrExplain(cell) {
    if (playableCells(session).length > 0 && !play(cell)) toast(t("error.cell_taken"));
  }

  setTimeout(() => {
    isSettling = false;
    redraw();
  }, settleMs);

  return {
    /** @returns {BoardView} */
    view: () => ({ ...board(), ...(needsAim() ? aim.view() : { pick }) }),
    note: () => aim.note(),
    pressDigit: (/** @type {number} */ index) => (needsAim() ? aim.pressDigit(index) : playOrExplain(index)),
    cancel: () => aim.cancel(),
  };
}
