/** @import { Mark } from "../../core/types.js" */
/** @import { BoardView } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { squareName } from "../../model/words.js";
import { cssVariable, html, ifTrue, keyed, nothing } from "../../ui/html.js";
import { drawing, markIcon } from "../../ui/icons.js";
import { moveFocusByArrow } from "./focus.js";
import { strikePath } from "./strike.js";

/**
 * Draws a board from data alone: it knows no rules.
 * @param {BoardView} view
 */
export function boardTemplate(view) {
  const { size, position, legal = [], mover, pick } = view;
  const lines = position.result?.lines ?? [];
  const winner = lines.length > 0 ? position.result?.winner : null;
  const strikes = lines.map((line) => strikePath(line, size));
  const squares = Array.from({ length: size * size }, (_, cell) => squareTemplate(view, cell));

  /** @param {KeyboardEvent} event */
  function steer(event) {
    moveFocusByArrow(/** @type {Element} */ (event.currentTarget), event);
  }

  // A new key makes a new element, here and in a square, which starts its animation.
  return html`<div
    class="board"
    role="group"
    aria-label=${view.label ?? t("board.label")}
    dir="ltr"
    data-playable=${legal.length > 0 ? mover : nothing}
    data-winner=${winner ?? nothing}
    @keydown=${pick ? steer : nothing}
    ${cssVariable("--size", size)}
  >
    ${squares}
    <div class="strike ${winner}">${keyed(strikes.join(), drawing("", strikes))}</div>
  </div>`;
}

/**
 * @param {BoardView} view
 * @param {number} cell
 * @returns {{mark?: Mark, condition?: "pending" | "winning" | "fading"}}
 */
function contentOf({ position: { board, result, nextToVanish }, pending }, cell) {
  const unconfirmed = pending?.find((move) => move.cell === cell);
  if (unconfirmed) return { mark: unconfirmed.mark, condition: "pending" };
  if (board[cell] === ".") return {};
  const mark = /** @type {Mark} */ (board[cell]);
  if (result?.lines?.flat().includes(cell)) return { mark, condition: "winning" };
  if (!result && nextToVanish?.[mark] === cell) return { mark, condition: "fading" };
  return { mark };
}

/**
 * Such as "Top left, X, vanishes next".
 * @param {BoardView} view
 * @param {number} cell
 */
function squareLabel(view, cell) {
  const { mark, condition } = contentOf(view, cell);
  const content = mark && condition ? t(`board.${condition}`, { mark }) : (mark ?? t("board.empty"));
  const label = t("board.square", { square: squareName(cell), content });
  const flag = view.flags?.[cell];
  return flag ? t("board.square", { square: label, content: flag.label }) : label;
}

/**
 * @param {BoardView} view
 * @param {number} cell
 */
function squareTemplate(view, cell) {
  const { pick, legal = [], lastMove, isLive } = view;
  const { mark, condition } = contentOf(view, cell);
  const flag = view.flags?.[cell];
  const layers = html`<span>${mark ? keyed(mark, markIcon(mark)) : nothing}</span>
    <span class=${flag ? `flag ${flag.kind}` : nothing} data-text=${flag?.text ?? nothing}></span>`;

  if (!pick) {
    return html`<div
      class="square"
      role="img"
      aria-label=${squareLabel(view, cell)}
      data-mark=${mark ?? nothing}
      data-condition=${condition ?? nothing}
      data-last=${ifTrue(cell === lastMove)}
      data-flag=${flag?.kind ?? nothing}
    >
      ${layers}
    </div>`;
  }
  return html`<button
    class="square"
    data-cell=${isLive ? cell : nothing}
    aria-label=${squareLabel(view, cell)}
    aria-disabled=${ifTrue(!legal.includes(cell))}
    data-mark=${mark ?? nothing}
    data-condition=${condition ?? nothing}
    data-last=${ifTrue(cell === lastMove)}
    data-flag=${flag?.kind ?? nothing}
    @click=${(/** @type {MouseEvent} */ event) => pick(cell, event)}
  >
    ${layers}
  </button>`;
}
