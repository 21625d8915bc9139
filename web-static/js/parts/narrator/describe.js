/** @import { Game, Mark, State } from "../../core/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { markOfMove, roundId, wasTakenBack } from "../../model/rounds.js";
import { roundLabel, seatName, squareName, statusText } from "../../model/words.js";

/**
 * What a screen reader is told when the turn changes.
 * @param {Game} game
 * @param {State | null} previous
 * @param {Mark | null} me
 */
export function describeTurn(game, previous, me) {
  const { round } = game;
  const sameRoundBefore = previous?.round && roundId(previous.round) === roundId(round) ? previous.round : null;
  // Someone who has only just opened the page hears the last move, and not all of them.
  const firstNewMove = previous ? (sameRoundBefore?.moves.length ?? 0) : round.moves.length - 1;
  const newMoves = [...round.moves.keys()].filter((index) => index >= firstNewMove);
  return sentences(
    !sameRoundBefore && `${roundLabel(game)}.`,
    wasTakenBack(round, previous) && t("say.takenBack"),
    ...newMoves.map((index) => describeMove(game, index, me)),
    describeVanishing(game),
    statusText(game, me),
    round.result && describeScore(game),
  );
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {Mark | null} me
 */
function describeMove(game, index, me) {
  const mark = markOfMove(game.round, index);
  const values = { mark, name: seatName(game, mark), square: squareName(game.round.moves[index]) };
  return t(mark === me ? "say.move.you" : "say.move", values);
}

/** @param {Game} game */
function describeVanishing({ round: { toMove, nextToVanish } }) {
  if (!toMove || !nextToVanish) return null;
  const cell = nextToVanish[toMove];
  return cell === null ? null : t("say.vanishes", { mark: toMove, square: squareName(cell) });
}

/** @param {Game} game */
function describeScore(game) {
  const { X, O, draws } = game.match.score;
  return t("say.score", { name: seatName(game, "X"), other: seatName(game, "O"), x: X, o: O, draws });
}
