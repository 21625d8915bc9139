// What this tab may do in a game besides moving. The server checks again; these decide what the page offers.
/** @import { ClientMessage, Mark, OfferKind } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { nextToMove } from "./moves.js";
import { canWait, hasMoved, isArranged, isSlow, isSolo, otherMark, roundId } from "./rounds.js";

/**
 * Sends a message that is meant for this turn and no other.
 * @param {Session} session
 * @param {ClientMessage} message
 * @param {() => boolean} tookEffect
 * @param {string} [overtakenText]
 */
export function sendInTurn(session, message, tookEffect, overtakenText) {
  const { turn } = session;
  function progress() {
    if (tookEffect()) return "done";
    return session.turn === turn ? "open" : "overtaken";
  }
  session.send({ id: message.type, lane: "game", message: () => message, progress, overtakenText });
}

/** @param {Session} session */
export function hasAskedForNextRound({ game, marks }) {
  return marks.some((mark) => game.seats[mark].ready);
}

/**
 * Whether the other player has pressed Leave, or is a stranger who has gone between matches and so won't be back.
 * @param {Session} session
 */
export function hasOpponentGone(session) {
  const { game, me } = session;
  if (!me || game.phase === "waiting" || hasSomethingToLose(session)) return false;
  return Boolean(game.seats[otherMark(me)].left || (game.strangers && session.isOffline(otherMark(me))));
}

/** @param {Session} session */
export function canAskForNextRound(session) {
  const { game, isSeated, outbox } = session;
  const isLastMatch = (game.match.result !== null && Boolean(game.room)) || hasOpponentGone(session);
  const isBetweenRounds = game.round.result !== null && !game.proposal && !isLastMatch;
  return isSeated && isBetweenRounds && outbox.count("game") === 0 && !hasAskedForNextRound(session);
}

/** @param {Session} session */
export function askForNextRound(session) {
  if (!canAskForNextRound(session)) return;
  const { turn } = session;
  sendInTurn(session, { type: "ready", turn }, () => session.turn !== turn || hasAskedForNextRound(session));
}

/**
 * @param {Session} session
 * @param {OfferKind} what
 */
function wasDeclined({ game, me }, what) {
  return game.declined.some((declined) => declined.by === me && declined.what === what);
}

/**
 * @param {Session} session
 * @param {OfferKind} what
 */
export function canOffer(session, what) {
  return !session.game.offer && !wasDeclined(session, what) && session.outbox.count("game") === 0;
}

/** @param {Session} session */
export function canTakeBack(session) {
  const { game, marks } = session;
  return hasMoved(game.round, marks) && !isArranged(game) && canOffer(session, "undo");
}

/**
 * Gives a test of whether an offer has been granted since now.
 * @param {Session} session
 * @param {OfferKind} what
 */
function grantedSinceNow(session, what) {
  const before = session.game.round;
  return () => {
    const { result, takeBacks } = session.game.round;
    return what === "draw" ? result?.reason === "agreed" : takeBacks > before.takeBacks;
  };
}

/**
 * @param {Session} session
 * @param {OfferKind} what
 */
export function offer(session, what) {
  const isGranted = grantedSinceNow(session, what);
  const tookEffect = () => isGranted() || session.game.offer?.by === session.me || wasDeclined(session, what);
  sendInTurn(session, { type: "offer", turn: session.turn, what }, tookEffect);
}

/**
 * @param {Session} session
 * @param {OfferKind} what
 * @param {boolean} accept
 */
export function answerOffer(session, what, accept) {
  const { turn } = session;
  const isGranted = grantedSinceNow(session, what);
  const isClosed = () => session.game.offer?.what !== what;
  // An offer that lapses is as good as declined.
  const tookEffect = () => isGranted() || (isClosed() && (!accept || session.turn === turn));
  sendInTurn(session, { type: "answer", turn, what, accept }, tookEffect);
}

/**
 * Who would be resigning: on one device, the side to move.
 * @param {Session} session
 */
export function resigner(session) {
  return session.me ?? nextToMove(session) ?? "X";
}

/**
 * A resignation holds for the whole round, so it is sent again if the other player's move gets there first.
 * @param {Session} session
 * @param {{round: string, mark: Mark}} [meantFor]
 */
export function resign(session, meantFor = { round: roundId(session.game.round), mark: resigner(session) }) {
  function progress() {
    const { round } = session.game;
    if (round.result || roundId(round) !== meantFor.round) return "done";
    return session.me || round.toMove === meantFor.mark ? "open" : "overtaken";
  }
  session.send({
    id: "resign",
    lane: "game",
    message: () => ({ type: "resign", turn: session.turn }),
    meantFor,
    progress,
  });
}

/**
 * Whether the other player would then lead by more than the rounds that are left. A tiebreak goes by pairs.
 * @param {Session} session
 * @param {Mark} loser of the current round
 */
export function wouldLoseMatch({ game: { match, rules } }, loser) {
  if (rules.bestOf === 0) return false;
  const roundsLeft = match.round > rules.bestOf ? (match.round - rules.bestOf) % 2 : rules.bestOf - match.round;
  return match.score[otherMark(loser)] + 1 - match.score[loser] > roundsLeft;
}

/**
 * The time until the page offers a claim, or Infinity. The server is more lenient, but a game with no clock is one
 * that can wait, and nobody is kept waiting on their own turn. A slow game has no countdown.
 * @param {Session} session
 */
export function msUntilClaimIsOffered(session) {
  const { game, me } = session;
  if (isSlow(game)) return me && game.round?.toMove === otherMark(me) && session.msUntilClaim <= 0 ? 0 : Infinity;
  const isKeptWaiting =
    me && game.phase !== "waiting" && session.isOffline(otherMark(me)) && nextToMove(session) !== me;
  const hasCome = session.msUntilNoShow === Infinity;
  return isKeptWaiting && hasCome && !canWait(game) ? session.msUntilClaim : Infinity;
}

/** @param {Session} session */
export function claim(session) {
  const { turn } = session;
  sendInTurn(session, { type: "claim", turn }, () => session.turn !== turn);
}

/**
 * Whether leaving now would give anything up: the match, or in open-ended play the round.
 * @param {Session} session
 */
export function hasSomethingToLose({ game: { phase, rules }, me }) {
  return me !== null && (phase === "playing" || (phase === "roundOver" && rules.bestOf !== 0));
}

/**
 * Like a resignation, this is sent again if the game moves on first. A person is told even with nothing at stake.
 * @param {Session} session
 * @param {number} [meantFor] the number of the match
 */
export function leave(session, meantFor = session.game.round.match) {
  function progress() {
    const { game, me } = session;
    const isUntold = me && game.rules.opponent === "friend" && !game.seats[me].left;
    return (isUntold || hasSomethingToLose(session)) && game.round.match === meantFor ? "open" : "done";
  }
  session.send({
    id: "leave",
    lane: "game",
    message: () => ({ type: "leave", turn: session.turn }),
    meantFor,
    progress,
  });
}

/**
 * Whether something may happen on the screen at any moment without a touch.
 * @param {Session} session
 */
export function isWorthWatching(session) {
  const { state, me, connection } = session;
  if (!state || connection === "missing" || connection === "refused") return false;
  const { phase, rules, proposal } = state;
  if (isSolo(state)) return phase === "playing" && rules.turnSeconds > 0;
  if (isSlow(state)) return false;
  if (phase === "waiting") return session.isSeated;
  const isPostponed = me && canWait(state) && session.isOffline(otherMark(me));
  if (isPostponed || hasOpponentGone(session)) return false;
  return phase !== "matchOver" || proposal !== null || hasAskedForNextRound(session);
}
