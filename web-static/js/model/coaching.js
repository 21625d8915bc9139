// Which sentences the coach says. They are catalogue keys, so that a test can hold each to its position.

/** @import { Analysis, StartedLobby, Mark, Prospects } from "../core/types.js" */
/** @import { judge } from "./mistakes.js" */
import { betterMove, isMistake, kindOfMistake } from "./mistakes.js";
import { otherMark } from "./rounds.js";

const HINT_BY_VALUE = { win: "trap", draw: "safe", loss: "lost" };

/**
 * Why the hint's square is good.
 * @param {Prospects} prospects
 */
export function hintKey({ cells, hint: { cell, note } }) {
  return `hint.${note ?? HINT_BY_VALUE[cells[cell]]}`;
}

/**
 * What a review says of one move.
 * @param {Analysis} analysis
 * @param {number} index
 */
export function remarkKeys(analysis, index) {
  const move = analysis.moves[index];
  if (isMistake(move)) return [`why.${kindOfMistake(analysis, index)}`, betterKey(analysis, index)];
  return [...(move.note ? [`why.${move.note}`] : []), ...(move.before === "loss" ? ["why.lost"] : [])];
}

/**
 * What is said of a finished round.
 * @param {Pick<StartedLobby, "round" | "rules" | "seats">} game
 * @param {Mark | null} me
 * @param {Analysis} analysis
 * @param {ReturnType<typeof judge>} verdict
 */
export function verdictKeys({ round, rules, seats }, me, analysis, { grade, mistake }) {
  if (grade === "doomed") return ["coach.doomed"];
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
 * @param {Analysis} analysis
 * @param {number} index of a mistake
 */
function betterKey(analysis, index) {
  return `coach.better.${betterMove(analysis, index).gain}`;
}
