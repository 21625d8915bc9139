/** @import { AnyAnalysis, MoveSequence, Position } from "../../core/types.js" */
/** @import { BoardTemplate, BoardView } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, sentences, t } from "../../core/i18n.js";
import { NINE, THREE_BY_THREE } from "../../games/three-by-three.js";
import { replay } from "../../model/analysis.js";
import { markOfMove } from "../../model/rounds.js";
import { takenText } from "../../model/words.js";
import { createView, html, keyed, nothing } from "../../ui/html.js";

/** Shown until the puzzle's own position has been fetched. Every square can be tapped, which fetches it again. */
const BLANK = { board: ".........", width: THREE_BY_THREE.columns, legal: NINE, result: null };

/**
 * A small board with one move to find. The engine plays the move out, so the page needs no rules.
 * @param {object} puzzle
 * @param {string} puzzle.task
 * @param {MoveSequence} puzzle.sequence the moves that lead to its position
 * @param {(analysis: AnyAnalysis) => {isRight: boolean, why?: string | null}} puzzle.judge of the sequence's last move
 * @param {BoardTemplate} boardTemplate
 */
export function createPuzzle({ task, sequence, judge }, boardTemplate) {
  const step = sequence.moves.length;
  const mark = markOfMove(sequence, step);
  /** @type {Position | undefined} */
  let start;
  /** @type {Pick<BoardView, "position" | "pending" | "lastMove" | "mover">} */
  let shown = { position: BLANK };
  /** @type {{text: string, isRight?: boolean}} */
  let verdict = { text: "" };
  let attempts = 0;

  const view = createView(() => {
    // Each verdict is a new text node, so that a screen reader says "Try another square" every time.
    const words = keyed(verdict, verdict.text);
    return html`<div class="puzzle">
      <p class="task">${task}</p>
      ${boardTemplate({ mover: mark, ...shown, legal: (start ?? BLANK).legal, label: task, pick })}
      <p class="verdict" role="status" data-right=${verdict.isRight ?? nothing}>${words}</p>
    </div>`;
  });

  /**
   * @param {Position} position the puzzle's own
   * @param {string} text
   */
  function startAgain(position, text) {
    start = position;
    shown = { position, lastMove: sequence.moves[step - 1] };
    verdict = { text };
    view.draw();
  }

  async function setUp() {
    try {
      startAgain((await replay(sequence)).positions[step], "");
    } catch (error) {
      verdict = { text: errorText(codeOf(error)) };
      view.draw();
    }
  }

  /** @param {number} cell */
  async function pick(cell) {
    if (!start) return setUp();
    attempts++;
    if (!start.legal.includes(cell)) return startAgain(start, start.board[cell] === "." ? "" : takenText(start, cell));
    const thisAttempt = attempts;
    shown = { position: start, pending: [{ cell, mark }] };
    view.draw();
    try {
      const analysis = await replay({ ...sequence, moves: [...sequence.moves, cell] });
      if (thisAttempt !== attempts) return;
      const { isRight, why } = judge(analysis);
      const position = analysis.positions[step + 1];
      // After a wrong answer the boards in play must still be those to try again in.
      shown = isRight
        ? { position, lastMove: cell, mover: markOfMove(sequence, step + 1) }
        : { position: { ...position, legal: start.legal }, lastMove: cell };
      verdict = { isRight, text: isRight ? sentences(t("learn.right"), why) : sentences(why, t("learn.wrong")) };
    } catch (error) {
      shown = { position: start };
      verdict = { text: errorText(codeOf(error)) };
    }
    view.draw();
  }

  setUp();
  return view.element;
}
