/** @import { JudgedRound, StartedLobby, Mark } from "../../core/types.js" */
/** @import { judge } from "../../model/mistakes.js" */
/** @import { Flag, Note } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { verdictKeys } from "../../model/coaching.js";
import { betterMove, hasVanishedSince, provenFrom } from "../../model/mistakes.js";
import { gameText, placeName, seatName, squareName } from "../../model/words.js";

/**
 * Puts a verdict into words and badges.
 * @param {StartedLobby} game
 * @param {Mark | null} me
 * @param {JudgedRound} analysis
 * @param {ReturnType<typeof judge>} verdict
 * @returns {Note}
 */
export function verdictNote(game, me, analysis, verdict) {
  const { grade, mistake } = verdict;
  const keys = verdictKeys(game, me, analysis, verdict);
  const tone = grade === "perfect" ? "star" : undefined;
  if (mistake === null || grade === "doomed") {
    return { text: sentences(...keys.map((key) => t(key, { n: provenFrom(analysis) + 1 }))), tone };
  }

  const { mark, cell } = analysis.moves[mistake];
  const better = betterMove(analysis, mistake).cell;
  const whose = { square: squareName(analysis.variant, cell), name: seatName(game, mark) };
  const values = {
    move: t(mark === me ? "coach.move.you" : "coach.move", whose),
    place: placeName(analysis.variant, better),
  };
  /** @type {[number, Flag][]} */
  const flags = [[cell, { kind: "mistake", label: t("board.mistake") }]];
  // A perfect game's words don't say what the other player should have done.
  if (grade !== "perfect") flags.push([better, { kind: "better", label: t("board.better") }]);
  return {
    text: sentences(...keys.map((key) => gameText(analysis.variant, key, values))),
    tone,
    flags: Object.fromEntries(flags.filter(([flagged]) => !hasVanishedSince(analysis, mistake, flagged))),
  };
}
