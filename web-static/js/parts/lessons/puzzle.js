/** @import { AnalysedPosition, Line } from "../../core/types.js" */
/** @import { BoardTemplate, BoardView } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, sentences, t } from "../../core/i18n.js";
import { analyse } from "../../model/api.js";
import { isMistake } from "../../model/mistakes.js";
import { createView, html, keyed, nothing } from "../../ui/html.js";

const SIZE = 3;
/** Shown until the puzzle's own position has been fetched. Every square can be tapped, which fetches it again. */
const BLANK = { board: ".".repeat(SIZE * SIZE), result: null };
const ALL_CELLS = [...Array(SIZE * SIZE).keys()];

/**
 * A small board with one move to find. The server's analysis is the judge.
 * @param {string} task
 * @param {Line} line the moves that lead to the puzzle's position
 * @param {BoardTemplate} boardTemplate
 */
export function createPuzzle(task, line, boardTemplate) {
  /** @type {AnalysedPosition | undefined} */
  let start;
  /** @type {Pick<BoardView, "position" | "pending" | "lastMove">} */
  let shown = { position: BLANK };
  /** @type {{text: string, isRight?: boolean}} */
  let verdict = { text: "" };
  let attempts = 0;

  const view = createView(() => {
    const legal = start?.next ? Object.keys(start.next.cells).map(Number) : ALL_CELLS;
    // Each verdict is a new text node, so that a screen reader says "Try another square" every time.
    const words = keyed(verdict, verdict.text);
    return html`<div class="puzzle">
      <p class="task">${task}</p>
      ${boardTemplate({ ...shown, size: SIZE, legal, mover: start?.next?.mark ?? "X", label: task, pick })}
      <p class="verdict" role="status" data-right=${verdict.isRight ?? nothing}>${words}</p>
    </div>`;
  });

  async function setUp() {
    try {
      start = (await analyse(line)).positions[line.moves.length];
      shown = { position: start };
      verdict = { text: "" };
    } catch (error) {
      verdict = { text: errorText(codeOf(error)) };
    }
    view.draw();
  }

  /** @param {number} cell */
  async function pick(cell) {
    if (!start?.next) return setUp();
    if (!(cell in start.next.cells)) return;
    attempts++;
    const thisAttempt = attempts;
    shown = { position: start, pending: [{ cell, mark: start.next.mark }] };
    view.draw();
    try {
      const { moves, positions } = await analyse({ ...line, moves: [...line.moves, cell] });
      if (thisAttempt !== attempts) return;
      const move = moves[moves.length - 1];
      const isRight = !isMistake(move);
      const why = move.note && t(`why.${move.note}`);
      shown = { position: positions[moves.length], lastMove: cell };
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
