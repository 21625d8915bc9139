// What a player can do in a room.
/** @import { RoomSession } from "./room-session.js" */
import { t } from "../../core/i18n.js";
import { isTabHidden } from "../../core/lifetime.js";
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
 * Someone who was rested for being away, and is here to see the next event open, shouldn't be left out of it.
 * @param {RoomSession} session
 * @param {AbortSignal} signal
 */
export function returnForNextEvent(session, signal) {
  let askedInEvent = 0;
  session.watch(() => {
    const { state, me } = session;
    if (state?.phase !== "open" || state.event === askedInEvent || !me?.absent || isTabHidden()) return;
    askedInEvent = state.event;
    sitOut(session, false);
  }, signal);
}

/**
 * @param {RoomSession} session
 * @param {boolean} resting
 */
export function sitOut({ requests }, resting) {
  requests.add({ type: "rest", resting });
}
