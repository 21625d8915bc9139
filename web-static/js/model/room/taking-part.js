// What a player can do in a room.
/** @import { RoomSession } from "./room-session.js" */
import { t } from "../../core/i18n.js";
import { ownName } from "../names.js";

/**
 * @param {RoomSession} session
 * @param {() => void} onBadName
 */
export function joinRoom(session, onBadName) {
  const { room, requests } = session;
  /** @param {string} code */
  function onRefusal(code) {
    if (code === "bad_name") onBadName();
    if (code === "not_allowed") return t(session.room.locked ? "room.locked" : "outlook.removed");
    if (code === "full") return t("room.full");
  }
  if (requests.has("join")) return;
  requests.add(room.names === "typed" ? { type: "join", name: ownName() } : { type: "join" }, { onRefusal });
}

/** @param {RoomSession} session */
export function isSittingOut({ me }) {
  return Boolean(me && (me.status === "resting" || me.resting));
}

/**
 * A knockout waits for nobody, so sitting out of one that has begun would only lose the match.
 * @param {RoomSession} session
 */
export function canSitOut({ room, isPlayer }) {
  return isPlayer && (room.phase === "open" || (room.phase === "running" && room.format !== "knockout"));
}

/**
 * @param {RoomSession} session
 * @param {boolean} resting
 */
export function sitOut({ requests }, resting) {
  requests.add({ type: "rest", resting });
}

/**
 * The players whose place a newcomer could ask for.
 * @param {RoomSession} session
 */
export function recoverablePlayers({ room }) {
  return room.players.filter(({ bot, status }) => !bot && status !== "left");
}
