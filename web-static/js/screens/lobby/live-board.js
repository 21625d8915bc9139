/** @import { Session } from "../../model/session.js" */
/** @import { BoardInput, BoardKind, BoardView } from "../../ui/types.js" */
import { after, successiveRuns } from "../../core/lifetime.js";
import { nextToMove, pendingMoves, playableCells, playMove, shownPositionKey } from "../../model/moves.js";
import { fadingMarkAt, isSolo, roundId } from "../../model/rounds.js";
import { takenText } from "../../model/words.js";
import { boardKindOf } from "../../parts/board/board.js";
import { ignoringSlippedTaps } from "../../parts/table/input.js";
import { restFocusOn } from "../../ui/focus.js";
import { clearToast, toast } from "../../ui/notices.js";
import { SETTLE_MS } from "../../ui/settling.js";

/**
 * The board of the game being played, and what taps and digits do on it.
 * @param {Session} session
 * @param {{settleMs: number, redraw: () => void}} options input is ignored for the first `settleMs`
 * @param {AbortSignal} signal
 */
export function createLiveBoard(session, { settleMs, redraw }, signal) {
  const beginSettling = successiveRuns(signal);
  let isSettling = false;
  let wasPaused = false;
  let shownRound = roundId(session.game.round);
  /** Why a square can't be played, until play moves on. */
  let explanation = { text: "", during: "" };
  const positionKey = () => shownPositionKey(session);
  const played = { view: board, positionKey, tap: ignoringSlippedTaps(playByTap), play: playOrExplain, redraw };
  /** @type {Map<BoardKind, BoardInput>} */
  const inputs = new Map();

  /** The game can change from one round to the next. */
  function input() {
    const kind = boardKindOf(session.game.round.variant);
    const made = inputs.get(kind) ?? kind.createInput(played, signal);
    inputs.set(kind, made);
    return made;
  }

  /** @returns {BoardView} */
  function board() {
    const { round } = session.game;
    return {
      variant: round.variant,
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
    if (explanation.text && explanation.during !== positionKey()) clearToast(explanation.text);
    if (roundId(game.round) === shownRound) return;
    shownRound = roundId(game.round);
    if (!isSolo(game)) settle(SETTLE_MS);
    // The focus stays within the board, where a screen reader passes the arrows and digits on.
    restFocusOn(document.activeElement?.closest(".board") ?? null);
  }

  /** The board comes back unannounced, perhaps under a finger. */
  function followPause() {
    if (wasPaused && !session.isPaused) settle(SETTLE_MS);
    wasPaused = session.isPaused;
  }

  /** @param {number} cell */
  function explain(cell) {
    const { round } = session.game;
    explanation = { text: takenText(round.variant, round, cell), during: positionKey() };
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
  session.watch(followPause, signal);

  return {
    /** @returns {BoardView} */
    view: () => ({ ...board(), ...input().view() }),
    note: () => (session.isPaused ? null : (input().note?.() ?? null)),
    pressDigit: (/** @type {number} */ index) => input().pressDigit?.(index),
    cancel: () => input().cancel?.(),
  };
}
