/** @import { Position, Variant } from "../../core/types.js" */
/** @import { Judge } from "./judges.js" */
/** @import { BoardTemplate, BoardView } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, sentences, t } from "../../core/i18n.js";
import { NINE, THREE_BY_THREE } from "../../games/three-by-three.js";

import { markOfMove, otherMark } from "../../model/rounds.js";
import { gameText, takenText } from "../../model/words.js";
import { createView, html, keyed, nothing } from "../../ui/html.js";

/** Shown until the puzzle's own position has been fetched. Every square can be tapped, which fetches it again. */
const BLANK = { board: ".........", width: THREE_BY_THREE.columns, legal: NINE, result: null };

/**
 * A small board with one move to find.
 * @param {object} puzzle
 * @param {string} puzzle.task
 * @param {Variant} puzzle.variant
 * @param {number[]} puzzle.moves that lead to its position, with X opening
 * @param {Judge} puzzle.judge
 * @param {BoardTemplate} boardTemplate
 */
export function createPuzzle({ task, variant, moves, judge }, boardTemplate) {
  const mark = markOfMove({ opener: "X" }, moves.length);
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
      ${boardTemplate({ variant: start ? variant : "classic", mover: mark, ...shown, legal: (start ?? BLANK).legal, label: task, pick })}
      <p class="verdict" role="status" data-right=${verdict.isRight ?? nothing}>${words}</p>
    </div>`;
  });

  /**
   * @param {Position} position the puzzle's own
   * @param {string} text
   */
  function startAgain(position, text) {
    start = position;
    shown = { position, lastMove: moves[moves.length - 1] };
    verdict = { text };
    view.draw();
  }

  async function setUp() {
    try {
      startAgain((await judge(variant, moves)).position, "");
    } catch (error) {
      verdict = { text: errorText(codeOf(error)) };
      view.draw();
    }
  }

  /** @param {number} cell */
  async function pick(cell) {
    if (!start) return setUp();
    attempts++;
    if (!start.legal.includes(cell))
      return startAgain(start, start.board[cell] === "." ? "" : takenText(variant, start, cell));
    const thisAttempt = attempts;
    shown = { position: start, pending: [{ cell, mark }] };
    view.draw();
    try {
      const { position, isRight, why } = await judge(variant, [...moves, cell]);
      if (thisAttempt !== attempts) return;
      // After a wrong answer the boards in play must still be those to try again in.
      shown = isRight
        ? { position, lastMove: cell, mover: otherMark(mark) }
        : { position: { ...position, legal: start.legal }, lastMove: cell };
      verdict = {
        isRight,
        text: isRight ? sentences(t("learn.right"), why) : sentences(why, gameText(variant, "learn.wrong")),
      };
    } catch (error) {
      shown = { position: start };
      verdict = { text: errorText(codeOf(error)) };
    }
    view.draw();
  }

  setUp();
  return view.element;
}
