// What this tab may do in a game. The server has the last word; these decide what the page offers.
/** @import { OfferKind } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { legalCells, markOfMove } from "./rounds.js";

/** @param {Session} session */
export function playableCells({ game, mover, pending }) {
  return mover && !pending ? legalCells(game.round) : [];
}

/**
 * @param {Session} session
 * @param {number} cell
 * @returns {boolean} whether the move was allowed
 */
export function playMove(session, cell) {
  if (!playableCells(session).includes(cell)) return false;
  session.sendUntilSettled({ type: "move", turn: session.turn, cell });
  return true;
}

/** @param {Session} session */
export function hasAskedForNextRound({ game, marks }) {
  return marks.some((mark) => game.seats[mark].ready);
}

/** @param {Session} session */
export function canAskForNextRound(session) {
  const { game, isSeated, pending } = session;
  return isSeated && game.round.result !== null && !pending && !hasAskedForNextRound(session);
}

/** @param {Session} session */
export function askForNextRound(session) {
  if (canAskForNextRound(session)) session.sendUntilSettled({ type: "ready", turn: session.turn });
}

/**
 * @param {Session} session
 * @param {OfferKind} what
 */
export function canOffer({ game, me }, what) {
  const wasDeclined = game.declined.some((offer) => offer.by === me && offer.what === what);
  return !game.offer && !wasDeclined;
}

/** @param {Session} session */
export function canTakeBack(session) {
  const { round } = session.game;
  const hasMoved = round.moves.some(
    (_, index) => index >= round.given && session.marks.includes(markOfMove(round, index)),
  );
  return hasMoved && canOffer(session, "undo");
}
