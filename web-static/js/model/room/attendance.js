// Who is here. A group keeps its players from one event to the next, whether or not they come again.
/** @import { Room, RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "./room-session.js" */
import { matchesPlayed } from "./records.js";

/** @param {RoomPlayer} player */
export function isMember({ status, removed }) {
  return status !== "left" && !removed;
}

/** @param {RoomPlayer} player */
export function hasPlayed(player) {
  return matchesPlayed(player) > 0;
}

/**
 * Whether a member has the group open nowhere. This tab's own row may be older than its connection.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
export function isAway({ you }, player) {
  return isMember(player) && !player.online && player.id !== you.player;
}

/** @param {RoomSession} session */
export function playersHere(session) {
  return session.standings.filter((player) => isMember(player) && !isAway(session, player));
}

/** @param {RoomSession} session */
export function playersAway(session) {
  return session.standings.filter((player) => isAway(session, player));
}

/**
 * Splits the standings into those who have a part in this event, and those who are away and have had none.
 * @param {RoomSession} session
 */
export function attendance(session) {
  const drawn = drawnPlayers(session.room);
  /** @param {RoomPlayer} player */
  const isAbsent = (player) =>
    isAway(session, player) && !hasPlayed(player) && player.status !== "playing" && !drawn.includes(player.id);
  const { standings } = session;
  return { takingPart: standings.filter((player) => !isAbsent(player)), absent: standings.filter(isAbsent) };
}

/**
 * The ids of those who were drawn for a knockout.
 * @param {Room} room
 */
export function drawnPlayers({ bracket }) {
  return bracket?.[0].flatMap((tie) => tie.players) ?? [];
}

/**
 * The queue of "Winner stays on", without those who would be passed over.
 * @param {RoomSession} session
 */
export function queueHere(session) {
  const away = playersAway(session).map(({ id }) => id);
  return (session.room.queue ?? []).filter((id) => !away.includes(id));
}
