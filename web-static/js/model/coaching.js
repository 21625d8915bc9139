// Which sentences the coach says. They are catalogue keys, so that a test can hold each to its position.

/** @import { JudgedRound, StartedLobby, Mark, Prospects } from "../core/types.js" */
/** @import { judge } from "./mistakes.js" */
import { VARIANTS } from "../games/variants.js";
import { betterMove, isMistake, isProven, kindOfMistake, provenFrom, threatsBefore } from "./mistakes.js";
import { otherMark } from "./rounds.js";

const HINT_BY_VALUE = { win: "trap", draw: "safe", loss: "lost" };

/**
 * Why the hint's square is good.
 * @param {Prospects} prospects
 */
export function hintKey({ cells, hint: { cell, note } }) {
  const value = cells[cell];
  const reason = note ?? (value && HINT_BY_VALUE[value]);
  return reason ? `hint.${reason}` : "fourInARow.hint.unproven";
}

/**
 * What a review says of one move.
 * @param {JudgedRound} analysis
 * @param {number} index
 */
export function remarkKeys(analysis, index) {
  const move = analysis.moves[index];
  if (isMistake(move)) return [`why.${kindOfMistake(analysis, index)}`, betterKey(analysis, index)];
  const keys = move.note ? [`why.${move.note}`] : [];
  if (move.before === "loss") keys.push("why.lost");
  if (!isProven(move) && VARIANTS[analysis.variant].judgedBy === "values") keys.push("fourInARow.why.unproven");
  return keys;
}

/**
 * What is said of a finished round.
 * @param {Pick<StartedLobby, "round" | "rules" | "seats">} game
 * @param {Mark | null} me
 * @param {JudgedRound} analysis
 * @param {ReturnType<typeof judge>} verdict
 */
export function verdictKeys({ round, rules, seats }, me, analysis, { grade, mistake }) {
  if (grade === "doomed") return ["coach.doomed"];
  if (grade === "unproven" && mistake === null) return unprovenKeys(round, analysis);
  if (mistake !== null) {
    const kind = `coach.${kindOfMistake(analysis, mistake)}`;
    return grade === "perfect" ? ["coach.perfect.you", kind] : [kind, betterKey(analysis, mistake)];
  }
  if (grade === "perfect") {
    const heldUnbeatable = me && seats[otherMark(me)].bot === "unbeatable" && !round.result?.winner;
    return ["coach.perfect", heldUnbeatable ? "coach.held" : "coach.flawless"];
  }
  if (round.moves.length <= round.given) return [];
  if (round.given > 0) return ["coach.retried"];
  // Between friends, the take-back may have been the other's.
  return [grade === "aided" && rules.opponent !== "friend" ? "coach.helped" : "coach.unfinished"];
}

/**
 * What can be said of a round in which no mistake was found, but not every move is proven.
 * @param {StartedLobby["round"]} round
 * @param {JudgedRound} analysis
 */
function unprovenKeys({ moves, given }, analysis) {
  if (moves.length <= given) return [];
  if (VARIANTS[analysis.variant].judgedBy === "threats") return given > 0 ? [] : ["fiveInARow.coach.nothingMissed"];
  const firstProven = analysis.moves[provenFrom(analysis)];
  if (!firstProven) return ["fourInARow.coach.tooShort"];
  return [
    firstProven.before === "draw" ? "fourInARow.coach.level" : "fourInARow.coach.decided",
    "fourInARow.coach.tooEarly",
  ];
}

/**
 * @param {JudgedRound} analysis
 * @param {number} index of a mistake
 */
function betterKey(analysis, index) {
  const { gain } = betterMove(analysis, index);
  if (gain === "noFork") return "fourInARow.better.noFork";
  // On a larger board one line can have two open ends.
  const blocksOneOfTwo =
    gain === "block" && !VARIANTS[analysis.variant].hasNineSquares && threatsBefore(analysis, index).length > 1;
  return blocksOneOfTwo ? "inARow.better.oneBlock" : `coach.better.${gain}`;
}
