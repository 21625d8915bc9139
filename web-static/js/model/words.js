// The words for a lobby's state that more than one part shows.
/** @import { Game, Mark, State } from "../core/types.js" */
import { sentences, t } from "../core/i18n.js";
import { otherMark } from "./rounds.js";

/**
 * @param {State} state
 * @param {Mark} mark
 */
export function seatName({ seats }, mark) {
  const seat = seats[mark];
  return seat?.bot ? t("seat.computer") : (seat?.name ?? "");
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
 */
export function statusText(game, me) {
  const { round, match } = game;
  if (!round.result) return turnText(game, me);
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
 */
function turnText(game, me) {
  const mover = game.round.toMove ?? game.round.opener;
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
