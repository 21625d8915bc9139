// The words for past events, their matches and the report that more than one part shows.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { PlayedMatch, RoomEvent } from "./records.js" */
/** @import { Skill } from "./report.js" */
import { dayAndMonth, dotted, t } from "../../core/i18n.js";
import { playerName } from "./room-words.js";

/** @type {Record<Skill, {counted: string, missed?: string, change: string}>} */
export const SKILL_KEYS = {
  wins: { counted: "report.winsTaken", missed: "report.winsMissed", change: "report.change" },
  blocks: { counted: "report.blocksMade", missed: "report.blocksMissed", change: "report.change" },
  forks: { counted: "report.forksAllowed", change: "report.change.forks" },
};

/**
 * Such as "Event 3 · 12 Jan".
 * @param {RoomEvent} event
 */
export function eventTitle({ event, finishedAt }) {
  const when = finishedAt === undefined ? t("recent.playing") : dayAndMonth(finishedAt);
  return dotted(t("results.eventNumber", { n: event }), when);
}

/**
 * Who won a match, and why if it wasn't on the board.
 * @param {PlayedMatch} match
 * @param {(id: string) => RoomPlayer | undefined} playerOf
 */
export function resultText({ X, O, result: { winner, reason, onTime } }, playerOf) {
  if (reason === "cancelled") return t("status.calledOff");
  if (!winner) return t(reason === "score" ? "recent.level" : "matches.bothAway");
  if (reason === "noShow") return t("reason.noShow", { name: playerName(playerOf(winner === X ? O : X)) });
  return dotted(
    t("recent.won", { name: playerName(playerOf(winner)) }),
    reason === "abandoned" && t("recent.forfeit"),
    reason === "lot" && t("bracket.byLot"),
    onTime && t("matches.onTime"),
  );
}
