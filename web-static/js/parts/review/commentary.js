/** @import { JudgedRound, Mark, Prospects, Value } from "../../core/types.js" */
/** @import { Content, Flag } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { VARIANTS } from "../../games/variants.js";
import { remarkKeys } from "../../model/coaching.js";
import { betterMove, isMistake, namedMistake, provenFrom } from "../../model/mistakes.js";
import { gameText, placeName } from "../../model/words.js";
import { html, nothing } from "../../ui/html.js";

/**
 * What a review adds to the bare moves. A step is the number of moves made.
 * @typedef {object} Commentary
 * @property {number} [firstStep] without it, the review opens at the end
 * @property {(step: number) => boolean} isMistake of the move that led to this step
 * @property {(step: number) => string} remark
 * @property {(step: number) => Record<number, Flag>} flags
 * @property {(step: number) => Content} legend
 */

/** @type {(Value | null)[]} */
const VALUES = ["win", "draw", "loss"];

/**
 * For a game that has no coach, when the engine that would estimate it can't be had.
 * @type {Commentary}
 */
export const NO_COMMENTARY = {
  isMistake: () => false,
  remark: () => "",
  flags: () => ({}),
  legend: () => nothing,
};

/**
 * @param {Value | null} value
 * @returns {Flag}
 */
function flagOf(value) {
  return value ? { kind: value, label: t(`value.${value}`) } : { kind: "unknown", label: t("fourInARow.unproven") };
}

/**
 * @param {Prospects | null} prospects
 * @returns {Record<number, Flag>}
 */
function valueFlags(prospects) {
  const values = Object.entries(prospects?.cells ?? {});
  return Object.fromEntries(values.map(([cell, value]) => [cell, flagOf(value)]));
}

/**
 * @param {Prospects | null} prospects
 * @param {string} key of the words that lead in
 */
function legendTemplate(prospects, key) {
  const hasUnproven = Object.values(prospects?.cells ?? {}).includes(null);
  const flags = (hasUnproven ? [...VALUES, null] : VALUES).map(flagOf);
  const entries = flags.map(({ kind, label }) => html`<span><i class="flag ${kind}"></i>${label}</span>`);
  const words = prospects && html`<span>${t(key, { mark: prospects.mark })}</span>${entries}`;
  return html`<p class="legend">${words}</p>`;
}

/**
 * Just after the named mistake. With none, a solved game opens at its start, four in a row at its last unproven move,
 * and five in a row at its end.
 * @param {JudgedRound} analysis
 * @param {{me: Mark | null, given: number}} viewer
 */
function firstStepOf(analysis, viewer) {
  const mistake = namedMistake(analysis, viewer);
  if (mistake !== null) return mistake + 1;
  return provenFrom(analysis);
}

/**
 * Says what each other square was worth to the player whose move is shown, and opens at the mistake that the coach
 * names.
 * @param {JudgedRound} analysis
 * @param {{me: Mark | null, given: number}} viewer
 * @returns {Commentary}
 */
export function coachCommentary(analysis, viewer) {
  const { variant, moves, positions } = analysis;
  const hasValues = VARIANTS[variant].judgedBy === "values";
  const followsMistake = (/** @type {number} */ step) => step > 0 && isMistake(moves[step - 1]);
  /** No values are drawn over a winning line. */
  const choiceAt = (/** @type {number} */ step) =>
    positions[step].result?.winner ? null : positions[Math.max(0, step - 1)].next;

  return {
    firstStep: firstStepOf(analysis, viewer),
    isMistake: followsMistake,
    remark(step) {
      const place = followsMistake(step) ? placeName(variant, betterMove(analysis, step - 1).cell) : "";
      return sentences(...remarkKeys(analysis, step - 1).map((key) => gameText(variant, key, { place })));
    },
    flags(step) {
      const flags = valueFlags(choiceAt(step));
      if (step === 0) return flags;
      const { cell } = moves[step - 1];
      if (followsMistake(step)) flags[cell] = { kind: "mistake", label: t("board.mistake") };
      else delete flags[cell];
      if (followsMistake(step) && !hasValues) {
        flags[betterMove(analysis, step - 1).cell] = { kind: "better", label: t("board.better") };
      }
      return flags;
    },
    legend: (step) =>
      hasValues ? legendTemplate(choiceAt(step), step === 0 ? "review.values" : "review.instead") : nothing,
  };
}
