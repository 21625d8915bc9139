/** @import { Moment } from "../../core/types.js" */
/** @import { Answer } from "../../model/room/moment-answer.js" */
/** @import { BoardTemplate, BoardView, Content, Flag } from "../../ui/types.js" */
import { errorText, t } from "../../core/i18n.js";
import { markOfMove } from "../../model/rounds.js";
import { squareName } from "../../model/words.js";
import { html } from "../../ui/html.js";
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
function playedMove(moment) {
  const index = moment.moves.length - 1;
  return { mark: markOfMove(moment, index), cell: moment.moves[index] };
}

/**
 * The played move is drawn faintly, so that the position stays the one that was asked about. In Ultimate it gets only
 * its badge, since a faint move there also lights the board that it leads to.
 * @param {Moment} moment
 * @param {Answer} answer
 * @returns {BoardView}
 */
function boardViewOf(moment, { position, better }) {
  const { variant, moves, revealed } = moment;
  const played = playedMove(moment);
  return {
    variant,
    position,
    mover: played.mark,
    lastMove: moves[moves.length - 2],
    aim: revealed && variant !== "ultimate" ? played : null,
    flags: revealed ? flagsOf(played.cell, better) : {},
  };
}

/**
 * @param {Moment} moment
 * @param {Answer} answer
 */
function wordsTemplate(moment, { remark }) {
  const { mark, cell } = playedMove(moment);
  if (!moment.revealed) return html`<h2>${t("moment.question", { mark })}</h2>`;
  return html`<h2>${t("moment.played", { mark, square: squareName(moment.variant, cell) })}</h2>
    <p>${remark()}</p>`;
}

/**
 * A position as a question, and once it is revealed with its answer.
 * @param {Moment} moment
 * @param {{answer?: Answer, failure?: string}} loaded has neither while the answer is being worked out
 * @param {{boardTemplate: BoardTemplate, controls: Content}} others
 */
export function momentTemplate(moment, { answer, failure }, { boardTemplate, controls }) {
  const { mark } = playedMove(moment);
  const waiting = html`<p>${failure ? errorText(failure) : t("app.loading")}</p>`;
  return html`<div class="moment">
    ${answer ? boardTemplate(boardViewOf(moment, answer)) : html`<div class="board"></div>`}
    <div class="moment-side">
      <div class="moment-words ${mark}" aria-live="polite" aria-atomic="true">
        ${markIcon(mark)} ${answer ? wordsTemplate(moment, answer) : waiting}
      </div>
      ${controls}
    </div>
  </div>`;
}
