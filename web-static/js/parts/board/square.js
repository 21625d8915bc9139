/** @import { Mark } from "../../core/types.js" */
/** @import { BoardView } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { squareName } from "../../model/words.js";
import { html, ifTrue, keyed, noChange, nothing } from "../../ui/html.js";
import { markIcon } from "../../ui/icons.js";

/**
 * @param {BoardView} view
 * @param {number} cell
 * @returns {{mark?: Mark, condition?: "pending" | "aimed" | "winning" | "fading"}}
 */
function contentOf({ position: { board, boards, result, nextToVanish }, pending, aim }, cell) {
  const unconfirmed = pending?.find((move) => move.cell === cell);
  if (unconfirmed) return { mark: unconfirmed.mark, condition: "pending" };
  if (board[cell] === ".") return aim?.cell === cell ? { mark: aim.mark, condition: "aimed" } : {};
  const mark = /** @type {Mark} */ (board[cell]);
  if (!boards && result?.lines?.flat().includes(cell)) return { mark, condition: "winning" };
  if (!result && nextToVanish?.[mark] === cell) return { mark, condition: "fading" };
  return { mark };
}

/**
 * Such as "Top left, X, vanishes next".
 * @param {BoardView} view
 * @param {number} cell
 * @param {string} [remark]
 */
function squareLabel(view, cell, remark) {
  const { mark, condition } = contentOf({ ...view, aim: null }, cell);
  const content = mark && condition ? t(`board.${condition}`, { mark }) : (mark ?? t("board.empty"));
  const label = t("board.square", { square: squareName(view.variant, cell), content });
  const more = view.flags?.[cell]?.label ?? remark;
  return more ? t("board.square", { square: label, content: more }) : label;
}

/**
 * @param {BoardView} view
 * @param {number} cell
 * @param {{remark?: string, isTabStop?: boolean}} [options]
 */
export function squareTemplate(view, cell, { remark, isTabStop = true } = {}) {
  const { pick, legal = [], lastMove, isLive } = view;
  const { mark, condition } = contentOf(view, cell);
  const flag = view.flags?.[cell];
  const layers = html`<span>${mark ? keyed(mark, markIcon(mark)) : nothing}</span>
    <span class=${flag ? `flag ${flag.kind}` : nothing}></span>`;

  if (!pick) {
    return html`<div
      class="square"
      role="img"
      aria-label=${squareLabel(view, cell, remark)}
      data-mark=${mark ?? nothing}
      data-condition=${condition ?? nothing}
      data-last=${ifTrue(cell === lastMove)}
      data-flag=${flag?.kind ?? nothing}
    >
      ${layers}
    </div>`;
  }
  const consider = view.consider ? () => view.consider?.(cell) : nothing;
  // Between turns the whole board is disabled instead. A change in every square would make a screen reader drop the move.
  const isDisabled = legal.length > 0 ? ifTrue(!legal.includes(cell)) : noChange;
  return html`<button
    class="square"
    tabindex=${isTabStop ? nothing : -1}
    data-cell=${isLive ? cell : nothing}
    aria-label=${squareLabel(view, cell, remark)}
    aria-disabled=${isDisabled}
    data-mark=${mark ?? nothing}
    data-condition=${condition ?? nothing}
    data-last=${ifTrue(cell === lastMove)}
    data-flag=${flag?.kind ?? nothing}
    @click=${(/** @type {MouseEvent} */ event) => pick(cell, event)}
    @pointerenter=${consider}
    @focus=${consider}
  >
    ${layers}
  </button>`;
}
