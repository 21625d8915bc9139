/** @import { BoardView } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { NINE } from "../../model/small-boards.js";
import { html, keyed, nothing } from "../../ui/html.js";
import { drawing } from "../../ui/icons.js";
import { moveFocusByArrow } from "./focus.js";
import { smallBoardsTemplate } from "./small-boards.js";
import { squareTemplate } from "./square.js";
import { strikePath } from "./strike.js";

/**
 * Draws a position as nine squares, or as nine small boards if it has them.
 * @param {BoardView} view
 */
export function boardTemplate(view) {
  const { position, legal = [], mover, pick, consider } = view;
  const { boards, result } = position;
  const lines = result?.lines ?? [];
  const winner = lines.length > 0 ? result?.winner : null;
  const strikes = lines.map(strikePath);

  /** @param {KeyboardEvent} event */
  function steer(event) {
    moveFocusByArrow(/** @type {Element} */ (event.currentTarget), event);
  }

  // A new key makes a new element, here and in a square, which starts its animation.
  return html`<div
    class=${boards ? "board nested" : "board"}
    role="group"
    aria-label=${view.label ?? t("board.label")}
    dir="ltr"
    data-playable=${legal.length > 0 ? mover : nothing}
    ?data-aims=${Boolean(consider)}
    data-winner=${winner ?? nothing}
    @keydown=${pick ? steer : nothing}
    @pointerleave=${consider ? () => consider(null) : nothing}
  >
    ${boards ? smallBoardsTemplate(view, boards) : NINE.map((cell) => squareTemplate(view, cell))}
    <div class="strike ${winner}">${keyed(strikes.join(), drawing("", strikes))}</div>
  </div>`;
}
