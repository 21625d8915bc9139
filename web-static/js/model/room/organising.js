// What the organiser can do in a room.
/** @import { ConfigureMessage, Level, Room, RoomFormat } from "../../core/types.js" */
/** @import { RoomSession } from "./room-session.js" */
import { t } from "../../core/i18n.js";

/** @typedef {Omit<ConfigureMessage, "type">} SettingChanges */

/** @type {RoomFormat[]} */
export const FORMATS = ["arena", "league", "knockout", "winnerStays"];
const MOST_IN_A_LEAGUE = 16;

/** @param {Room} room */
export function presentPlayers({ players }) {
  return players.filter((player) => player.status !== "left");
}

/** @param {Room} room */
export function hasEnoughPlayers({ players }) {
  return players.filter((player) => player.status === "waiting").length >= 2;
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
  const bots = () => presentPlayers(session.room).filter((player) => player.bot).length;
  const onTheirWay = session.requests.messages().filter((message) => message.type === "addBot").length;
  const wanted = bots() + onTheirWay + 1;
  session.requests.add(
    { type: "addBot", level },
    { tookEffect: () => bots() >= wanted, onRefusal: (code) => (code === "full" ? t("room.full") : undefined) },
  );
}
