/** @import { Variant } from "../../core/types.js" */
/** @import { BoardKind, BoardView } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { gridOf } from "../../games/grid.js";
import { NINE } from "../../games/three-by-three.js";
import { gameFiles } from "../../model/game-files.js";
import { cssVariable, html, ifTrue, keyed, nothing } from "../../ui/html.js";
import { drawing } from "../../ui/icons.js";
import { moveFocusByArrow } from "./focus.js";
import { squareTemplate } from "./square.js";
import { strikePath } from "./strike.js";

/** @type {BoardKind} */
export const NINE_SQUARES = {
  className: "",
  gap: 0.03,
  squares: (view) => NINE.map((cell) => squareTemplate(view, cell)),
  createInput: ({ tap, play }) => ({ view: () => ({ pick: tap }), pressDigit: play }),
};

/** @param {Variant} variant whose files have been loaded */
export function boardKindOf(variant) {
  return gameFiles.script?.BOARD_KINDS[variant] ?? NINE_SQUARES;
}

/**
 * Draws a position of any game.
 * @param {BoardView} view
 */
export function boardTemplate(view) {
  const { position, legal = [], mover, pick, consider } = view;
  const { result } = position;
  const kind = boardKindOf(view.variant);
  const lines = result?.lines ?? [];
  const winner = lines.length > 0 ? result?.winner : null;
  const grid = gridOf(position);
  const strikes = lines.map((line) => strikePath(grid, kind.gap, line));

  /** @param {KeyboardEvent} event */
  function steer(event) {
    moveFocusByArrow(/** @type {Element} */ (event.currentTarget), position, event);
  }

  // In a toolbar a screen reader passes the arrows and digits on, which Orca doesn't do in an application.
  // A new key makes a new element, here and in a square, which starts its animation.
  return html`<div
    class="board ${kind.className}"
    role=${pick ? "toolbar" : "group"}
    aria-roledescription=${pick ? t("option.variant") : nothing}
    aria-disabled=${ifTrue(pick && legal.length === 0)}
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
    ${kind.squares(view)}
    <div class="strike ${winner}">${keyed(strikes.join(), drawing("", strikes))}</div>
  </div>`;
}
