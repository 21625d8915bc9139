// What the organiser can do in a room.
/** @import { ConfigureMessage, Level, Room, RoomFormat, RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "./room-session.js" */
import { t } from "../../core/i18n.js";
import { isMember } from "./attendance.js";
import { countBots } from "./requests.js";

/** @typedef {Omit<ConfigureMessage, "type">} SettingChanges */

/** @type {RoomFormat[]} */
export const FORMATS = ["arena", "league", "knockout", "winnerStays"];
const MOST_IN_A_LEAGUE = 32;

/** @param {Room} room */
export function presentPlayers({ players }) {
  return players.filter((player) => isMember(player) && player.online);
}

/** @param {Room} room */
export function hasEnoughPlayers({ players }) {
  return players.filter((player) => player.status === "waiting" && player.online).length >= 2;
}

/**
 * The room as it will be once the changes on their way have arrived, so that a switch doesn't flick back meanwhile.
 * @param {RoomSession} session
 * @returns {Room}
 */
export function intendedRoom({ room, requests }) {
  return requests.messages().reduce((before, message) => {
    if (message.type === "lock") return { ...before, locked: message.locked };
    if (message.type !== "configure") return before;
    return { ...before, ...message, type: "room", rules: { ...before.rules, ...message.rules } };
  }, room);
}

/**
 * @param {RoomSession} session
 * @param {SettingChanges} changes
 */
export function configure({ requests }, changes) {
  /** @param {string} code */
  function onRefusal(code) {
    if (changes.format === "league" && code === "not_allowed") return t("room.leagueFull", { n: MOST_IN_A_LEAGUE });
    if (changes.title && code.startsWith("bad_")) return t("room.title.bad");
  }
  requests.add({ type: "configure", ...changes }, { onRefusal });
}

/**
 * @param {RoomSession} session
 * @param {Level} level
 */
export function addBotToRoom(session, level) {
  const onTheirWay = session.requests.messages().filter((message) => message.type === "addBot").length;
  const expected = countBots(session.room) + onTheirWay + 1;
  session.requests.add({ type: "addBot", level }, { expected, onRefusal: explainFull });
}

/**
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
export function resetName({ requests }, { id, name }) {
  requests.add({ type: "resetName", player: id }, { expected: name });
}

/**
 * @param {RoomSession} session
 * @param {string} player
 */
export function restorePlayer({ requests }, player) {
  requests.add({ type: "restore", player }, { onRefusal: explainFull });
}

/** @param {string} code */
function explainFull(code) {
  return code === "full" ? t("room.full") : undefined;
}
