/** @import { Mark, Position, Round, State } from "../core/types.js" */
import { LINES, NINE, positionAfter } from "./small-boards.js";

/** With vanishing marks: how many stand on the board, and after how many moves the round is drawn. */
const VANISHING_MARKS = 6;
const VANISHING_MOVES = 40;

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
 * Whether the next round is about to start without anybody asking. Open-ended play waits for both.
 * @param {State} state
 */
export function startsByItself(state) {
  return isArranged(state) && state.phase === "roundOver" && state.rules.bestOf !== 0;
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
export function stageOfPlay(state) {
  if (!state?.round) return "";
  const { round, match } = state;
  return [roundId(round), round.moves.length, round.takeBacks, round.result?.reason, match.result?.reason].join();
}

/**
 * The cells that the side to move may play.
 * @param {Position} position
 */
export function legalCells({ board, legal, result }) {
  if (result) return [];
  return legal ?? [...board].flatMap((content, cell) => (content === "." ? [cell] : []));
}

/**
 * The cells that are playable after some moves which the server hasn't confirmed, and none if those end the round.
 * @param {Round} round
 * @param {{cell: number, mark: Mark}[]} pending
 */
export function cellsAfter(round, pending) {
  if (round.result) return [];
  if (round.boards) return nestedCellsAfter(round, pending);
  const moves = [...round.moves, ...pending.map(({ cell }) => cell)];
  const standing = round.nextToVanish ? moves.slice(-VANISHING_MARKS) : moves;
  const lastMovers = standing.filter((_, index) => (standing.length - index) % 2 === 1);
  const hasLine = LINES.some((line) => line.every((cell) => lastMovers.includes(cell)));
  return hasLine || (round.nextToVanish && moves.length >= VANISHING_MOVES)
    ? []
    : NINE.filter((cell) => !standing.includes(cell));
}

/**
 * The same among small boards, where the position alone tells.
 * @param {Position} position
 * @param {{cell: number, mark: Mark}[]} pending
 */
export function nestedCellsAfter(position, pending) {
  const { board, boards = "" } = position;
  return pending.reduce(positionAfter, { board, boards, legal: legalCells(position) }).legal;
}

/**
 * The free squares that would give a player a line, with two marks of which neither is about to vanish.
 * @param {Position} position
 * @param {Mark} mark
 */
export function threatsOf({ board, boards, nextToVanish }, mark) {
  const nine = boards ?? board;
  const isHeld = (/** @type {number} */ index) => nine[index] === mark && index !== nextToVanish?.[mark];
  return NINE.filter(
    (free) => nine[free] === "." && LINES.some((line) => line.includes(free) && line.filter(isHeld).length === 2),
  );
}

/**
 * Whose mark on this cell is the next to vanish, if it holds such a mark.
 * @param {Position} position
 * @param {number} cell
 */
export function fadingMarkAt({ nextToVanish, result }, cell) {
  return result ? undefined : MARKS.find((mark) => nextToVanish?.[mark] === cell);
}
