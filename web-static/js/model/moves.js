// Making moves. On one device a player may move before the server has confirmed the move before.
/** @import { Mark } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { t } from "../core/i18n.js";
import { VARIANTS } from "../games/variants.js";
import { markOfMove, roundId } from "./rounds.js";

/**
 * The moves that the server hasn't confirmed, in order.
 * @param {Session} session
 * @returns {{cell: number, mark: Mark}[]}
 */
export function pendingMoves({ game: { round }, outbox }) {
  const cells = outbox.messages().flatMap((message) => (message.type === "move" ? [message.cell] : []));
  return cells.map((cell, index) => ({ cell, mark: markOfMove(round, round.moves.length + index) }));
}

/**
 * Whose turn it is once the pending moves are made.
 * @param {Session} session
 */
export function nextToMove(session) {
  const { round } = session.game;
  return round.result ? null : markOfMove(round, round.moves.length + pendingMoves(session).length);
}

/**
 * Changes whenever the board that the player sees does. The server's confirming a move doesn't change it.
 * @param {Session} session
 */
export function shownPositionKey(session) {
  const { round } = session.game;
  const moves = round.moves.length + pendingMoves(session).length;
  return [roundId(round), moves, round.takeBacks, round.result?.reason].join();
}

/** @param {Session} session */
export function playableCells(session) {
  const { game, marks, outbox } = session;
  const pending = pendingMoves(session);
  const isOnlyMoving = outbox.count("game") === pending.length;
  if (session.isPaused || !isOnlyMoving || !marks.some((mark) => mark === nextToMove(session))) return [];
  return pending.length > 0 ? VARIANTS[game.round.variant].rules.cellsAfter(game.round, pending) : game.round.legal;
}

/**
 * @param {Session} session
 * @param {number} cell
 * @returns {boolean} whether the move was allowed
 */
export function playMove(session, cell) {
  if (!playableCells(session).includes(cell)) return false;
  const { round } = session.game;
  const index = round.moves.length + pendingMoves(session).length;
  return sendMove(session, cell, { round: roundId(round), takeBacks: round.takeBacks, index });
}

/**
 * @param {Session} session
 * @param {number} cell
 * @param {{round: string, takeBacks: number, index: number}} meantFor which move of which round it is
 */
export function sendMove(session, cell, meantFor) {
  const { index } = meantFor;

  function progress() {
    const { round } = session.game;
    if (roundId(round) !== meantFor.round || round.takeBacks !== meantFor.takeBacks) return "overtaken";
    if (round.moves[index] === cell) return "done";
    return round.moves.length === index && round.legal.includes(cell) ? "open" : "overtaken";
  }

  return session.send({
    id: `move-${index}`,
    lane: "game",
    message: () => ({ type: "move", turn: session.turn, cell }),
    meantFor,
    progress,
    overtakenText: t("say.withdrawn"),
  });
}
