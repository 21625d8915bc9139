// The words for a lobby's state that more than one part shows.
/** @import { Analysis, Game, Mark, Rules, State } from "../core/types.js" */
import { duration, sentences, t } from "../core/i18n.js";
import { betterMove } from "./mistakes.js";
import { animalOf, shownName } from "./names.js";
import { otherMark } from "./rounds.js";

/**
 * @param {State} state
 * @param {Mark} mark
 */
export function seatName({ seats }, mark) {
  const seat = seats[mark];
  return seat?.bot ? t("seat.computer") : shownName(seat?.name ?? "");
}

/**
 * Whose face a seat has: an animal's, or a level's.
 * @param {State} state
 * @param {Mark} mark
 */
export function characterOf({ seats }, mark) {
  return seats[mark]?.bot ?? animalOf(seats[mark]?.name ?? "");
}

/**
 * @param {Analysis} analysis
 * @param {number} index of a mistake
 */
export function betterMoveText(analysis, index) {
  const { cell, gain } = betterMove(analysis, index);
  return t(`coach.better.${gain}`, { place: t(`place.${cell}`) });
}

/** @param {number} cell */
export function squareName(cell) {
  return t(`square.${cell}`);
}

/**
 * A code as people are shown it: K7QM-2XPA.
 * @param {string} code
 */
export function dashedCode(code) {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** @param {number} bestOf */
export function matchLength(bestOf) {
  if (bestOf === 0) return t("rules.open");
  if (bestOf === 1) return t("rules.single");
  return t("rules.bestOf", { n: bestOf });
}

/**
 * The length of the match, and each other rule that is not the usual one.
 * @param {Omit<Rules, "opponent">} rules
 */
export function ruleLabels(rules) {
  const labels = [matchLength(rules.bestOf)];
  if (rules.variant !== "classic") labels.push(t(`variant.${rules.variant}`));
  if (rules.turnSeconds > 0) labels.push(t("rules.clock", { time: duration(rules.turnSeconds) }));
  if (rules.tiebreak) labels.push(t("option.tiebreak"));
  if (rules.chat === "reactions") labels.push(t("option.reactions"));
  return labels;
}

/** @param {Game} game */
export function roundLabel({ match, rules: { bestOf } }) {
  if (bestOf === 0) return t("score.round", { n: match.round });
  if (match.round > bestOf) return t("score.tiebreak");
  if (bestOf === 1) return t("rules.single");
  return t("score.roundOf", { n: match.round, total: bestOf });
}

/**
 * Whose turn it is, or how it ended.
 * @param {Game} game
 * @param {Mark | null} me
 * @param {Mark | null} [toMove] if a move that isn't confirmed yet has changed it
 */
export function statusText(game, me, toMove = game.round.toMove) {
  const { round, match } = game;
  if (!round.result) return turnText(game, me, toMove ?? round.opener);
  const outcome = outcomeText(game, me);
  const { winner, reason } = match.result?.reason === "abandoned" ? match.result : round.result;
  if (reason === "agreed" || reason === "limit") return sentences(t(`reason.${reason}`), match.result && outcome);
  if (!winner || reason === "line") return outcome;
  const loser = otherMark(winner);
  const key = reason === "resign" && loser === me ? "reason.resign.you" : `reason.${reason}`;
  return sentences(t(key, { name: seatName(game, loser) }), outcome);
}

/**
 * @param {Game} game
 * @param {Mark | null} me
 * @param {Mark} mover
 */
function turnText(game, me, mover) {
  if (mover === me) return t("status.yourTurn");
  if (game.seats[mover].bot) return t("status.thinking");
  return t("status.turn", { name: seatName(game, mover) });
}

/**
 * Who won the match if that is over, and otherwise the round.
 * @param {Game} game
 * @param {Mark | null} me
 */
function outcomeText(game, me) {
  const scope = game.match.result ? "match" : "round";
  const winner = (game.match.result ?? game.round.result)?.winner;
  if (!winner) return t(`status.${scope}.drawn`);
  if (winner === me) return t(`status.${scope}.you`);
  return t(`status.${scope}.won`, { name: seatName(game, winner) });
}
