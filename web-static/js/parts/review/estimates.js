/** @import { Estimate, MoveSequence, Position } from "../../core/types.js" */
/** @import { Flag } from "../../ui/types.js" */
/** @import { Commentary } from "./commentary.js" */
import { percent, sentences, t } from "../../core/i18n.js";
import { markOfMove } from "../../model/rounds.js";
import { biggestSwing, chancesOfX } from "../../model/swings.js";
import { squareName } from "../../model/words.js";
import { html } from "../../ui/html.js";

/**
 * X's chances rise from the bottom. The caption says the same in words.
 * @param {number[]} chances
 * @param {{step: number, swing: number}} marked
 */
function graphTemplate(chances, { step, swing }) {
  const moves = Math.max(1, chances.length - 1);
  const outline = chances.map((chance, index) => `L${index} ${100 - chance}`).join("");
  return html`<div class="legend">
    <svg class="chances" viewBox="0 0 ${moves} 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="of-x" d="M0 100${outline}H${moves}V100z" />
      <path class="swing" d=${swing > 0 ? `M${swing - 1} 0h1v100h-1z` : ""} />
      <path class="now" d="M${step} 0v100" />
    </svg>
    ${t("review.estimated")}
  </div>`;
}

/**
 * Gives the engine's estimate at each step, and opens at the move where it swung most.
 * @param {MoveSequence} sequence
 * @param {Position[]} positions
 * @param {Estimate[]} estimates
 * @param {number} given how many moves the round was set up with
 * @returns {Commentary}
 */
export function estimateCommentary(sequence, positions, estimates, given) {
  const chances = chancesOfX(sequence, positions, estimates);
  const swing = biggestSwing(chances, given);
  const mark = markOfMove(sequence, swing - 1);
  const [from, to] = [swing - 1, swing].map((step) => (mark === "X" ? chances[step] : 100 - chances[step]));
  // A swing can also show that the engine had misjudged its own choice.
  const isSlip = to < from && estimates[swing - 1].cell !== sequence.moves[swing - 1];

  /** @param {number} step */
  function remark(step) {
    if (step === swing) {
      return sentences(
        t("review.swing", { mark, from: percent(from), to: percent(to) }),
        isSlip && t("review.preferred", { square: squareName(sequence.variant, estimates[step - 1].cell) }),
      );
    }
    if (positions[step].result) return "";
    return t("review.chances", { x: percent(chances[step]), o: percent(100 - chances[step]) });
  }

  /** @param {number} step */
  function flags(step) {
    /** @type {Record<number, Flag>} */
    const shown = {};
    if (step !== swing || step === 0) return shown;
    shown[sequence.moves[step - 1]] = { kind: "swing", label: t("board.swing") };
    if (isSlip) shown[estimates[step - 1].cell] = { kind: "hint", label: t("board.preferred") };
    return shown;
  }

  return {
    firstStep: swing || undefined,
    isMistake: (step) => step === swing && isSlip,
    remark,
    flags,
    legend: (step) => graphTemplate(chances, { step, swing }),
  };
}
