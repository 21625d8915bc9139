/** @import { Mark, Mood } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { VARIANTS } from "../games/variants.js";
import { otherMark } from "./rounds.js";

/**
 * How a seat's face looks. Only the computer reacts to threats, and only to those in plain sight: a friend's face
 * would be giving hints.
 * @param {Session} session
 * @param {Mark} mark
 * @returns {Mood}
 */
export function moodOf(session, mark) {
  const { round, match, seats } = session.game;
  const result = match.result ?? round.result;
  if (session.isMissing(mark)) return "asleep";
  if (result?.winner) return result.winner === mark ? "happy" : "sad";
  if (result || !seats[mark].bot) return "calm";
  const { rules } = VARIANTS[round.variant];
  if (round.toMove === mark) return rules.threatsOf(round, otherMark(mark)).length > 0 ? "worried" : "thinking";
  return rules.threatsOf(round, mark).length > 0 ? "pleased" : "calm";
}
