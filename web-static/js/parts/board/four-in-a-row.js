/** @import { Mark } from "../../core/types.js" */
/** @import { BoardInput, BoardKind, BoardView, PlayedBoard } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { placesOf } from "../../games/grid.js";
import { FOUR } from "../../games/in-a-row.js";
import { html, ifTrue, svg } from "../../ui/html.js";
import { Aim } from "./aim.js";
import { squareTemplate } from "./square.js";

const DOUBLE_TAP_MS = 400;
const CELLS = placesOf(FOUR);
const COLUMNS = CELLS.slice(0, FOUR.columns);
const BOTTOM_CENTRE = 38;

/** @param {number} cell */
function columnOf(cell) {
  return cell % FOUR.columns;
}

/**
 * Where a mark that is dropped in this cell's column would land, unless the column can't be played.
 * @param {Pick<BoardView, "legal">} view
 * @param {number} cell
 */
function landingOf({ legal = [] }, cell) {
  return legal.find((each) => columnOf(each) === columnOf(cell));
}

/**
 * Any square of a column plays that column. The squares have one stop for the Tab key between them.
 * @param {BoardView} view
 */
function squaresTemplate(view) {
  const { pick, aim, lastMove } = view;
  /** @type {BoardView} */
  const byColumn = {
    ...view,
    legal: CELLS.filter((cell) => landingOf(view, cell) !== undefined),
    pick: pick && ((cell, event) => pick(landingOf(view, cell) ?? cell, event)),
  };
  const tabStop = view.considered ?? lastMove ?? BOTTOM_CENTRE;
  const squares = CELLS.map((cell) =>
    squareTemplate(byColumn, cell, { remark: cell === lastMove ? t("inARow.last") : "", isTabStop: cell === tabStop }),
  );
  const numbers = COLUMNS.map(
    (column) =>
      svg`<text x=${column + 0.5} y="0.58" data-aimed=${ifTrue(aim && columnOf(aim.cell) === column)}>${column + 1}</text>`,
  );
  return html`<div class="field-of-squares">${squares}</div>
    <svg class="coordinates" viewBox="0 0 ${FOUR.columns} 0.9" aria-hidden="true">${numbers}</svg>`;
}

/**
 * A column is large enough to play at once. The mouse, the focus or a held finger shows where the mark will land.
 * @param {PlayedBoard} played
 * @param {AbortSignal} signal
 * @returns {BoardInput}
 */
function createInput(played, signal) {
  const aim = new Aim(played, signal);
  /** @type {{mover?: Mark | null, timeStamp: number}} */
  let last = { timeStamp: -Infinity };

  /**
   * @param {number} cell
   * @param {MouseEvent} event
   */
  function pick(cell, event) {
    const { mover, legal = [] } = played.view();
    // A finger leaves the focus behind, which would go on showing a landing place.
    if (aim.isTap(event)) aim.consider(null);
    // On one device the second half of a double tap would play for the other side.
    const isRepeat = (aim.isTap(event) || event.detail > 1) && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (isRepeat && (mover !== last.mover || !legal.includes(cell))) return;
    if (legal.includes(cell)) last = { mover, timeStamp: event.timeStamp };
    played.play(cell);
  }

  return {
    view: () => ({ ...aim.view(aim.considered === null ? null : landingOf(played.view(), aim.considered)), pick }),
    pressDigit(column) {
      if (COLUMNS.includes(column)) played.play(landingOf(played.view(), column) ?? column);
    },
  };
}

/** @type {BoardKind} */
export const FOUR_IN_A_ROW = { className: "four", gap: 0, squares: squaresTemplate, createInput };
