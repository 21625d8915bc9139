/** @import { Mark, Position, Round, State } from "../core/types.js" */

/** @type {Mark[]} */
export const MARKS = ["X", "O"];

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export function otherMark(mark) {
  return mark === "X" ? "O" : "X";
}

/**
 * @param {Pick<Round, "opener">} round
 * @param {number} index of one of its moves
 */
export function markOfMove(round, index) {
  return index % 2 === 0 ? round.opener : otherMark(round.opener);
}

/**
 * Whether the server seated the players. Then the seats and names are fixed, and each round starts by itself.
 * @param {State} state
 */
export function isArranged({ room, strangers }) {
  return Boolean(room || strangers);
}

/**
 * Whether the two take turns over days.
 * @param {Pick<State, "rules">} state
 */
export function isSlow({ rules }) {
  return rules.pace === "slow";
}

/**
 * Whether a game waits for a player for as long as it takes. A room's table never does.
 * @param {State} state
 */
export function canWait({ rules, room }) {
  return rules.turnSeconds === 0 && !room;
}

/**
 * Whether the next round is about to start without anybody asking. Open-ended play waits for both, unless it is slow.
 * @param {State} state
 */
export function startsByItself(state) {
  if (state.phase !== "roundOver") return false;
  if (isSlow(state)) return !state.proposal && MARKS.every((mark) => !state.seats[mark]?.left);
  return isArranged(state) && state.rules.bestOf !== 0;
}

/**
 * Whether a player is to move, or opens a round that is about to start by itself.
 * @param {State} state
 * @param {Mark} mark
 */
export function owesMove(state, mark) {
  return startsByItself(state) ? state.round?.opener !== mark : state.round?.toMove === mark;
}

/**
 * Whether a room's organiser has removed the player in a seat. The room gives this name to nobody else.
 * @param {State | null} state
 * @param {Mark} mark
 */
export function isRemovedSeat(state, mark) {
  return Boolean(state?.room) && state?.seats[mark]?.name === "Removed";
}

/**
 * Whether one device holds every person's seat, so that the game needs no server.
 * @param {State} state
 */
export function isSolo(state) {
  return state.rules.opponent !== "friend" && !isArranged(state);
}

/**
 * The seats that a solo or one-device game's device holds.
 * @param {State} state
 */
export function peoplesMarks({ seats }) {
  return MARKS.filter((mark) => !seats[mark]?.bot);
}

/** @param {State | null} state */
export function isBotToMove(state) {
  const toMove = state?.round?.toMove;
  return Boolean(toMove && state.seats[toMove]?.bot);
}

/**
 * Whether one of these seats has made a move in a round, not counting those that it was set up with.
 * @param {Round} round
 * @param {Mark[]} marks
 */
export function hasMoved(round, marks) {
  return round.moves.some((_, index) => index >= round.given && marks.includes(markOfMove(round, index)));
}

/**
 * Names a round within its lobby.
 * @param {Pick<Round, "match" | "number">} round
 */
export function roundId(round) {
  return `${round.match}.${round.number}`;
}

/**
 * @param {Round} round
 * @param {State | null} earlier
 */
export function wasTakenBack(round, earlier) {
  const before = earlier?.round;
  return Boolean(before && roundId(before) === roundId(round) && round.takeBacks > before.takeBacks);
}

/**
 * Changes with every move, take-back and result. The turn does too, but also with a proposal.
 * @param {State | null} state
 */
export function positionKey(state) {
  if (!state?.round) return "";
  const { round, match } = state;
  return [roundId(round), round.moves.length, round.takeBacks, round.result?.reason, match.result?.reason].join();
}

/**
 * Whose mark on this cell is the next to vanish, if it holds such a mark.
 * @param {Position} position
 * @param {number} cell
 */
export function fadingMarkAt({ nextToVanish, result }, cell) {
  return result ? undefined : MARKS.find((mark) => nextToVanish?.[mark] === cell);
}
