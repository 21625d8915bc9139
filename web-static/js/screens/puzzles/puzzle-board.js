/** @import { Attempt } from "../../model/puzzles/attempt.js" */
/** @import { BoardView } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText } from "../../core/i18n.js";
import { fadingMarkAt } from "../../model/rounds.js";
import { takenText } from "../../model/words.js";
import { boardKindOf, boardTemplate } from "../../parts/board/board.js";
import { flagsOf } from "../../parts/puzzles/guidance.js";
import { playCue } from "../../ui/cues.js";
import { clearToast, toast } from "../../ui/notices.js";

/**
 * One puzzle's board, and what taps and digits do on it. The player is always X.
 * @param {Attempt} attempt
 * @param {{redraw: () => void, onMove: () => void}} screen `onMove` is called when a move has been answered
 * @param {AbortSignal} signal
 */
export function createPuzzleBoard(attempt, { redraw, onMove }, signal) {
  const { variant } = attempt.puzzle;
  const played = { view, positionKey: () => attempt.moves.join(), tap, play, redraw };
  const input = boardKindOf(variant).createInput(played, signal);

  /** @returns {BoardView} */
  function view() {
    const { phase, position, moves } = attempt;
    const legal = phase === "open" ? position.legal : [];
    const lastMove = moves[moves.length - 1];
    return { variant, position, legal, mover: "X", lastMove, flags: flagsOf(attempt), isLive: true };
  }

  /** @param {number} cell */
  function play(cell) {
    const { phase, position } = attempt;
    if (phase === "refuted") return attempt.retry();
    if (phase !== "open") return;
    if (!position.legal.includes(cell)) return toast(takenText(variant, position, cell));
    clearToast();
    playCue("X", { vibrate: false });
    attempt.play(cell).then(onMove, (error) => toast(errorText(codeOf(error))));
  }

  /**
   * A faded mark can look like a free square. Any other mark needs no explanation.
   * @param {number} cell
   */
  function tap(cell) {
    const { phase, position } = attempt;
    if (phase !== "open" || position.legal.includes(cell) || fadingMarkAt(position, cell)) play(cell);
  }

  return { template: () => boardTemplate({ ...view(), ...input.view() }), pressDigit: input.pressDigit };
}
