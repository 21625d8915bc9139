// What a player is waiting for.
/** @import { Room, RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { dotted, t } from "../../core/i18n.js";
import { attendance, hasPlayed, isMember, queueHere } from "../../model/room/attendance.js";
import { winnersText } from "../../model/room/room-words.js";

/**
 * A league that is running with no match in play has only those left that are with players who are away or sit out.
 * @param {Room} room
 */
function isLeagueHeldUp({ format, phase, tables, players }) {
  const isIdle = format === "league" && phase === "running" && tables.length === 0;
  return isIdle && players.some((player) => isMember(player) && (player.status === "resting" || !player.online));
}

/**
 * @param {RoomSession} session
 * @param {RoomPlayer} me
 */
function waitingText(session, me) {
  const { room } = session;
  const ahead = queueHere(session).indexOf(me.id);
  if (room.format === "knockout") return t("outlook.through");
  if (room.tables.length === 0) return t(isLeagueHeldUp(room) ? "outlook.heldUp" : "outlook.opponent");
  if (ahead > 0) return t("outlook.queue", { count: ahead });
  return t(ahead === 0 ? "outlook.next" : "outlook.others");
}

/**
 * How things stand for this tab, in a sentence.
 * @param {RoomSession} session
 */
export function outlookText(session) {
  const { room, me, you } = session;
  if (me?.removed) return t("outlook.removed");
  if (me?.status === "left") return t("outlook.left");
  if (room.phase === "finished") return winnersText(session);
  if (room.paused) return t("outlook.paused");
  if (room.ending) return t("outlook.ending");
  if (!me) return isLeagueHeldUp(room) ? t("outlook.heldUp") : "";
  if (me.status === "resting" && isLeagueHeldUp(room)) return t("outlook.lastCall");
  if (me.status === "resting") return t(me.absent ? "outlook.absent" : "outlook.resting");
  if (room.phase === "open") return t(you.organiser ? "outlook.playingToo" : "outlook.joined");
  if (me.status === "out") return t(hasPlayed(me) ? "outlook.out" : "outlook.late");
  return me.status === "playing" ? t("outlook.table") : waitingText(session, me);
}

/**
 * This tab's rank and points, once it has played. A knockout has no ranks until it is over. A removed player
 * has instead the number by which the organiser can bring them back.
 * @param {RoomSession} session
 */
export function ownStandingText(session) {
  const { room, me } = session;
  if (me?.removed) return t("room.number", { n: me.id });
  if (!me || !hasPlayed(me)) return "";
  const total = Math.max(me.rank, attendance(session).takingPart.length);
  const rank = t("room.rankOf", { n: me.rank, total });
  if (room.format === "knockout") return room.phase === "finished" ? rank : "";
  return dotted(rank, t("room.pointsCount", { count: me.points }));
}
