/** @import { Level, MoveSequence, Mark, Position } from "../../core/types.js" */
/** @import { Action, BoardTemplate } from "../../ui/types.js" */
/** @import { Commentary } from "./commentary.js" */
import { sentences, t } from "../../core/i18n.js";
import { movesQuery } from "../../model/api.js";
import { markOfMove } from "../../model/rounds.js";
import { levelName, squareName } from "../../model/words.js";
import { button, buttons } from "../../ui/buttons.js";
import { createView, html, keyed } from "../../ui/html.js";
import { createShareBox } from "../../ui/share.js";

/** @param {Event} event */
function bringIntoView({ currentTarget }) {
  /** @type {Element} */ (currentTarget).scrollIntoView({ block: "nearest" });
}

/**
 * Steps through a round.
 * @param {object} options
 * @param {MoveSequence} options.sequence
 * @param {Position[]} options.positions before each move, and after the last
 * @param {Commentary} options.commentary
 * @param {Mark | null} options.me
 * @param {Level} options.level that a retry is played against
 * @param {BoardTemplate} options.boardTemplate
 * @param {(start: MoveSequence, mark: Mark) => void} options.playOn
 */
export function createStepper({ sequence, positions, commentary, me, level, boardTemplate, playOn }) {
  const lastStep = sequence.moves.length;
  const shareBox = createShareBox(`review?${movesQuery(sequence)}`);
  let step = commentary.firstStep ?? lastStep;
  const view = createView(template);

  function captionTemplate() {
    if (step === 0) return html`<b>${t("review.start")}</b>`;
    const played = {
      mark: markOfMove(sequence, step - 1),
      square: squareName(sequence.variant, sequence.moves[step - 1]),
    };
    const comment = sentences(t("review.played", played), commentary.remark(step));
    return html`<b>${t("review.step", { n: step, total: lastStep })}</b> ${comment}`;
  }

  /** Where a retry begins: just before the move that is shown, if that was the viewer's mistake. */
  function retryStart() {
    const isOwnMistake = commentary.isMistake(step) && (!me || markOfMove(sequence, step - 1) === me);
    const moves = isOwnMistake ? step - 1 : step;
    return positions[moves].result ? null : { moves, mark: me ?? markOfMove(sequence, moves) };
  }

  function template() {
    const board = boardTemplate({
      variant: sequence.variant,
      position: positions[step],
      mover: markOfMove(sequence, step),
      lastMove: sequence.moves[step - 1],
      flags: commentary.flags(step),
    });
    const start = retryStart();
    const against = levelName(level, sequence.variant);
    const steps = [
      stepAction("first", 0),
      stepAction("previous", step - 1),
      stepAction("next", step + 1),
      stepAction("last", lastStep),
    ];
    return html`<div class="stepper">
      <div>${board} ${commentary.legend(step)}</div>
      <div class="stack">
        <div class="steps" dir="ltr">${buttons(steps)}</div>
        <p class="caption" aria-live="polite" aria-atomic="true">${keyed(step, captionTemplate())}</p>

        ${button({ label: t("review.retry"), icon: "bot", style: "primary", disabled: !start, run: retry })}
        <p class="aside retry">
          ${start && t("review.retry.about", { mark: start.mark, level: against, n: start.moves + 1 })}
        </p>
        <details @toggle=${bringIntoView}>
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
    if (!view.element.isConnected) return removeEventListener("keydown", stepByKey);
    const isForList = event.target instanceof HTMLSelectElement;
    if (!(event.key in targets) || event.altKey || event.metaKey || isForList) return;
    event.preventDefault();
    goTo(targets[event.key]);
  }

  function retry() {
    const start = retryStart();
    if (start) playOn({ ...sequence, moves: sequence.moves.slice(0, start.moves) }, start.mark);
  }

  // On the window, since the focus starts on the heading.
  addEventListener("keydown", stepByKey);
  return view.element;
}
