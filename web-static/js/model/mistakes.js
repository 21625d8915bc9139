// What the coach, the review and the lessons agree to call a mistake.
/** @import { Analysis, JudgedMove, Mark, Round } from "../core/types.js" */

import { threatsOf } from "../games/three-by-three.js";
import { otherMark } from "./rounds.js";

const ENDINGS_ON_THE_BOARD = ["line", "full", "limit"];

/**
 * No move can improve on perfect play, so any change of value is for the worse.
 * @param {JudgedMove} move
 */
function losesValue(move) {
  return move.after !== move.before;
}

/** @param {JudgedMove} move */
export function isMistake(move) {
  return losesValue(move) || move.note === "missed_win" || move.note === "missed_block";
}

/**
 * Whether a move left the only threat open, and the next one won by it.
 * @param {Analysis} analysis
 * @param {number} index
 */
function isDecidingMissedBlock({ moves, positions }, index) {
  const { mark, note } = moves[index];
  if (note !== "missed_block") return false;
  const threats = threatsOf(positions[index], otherMark(mark));
  return threats.length === 1 && moves[index + 1]?.cell === threats[0];
}

/**
 * What to call a mistake. A fork that could have been forced is named only if one came, since a player can't see it
 * otherwise.
 * @param {Analysis} analysis
 * @param {number} index
 */
export function kindOfMistake({ moves, positions }, index) {
  const { mark, note } = moves[index];
  if (note !== "allowed_fork") return note;
  const later = positions.slice(index + 1).filter(({ result }) => !result);
  return later.some((position) => threatsOf(position, otherMark(mark)).length > 1) ? note : "allowed_win";
}

/**
 * The index of the mistake that has most to teach a viewer. Their own comes before the other player's. Among those, a
 * missed block that lost the round comes first, then the last that changed the outcome, and then the last of all.
 * @param {Analysis} analysis
 * @param {{me: Mark | null, given: number}} viewer
 */
export function namedMistake(analysis, { me, given }) {
  const { moves } = analysis;
  const all = [...moves.keys()].filter((index) => index >= given && isMistake(moves[index]));
  const own = all.filter((index) => moves[index].mark === me);
  const candidates = own.length > 0 ? own : all;
  const deciding = candidates.find((index) => isDecidingMissedBlock(analysis, index));
  return deciding ?? candidates.filter((index) => losesValue(moves[index])).pop() ?? candidates.pop() ?? null;
}

/**
 * What would have been better than a mistake, and why.
 * @param {Analysis} analysis
 * @param {number} index
 * @returns {{cell: number, gain: "line" | "block" | "win" | "draw"}}
 */
export function betterMove({ moves, positions }, index) {
  const move = moves[index];
  const cell = positions[index].next?.hint.cell ?? move.best[0];
  if (move.note === "missed_win") return { cell, gain: "line" };
  if (!losesValue(move)) return { cell, gain: "block" };
  return { cell, gain: move.before === "win" ? "win" : "draw" };
}

/**
 * Whether a mark has vanished from a square since a move, so that what is there now says nothing about that move.
 * @param {Analysis} analysis
 * @param {number} index
 * @param {number} cell
 */
export function hasVanishedSince({ positions }, index, cell) {
  const contents = positions.slice(index).map(({ board }) => board[cell]);
  return contents.some((content, step) => step > 0 && content === "." && contents[step - 1] !== ".");
}

/**
 * Judges a finished round for one viewer. With no `me`, as on one device, it judges both sides.
 * @param {Round} round
 * @param {Analysis} analysis
 * @param {{me: Mark | null, hinted: boolean}} viewer
 * @returns {{mistake: number | null, grade: "perfect" | "flawed" | "unfinished" | "doomed" | "aided"}}
 */
export function judge(round, analysis, { me, hinted }) {
  const mistake = namedMistake(analysis, { me, given: round.given });
  const winner = round.result?.winner;
  if (mistake !== null && (!me || analysis.moves[mistake].mark === me)) return { mistake, grade: "flawed" };
  if (!ENDINGS_ON_THE_BOARD.includes(round.result?.reason ?? "")) return { mistake, grade: "unfinished" };
  if (winner && winner !== me) return { mistake, grade: "doomed" };
  return { mistake, grade: hinted || round.takeBacks > 0 || round.given > 0 ? "aided" : "perfect" };
}
