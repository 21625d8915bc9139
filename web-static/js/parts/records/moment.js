/** @import { Moment } from "../../core/types.js" */
/** @import { Answer } from "../../model/room/moment-answer.js" */
/** @import { BoardTemplate, Content, Flag } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { markOfMove } from "../../model/rounds.js";
import { squareName } from "../../model/words.js";
import { html, nothing } from "../../ui/html.js";
import { markIcon } from "../../ui/icons.js";

/**
 * @param {number} played
 * @param {number[]} better
 * @returns {Record<number, Flag>}
 */
function flagsOf(played, better) {
  if (better.length === 0) return {};
  const ticks = better.map((cell) => [cell, { kind: "better", label: t("board.better") }]);
  return { ...Object.fromEntries(ticks), [played]: { kind: "mistake", label: t("board.mistake") } };
}

/** @param {Moment} moment */
export function questionText(moment) {
  return t("moment.question", { mark: markOfMove(moment, moment.moves.length - 1) });
}

/**
 * A position as a question, and once it is revealed with its answer. The played move is drawn faintly, so that the
 * position stays the one that was asked about.
 * @param {Moment} moment
 * @param {Answer} answer
 * @param {{boardTemplate: BoardTemplate, controls: Content}} others
 */
export function momentTemplate(moment, { position, better, remark }, { boardTemplate, controls }) {
  const { variant, moves, revealed } = moment;
  const [mark, cell] = [markOfMove(moment, moves.length - 1), moves[moves.length - 1]];
  const board = boardTemplate({
    variant,
    position,
    mover: mark,
    lastMove: moves[moves.length - 2],
    aim: revealed && variant !== "ultimate" ? { cell, mark } : null,
    flags: revealed ? flagsOf(cell, better) : {},
  });
  const played = t("moment.played", { mark, square: squareName(variant, cell) });
  return html`${board}
    <div class="moment-side">
      <div class="moment-words ${mark}" aria-live="polite" aria-atomic="true">
        ${markIcon(mark)}
        <h2>${revealed ? played : questionText(moment)}</h2>
        ${revealed ? html`<p>${remark()}</p>` : nothing}
      </div>
      ${controls}
    </div>`;
}
