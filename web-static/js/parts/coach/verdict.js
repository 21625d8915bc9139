/** @import { Analysis, Level, Mark, Round } from "../../core/types.js" */
/** @import { Flag } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { betterMove, isMistake } from "../../model/mistakes.js";

const ENDINGS_ON_THE_BOARD = ["line", "full", "limit"];

/**
 * Judges a finished round for one viewer.
 * @param {Round} round
 * @param {Analysis} analysis
 * @param {{me: Mark | null, level: Level | null, hinted: boolean}} viewer
 * @returns {{perfect: boolean, text: string, flags?: Record<number, Flag>}}
 */
export function judge(round, analysis, { me, level, hinted }) {
  const { moves } = analysis;
  const mistakes = [...moves.keys()].filter((index) => index >= round.given && isMistake(moves[index]));
  const ownMistakes = mistakes.filter((index) => !me || moves[index].mark === me);
  const wasPlayedOut = ENDINGS_ON_THE_BOARD.includes(round.result?.reason ?? "");
  const wasUnaided = !hinted && round.takeBacks === 0 && round.given === 0;
  const heldUnbeatable = me !== null && level === "unbeatable" && !round.result?.winner;
  const perfect = wasPlayedOut && wasUnaided && (ownMistakes.length === 0 || heldUnbeatable);

  if (perfect && heldUnbeatable) return { perfect, text: sentences(t("coach.perfect"), t("coach.held")) };
  const namedMistake = ownMistakes.at(-1) ?? mistakes.at(-1);
  if (namedMistake !== undefined) {
    const { text, flags } = explainMistake(analysis, namedMistake);
    return { perfect, text: sentences(perfect && t("coach.perfect.you"), text), flags };
  }
  if (perfect) return { perfect, text: sentences(t("coach.perfect"), t("coach.flawless")) };
  if (round.moves.length <= round.given) return { perfect, text: "" };
  return { perfect, text: t(wasPlayedOut ? "coach.helped" : "coach.flawless") };
}

/**
 * @param {Analysis} analysis
 * @param {number} index
 * @returns {{text: string, flags: Record<number, Flag>}}
 */
function explainMistake(analysis, index) {
  const { cell, note } = analysis.moves[index];
  const better = betterMove(analysis, index);
  const moveNumber = index + 1;
  return {
    text: sentences(t(`coach.${note}`, { n: moveNumber }), better.text),
    flags: {
      [cell]: { kind: "mistake", text: String(moveNumber), label: t("board.mistake", { n: moveNumber }) },
      [better.cell]: { kind: "better", label: t("board.better") },
    },
  };
}
