/** @import { BoardView } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { gridOf, placesOf } from "../../games/grid.js";
import { cssVariable, html, keyed, nothing } from "../../ui/html.js";
import { drawing } from "../../ui/icons.js";
import { moveFocusByArrow } from "./focus.js";
import { smallBoardsTemplate } from "./small-boards.js";
import { squareTemplate } from "./square.js";
import { strikePath } from "./strike.js";

/**
 * Draws a position as a grid of squares, or of small boards if it has them.
 * @param {BoardView} view
 */
export function boardTemplate(view) {
  const { position, legal = [], mover, pick, consider } = view;
  const { boards, result } = position;
  const lines = result?.lines ?? [];
  const winner = lines.length > 0 ? result?.winner : null;
  const grid = gridOf(position);
  const strikes = lines.map((line) => strikePath(grid, line));

  /** @param {KeyboardEvent} event */
  function steer(event) {
    moveFocusByArrow(/** @type {Element} */ (event.currentTarget), position, event);
  }

  // A new key makes a new element, here and in a square, which starts its animation.
  return html`<div
    class=${boards ? "board nested" : "board"}
    role="group"
    aria-label=${view.label ?? t("board.label")}
    dir="ltr"
    ${cssVariable("--columns", grid.columns)}
    ${cssVariable("--rows", grid.rows)}
    data-playable=${legal.length > 0 ? mover : nothing}
    ?data-aims=${Boolean(consider)}
    data-winner=${winner ?? nothing}
    @keydown=${pick ? steer : nothing}
    @pointerleave=${consider ? () => consider(null) : nothing}
  >
    ${boards ? smallBoardsTemplate(view, boards) : placesOf(grid).map((cell) => squareTemplate(view, cell))}
    <div class="strike ${winner}">${keyed(strikes.join(), drawing("", strikes))}</div>
  </div>`;
}
