/** @import { Analysis, Game, Mark } from "../../core/types.js" */
/** @import { judge } from "../../model/mistakes.js" */
/** @import { Flag, Note } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { betterMove, hasVanishedSince } from "../../model/mistakes.js";
import { otherMark } from "../../model/rounds.js";
import { betterMoveText, seatName } from "../../model/words.js";

/**
 * Puts a verdict into words and badges.
 * @param {Game} game
 * @param {Mark | null} me
 * @param {Analysis} analysis
 * @param {ReturnType<typeof judge>} verdict
 * @returns {Note}
 */
export function verdictNote(game, me, analysis, { grade, mistake }) {
  const { round, seats } = game;
  if (grade === "doomed") return { text: t("coach.doomed") };
  if (mistake !== null) {
    const slip = describeMistake(game, me, analysis, mistake);
    const flags = mistakeFlags(analysis, mistake);
    if (grade === "perfect") return { text: sentences(t("coach.perfect.you"), slip), tone: "star", flags };
    return { text: sentences(slip, betterMoveText(analysis, mistake)), flags };
  }
  if (grade === "perfect") {
    const heldUnbeatable = me && seats[otherMark(me)].bot === "unbeatable" && !round.result?.winner;
    return { text: sentences(t("coach.perfect"), t(heldUnbeatable ? "coach.held" : "coach.flawless")), tone: "star" };
  }
  if (round.moves.length <= round.given) return { text: "" };
  if (round.given > 0) return { text: t("coach.retried") };
  return { text: t(grade === "aided" ? "coach.helped" : "coach.unfinished") };
}

/**
 * Such as "Your move 5 allowed a fork."
 * @param {Game} game
 * @param {Mark | null} me
 * @param {Analysis} analysis
 * @param {number} index
 */
function describeMistake(game, me, analysis, index) {
  const { mark, note } = analysis.moves[index];
  const move = t(mark === me ? "coach.move.you" : "coach.move", { n: index + 1, name: seatName(game, mark) });
  return t(`coach.${note}`, { move });
}

/**
 * @param {Analysis} analysis
 * @param {number} index
 * @returns {Record<number, Flag>}
 */
function mistakeFlags(analysis, index) {
  const n = index + 1;
  /** @type {[number, Flag][]} */
  const flags = [
    [analysis.moves[index].cell, { kind: "mistake", text: String(n), label: t("board.mistake", { n }) }],
    [betterMove(analysis, index).cell, { kind: "better", text: String(n), label: t("board.better") }],
  ];
  return Object.fromEntries(flags.filter(([cell]) => !hasVanishedSince(analysis, index, cell)));
}
