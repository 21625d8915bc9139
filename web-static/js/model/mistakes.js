// What the coach, the review and the lessons agree to call a mistake.
/** @import { JudgedMove, JudgedRound, Mark, Round } from "../core/types.js" */

import { VARIANTS } from "../games/variants.js";
import { otherMark } from "./rounds.js";

const ENDINGS_ON_THE_BOARD = ["line", "full", "limit"];

/**
 * No move can improve on perfect play, so any change of value is for the worse.
 * @param {JudgedMove} move
 */
function losesValue(move) {
  return isProven(move) && move.after !== move.before;
}

/**
 * Whether the move's value, and that of the best one, are known.
 * @param {JudgedMove} move
 */
export function isProven(move) {
  return move.before !== null && move.after !== null;
}

/**
 * The cells where the other player could have won, just before a move.
 * @param {JudgedRound} analysis
 * @param {number} index
 */
export function threatsBefore({ variant, moves, positions }, index) {
  return VARIANTS[variant].rules.threatsOf(positions[index], otherMark(moves[index].mark));
}

/**
 * Whether a move made the outcome worse. Early in four in a row, that is also said of one that allows a fork.
 * @param {JudgedMove} move
 */
function isTurningPoint(move) {
  return losesValue(move) || (move.note === "allowed_fork" && move.before === null);
}

/** @param {JudgedMove} move */
export function isMistake(move) {
  return isTurningPoint(move) || move.note === "missed_win" || move.note === "missed_block";
}

/**
 * Whether a move left the only threat open, and the next one won by it.
 * @param {JudgedRound} analysis
 * @param {number} index
 */
function isDecidingMissedBlock(analysis, index) {
  const { moves } = analysis;
  if (moves[index].note !== "missed_block") return false;
  const threats = threatsBefore(analysis, index);
  return threats.length === 1 && moves[index + 1]?.cell === threats[0];
}

/**
 * What to call a mistake. On nine squares a fork may be some moves off. It is then named only if it came, since a player
 * can't see it otherwise.
 * @param {JudgedRound} analysis
 * @param {number} index
 */
export function kindOfMistake({ variant, moves, positions }, index) {
  const { mark, note } = moves[index];
  if (note === "allowed_trap" && variant !== "vanishing") return "allowed_win";
  const { rules, hasNineSquares } = VARIANTS[variant];
  if (note !== "allowed_fork" || !hasNineSquares) return note;
  const later = positions.slice(index + 1).filter(({ result }) => !result);
  return later.some((position) => rules.threatsOf(position, otherMark(mark)).length > 1) ? note : "allowed_win";
}

/**
 * In four in a row, a block that was missed against two threats lost nothing. An earlier move had.
 * @param {JudgedRound} analysis
 * @param {number} index
 */
function cameTooLate(analysis, index) {
  const isMissedBlock = analysis.variant === "fourInARow" && analysis.moves[index].note === "missed_block";
  return isMissedBlock && threatsBefore(analysis, index).length > 1;
}

/**
 * The index of the mistake that has most to teach a viewer. Their own comes before the other player's. Among those, a
 * missed block that lost the round comes first, then the last that changed the outcome, and then the last of all. On
 * a larger board a round is often lost long before its end, so there the change of outcome comes first.
 * @param {JudgedRound} analysis
 * @param {{me: Mark | null, given: number}} viewer
 */
export function namedMistake(analysis, { me, given }) {
  const { moves } = analysis;
  const all = [...moves.keys()].filter(
    (index) => index >= given && isMistake(moves[index]) && !cameTooLate(analysis, index),
  );
  const own = all.filter((index) => moves[index].mark === me);
  // Whoever lost before anything could be proven should hear that, and not of the winner's slips.
  const lostUnproven =
    analysis.variant === "fourInARow" && me && analysis.positions[moves.length].result?.winner === otherMark(me);
  const candidates = own.length > 0 || lostUnproven ? own : all;
  const deciding = candidates.find((index) => isDecidingMissedBlock(analysis, index));
  const turning = candidates.filter((index) => isTurningPoint(moves[index])).pop();
  const named = VARIANTS[analysis.variant].hasNineSquares ? (deciding ?? turning) : (turning ?? deciding);
  return named ?? candidates.pop() ?? null;
}

/**
 * What would have been better than a mistake, and why.
 * @param {JudgedRound} analysis
 * @param {number} index
 * @returns {{cell: number, gain: "line" | "block" | "noFork" | "win" | "draw"}}
 */
export function betterMove({ moves, positions }, index) {
  const move = moves[index];
  const cell = positions[index].next?.hint.cell ?? move.best[0];
  if (move.note === "missed_win") return { cell, gain: "line" };
  if (!losesValue(move)) return { cell, gain: move.note === "allowed_fork" ? "noFork" : "block" };
  return { cell, gain: move.before === "win" ? "win" : "draw" };
}

/**
 * Whether a mark has vanished from a square since a move, so that what is there now says nothing about that move.
 * @param {JudgedRound} analysis
 * @param {number} index
 * @param {number} cell
 */
export function hasVanishedSince({ positions }, index, cell) {
  const contents = positions.slice(index).map(({ board }) => board[cell]);
  return contents.some((content, step) => step > 0 && content === "." && contents[step - 1] !== ".");
}

/**
 * The index of the first move from which on all of a round's moves are proven.
 * @param {JudgedRound} analysis
 */
export function provenFrom({ moves }) {
  return moves.map(isProven).lastIndexOf(false) + 1;
}

/**
 * Judges a finished round for one viewer. With no `me`, as on one device, it judges both sides.
 * @param {Round} round
 * @param {JudgedRound} analysis
 * @param {{me: Mark | null, hinted: boolean}} viewer
 * @returns {{mistake: number | null, grade: "perfect" | "flawed" | "unfinished" | "doomed" | "aided" | "unproven"}}
 */
export function judge(round, analysis, { me, hinted }) {
  const mistake = namedMistake(analysis, { me, given: round.given });
  const winner = round.result?.winner;
  if (mistake !== null && (!me || analysis.moves[mistake].mark === me)) return { mistake, grade: "flawed" };
  if (provenFrom(analysis) > round.given) return { mistake, grade: "unproven" };
  if (!ENDINGS_ON_THE_BOARD.includes(round.result?.reason ?? "")) return { mistake, grade: "unfinished" };
  if (winner && winner !== me) return { mistake, grade: "doomed" };
  return { mistake, grade: hinted || round.takeBacks > 0 || round.given > 0 ? "aided" : "perfect" };
}
