import { sentences, t } from "../core/i18n.js";

/** @param {Mark} mark @returns {Mark} */
export const other = (mark) => (mark === "X" ? "O" : "X");

/** @param {Round} round @param {number} index */
export const markOfMove = (round, index) => (index % 2 ? other(round.opener) : round.opener);

/** @param {Round} round */
export const roundId = (round) => `${round.match}.${round.number}`;

/** @param {State} state @param {Mark} mark */
export const seatName = ({ seats }, mark) => (seats[mark]?.bot ? t("seat.computer") : (seats[mark]?.name ?? ""));

/** @param {Game} game */
export function roundLabel({ match: { round: n }, rules: { bestOf } }) {
  if (bestOf && n > bestOf) return t("score.tiebreak");
  return bestOf === 1 ? t("rules.single") : t(bestOf ? "score.roundOf" : "score.round", { n, total: bestOf });
}

/** Whose turn it is, or how it ended. @param {Game} game @param {Mark | null} me */
export function statusText(game, me) {
  const { round, match, seats } = game;
  if (!round.result) {
    const mover = round.toMove ?? round.opener;
    if (mover === me) return t("status.yourTurn");
    return t(seats[mover].bot ? "status.thinking" : "status.turn", { name: seatName(game, mover) });
  }
  const { winner } = match.result ?? round.result;
  const scope = match.result ? "match" : "round";
  const outcome = winner
    ? t(`status.${scope}.${winner === me ? "you" : "won"}`, { name: seatName(game, winner) })
    : t(`status.${scope}.drawn`);
  const ending = match.result?.reason === "abandoned" ? match.result : round.result;
  if (["agreed", "limit"].includes(ending.reason))
    return sentences(t(`reason.${ending.reason}`), match.result && outcome);
  if (!ending.winner || ending.reason === "line") return outcome;
  const loser = other(ending.winner);
  const key = ending.reason === "resign" && loser === me ? "resign.you" : ending.reason;
  return sentences(t(`reason.${key}`, { name: seatName(game, loser) }), outcome);
}
