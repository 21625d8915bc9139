/** @import { Analysis, Line, Mark, Prospects, Value } from "../../core/types.js" */
/** @import { Action, BoardTemplate, Flag } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { lineQuery } from "../../model/api.js";
import { isMistake, namedMistake } from "../../model/mistakes.js";
import { boardSize } from "../../model/rounds.js";
import { betterMoveText, squareName } from "../../model/words.js";
import { button, buttons } from "../../ui/buttons.js";
import { createView, html, keyed, nothing } from "../../ui/html.js";
import { createShareBox } from "../../ui/share.js";

/** @type {Value[]} */
const VALUES = ["win", "draw", "loss"];

/**
 * @param {Prospects | null} prospects
 * @returns {Record<number, Flag>}
 */
function valueFlags(prospects) {
  const values = Object.entries(prospects?.cells ?? {});
  return Object.fromEntries(values.map(([cell, value]) => [cell, { kind: value, label: t(`value.${value}`) }]));
}

/**
 * @param {Analysis} analysis
 * @param {number} step
 * @returns {Record<number, Flag>}
 */
function mistakeFlag({ moves }, step) {
  const move = moves[step - 1];
  if (!move || !isMistake(move)) return {};
  return { [move.cell]: { kind: "mistake", text: String(step), label: t("board.mistake", { n: step }) } };
}

/** @param {Prospects | null} prospects */
function legendTemplate(prospects) {
  if (!prospects) return nothing;
  const entries = VALUES.map((value) => html`<span><i class="flag ${value}"></i>${t(`value.${value}`)}</span>`);
  return html`<span>${t("review.values", { mark: prospects.mark })}</span>${entries}`;
}

/**
 * @param {Analysis} analysis
 * @param {number} step how many moves have been made
 */
function captionTemplate(analysis, step) {
  if (step === 0) return html`<b>${t("review.start")}</b>`;
  const move = analysis.moves[step - 1];
  const comment = sentences(
    t("review.played", { mark: move.mark, square: squareName(move.cell) }),
    move.note && t(`why.${move.note}`),
    isMistake(move) && betterMoveText(analysis, step - 1),
  );
  return html`<b>${t("review.step", { n: step, total: analysis.moves.length })}</b> ${comment}`;
}

/**
 * Where a retry begins: just before the move that is shown, if that was the viewer's mistake.
 * @param {Analysis} analysis
 * @param {number} step
 * @param {Mark | null} me
 * @returns {{moves: number, mark: Mark} | null}
 */
function retryFrom({ moves, positions }, step, me) {
  const shown = moves[step - 1];
  if (shown && isMistake(shown) && (!me || shown.mark === me)) return { moves: step - 1, mark: shown.mark };
  const { next } = positions[step];
  return next && { moves: step, mark: me ?? next.mark };
}

/**
 * Steps through a round, showing what each empty square is worth. It opens at the mistake that the coach names.
 * @param {object} options
 * @param {Line} options.line
 * @param {Analysis} options.analysis
 * @param {{me: Mark | null, given: number}} options.viewer
 * @param {BoardTemplate} options.boardTemplate
 * @param {(start: Line, mark: Mark) => void} options.playOn
 */
export function createStepper({ line, analysis, viewer, boardTemplate, playOn }) {
  const lastStep = line.moves.length;
  const shareBox = createShareBox(`review?${lineQuery(line)}`);
  let step = (namedMistake(analysis, viewer) ?? -1) + 1;
  const view = createView(template);

  function template() {
    const position = analysis.positions[step];
    const flags = { ...valueFlags(position.next), ...mistakeFlag(analysis, step) };
    const start = retryFrom(analysis, step, viewer.me);
    const steps = [
      stepAction("first", 0),
      stepAction("previous", step - 1),
      stepAction("next", step + 1),
      stepAction("last", lastStep),
    ];
    return html`<div class="stepper" @keydown=${stepByKey}>
      <div>
        ${boardTemplate({ size: boardSize(position), position, lastMove: line.moves[step - 1], flags })}
        <p class="legend">${legendTemplate(position.next)}</p>
      </div>
      <div class="stack">
        <p class="caption" aria-live="polite" aria-atomic="true">${keyed(step, captionTemplate(analysis, step))}</p>
        <div class="steps" dir="ltr">${buttons(steps)}</div>
        ${button({ label: t("review.retry"), icon: "bot", style: "primary", disabled: !start, run: retry })}
        <p class="aside retry">${start && t("review.retry.about", { mark: start.mark, n: start.moves + 1 })}</p>
        <details>
          <summary>${t("share.share")}</summary>
          ${shareBox}
        </details>
      </div>
    </div>`;
  }

  /**
   * @param {"first" | "previous" | "next" | "last"} id
   * @param {number} target
   * @returns {Action}
   */
  function stepAction(id, target) {
    const disabled = target === step || target < 0 || target > lastStep;
    return { id, label: t(`review.${id}`), icon: id, style: "round", disabled, run: () => goTo(target) };
  }

  /** @param {number} target */
  function goTo(target) {
    step = Math.max(0, Math.min(lastStep, target));
    view.draw();
  }

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastStep };
    if (!(event.key in targets) || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(targets[event.key]);
  }

  function retry() {
    const start = retryFrom(analysis, step, viewer.me);
    if (start) playOn({ ...line, moves: line.moves.slice(0, start.moves) }, start.mark);
  }

  return view.element;
}
