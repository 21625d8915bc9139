/** @import { StartedLobby, Mark, Round, State } from "../../core/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { FIVE } from "../../games/in-a-row.js";
import { boardsOf } from "../../games/ultimate.js";
import { markOfMove, MARKS, roundId, wasTakenBack } from "../../model/rounds.js";
import { nextBoardText, roundLabel, ruleChanges, seatName, squareName, statusText } from "../../model/words.js";

/**
 * What a screen reader is told when the turn changes.
 * @param {StartedLobby} game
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
    previous?.round && describeNewRules(game, previous),
    !sameRoundBefore && `${roundLabel(game)}.`,
    wasTakenBack(round, previous) && t("say.takenBack"),
    ...newMoves.map((index) => describeMove(game, index, me)),
    ...describeClosedBoards(round, sameRoundBefore),
    describeVanishing(game),
    ...describeFours(round),
    round.boards && nextBoardText(boardsOf(round.legal)),
    statusText(game, me),
    round.result && describeScore(game),
  );
}

/**
 * @param {StartedLobby} game
 * @param {number} index
 * @param {Mark | null} me
 */
function describeMove(game, index, me) {
  const mark = markOfMove(game.round, index);
  const values = { mark, name: seatName(game, mark), square: squareName(game.round.variant, game.round.moves[index]) };
  return t(mark === me ? "say.move.you" : "say.move", values);
}

/** @param {StartedLobby} game */
function describeVanishing({ round }) {
  const { toMove, nextToVanish } = round;
  if (!toMove || !nextToVanish) return null;
  const cell = nextToVanish[toMove];
  return cell === null ? null : t("say.vanishes", { mark: toMove, square: squareName(round.variant, cell) });
}

/**
 * In five in a row a four is plain to see, but takes long to find by ear.
 * @param {Round} round
 */
function describeFours(round) {
  if (round.variant !== "fiveInARow" || round.result) return [];
  return MARKS.map((mark) => {
    const squares = FIVE.threatsOf(round, mark).map((cell) => squareName(round.variant, cell));
    return squares.length > 0 && t("fiveInARow.four", { mark, squares: squares.join(", ") });
  });
}

/**
 * @param {Round} round
 * @param {Round | null} before
 */
function describeClosedBoards({ boards }, before) {
  if (!boards || !before?.boards) return [];
  const closed = [...Array(boards.length).keys()].filter(
    (index) => boards[index] !== "." && before.boards?.[index] === ".",
  );
  return closed.map((index) => {
    const values = { mark: boards[index], where: t(`where.${index}`) };
    return t(boards[index] === "-" ? "say.boardDrawn" : "say.boardWon", values);
  });
}

/**
 * @param {StartedLobby} game
 * @param {State} previous
 */
function describeNewRules(game, previous) {
  const changes = ruleChanges(previous.rules, game.rules);
  return changes && `${changes}.`;
}

/** @param {StartedLobby} game */
function describeScore(game) {
  const { X, O, draws } = game.match.score;
  return t("say.score", { name: seatName(game, "X"), other: seatName(game, "O"), x: X, o: O, draws });
}
