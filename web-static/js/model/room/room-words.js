// The words for a room's state that more than one part shows.
/** @import { Room, RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "./room-session.js" */
import { duration, language, t } from "../../core/i18n.js";
import { animalOf, botName, shownName } from "../names.js";
import { ruleLabels } from "../words.js";
import { lossesOf } from "./records.js";

/**
 * The rules in brief. Without a title, the format is the heading and isn't said again.
 * @param {Room} room
 */
export function roomLabels({ title, format, minutes, rules }) {
  return [
    ...(title ? [t(`format.${format}`)] : []),
    ...(format === "arena" ? [duration(minutes * 60)] : []),
    ...ruleLabels({ ...rules, chat: "all" }),
    ...(rules.turnSeconds === 0 ? [t("rules.noClock")] : []),
  ];
}

/** @param {RoomPlayer | undefined} player unknown for a moment, if they have only just joined a large room */
export function playerName(player) {
  if (!player) return "…";
  if (player.removed) return t("room.removed");
  return player.bot ? botName(player.name) : shownName(player.name);
}

/** @param {RoomPlayer} player */
export function statusText({ status, removed }) {
  return t(removed ? "player.removed" : `player.${status}`);
}

/** @param {RoomPlayer} player */
export function playerCharacter({ bot, name }) {
  return bot ?? animalOf(name);
}

/**
 * @param {RoomSession} session
 * @param {{X: string, O: string}} pairing
 */
export function pairingText(session, { X, O }) {
  return t("room.versus", { name: playerName(session.player(X)), other: playerName(session.player(O)) });
}

/** @param {RoomSession} session of a room that has finished */
export function winnersText(session) {
  const { winners } = session.room;
  if (winners.length === 0) return t("room.noWinner");
  if (winners.length > 1) return t("room.winners", { count: winners.length });
  if (winners[0] === session.you.player) return t("room.winner.you");
  return t("room.winner", { name: playerName(session.player(winners[0])) });
}

/**
 * How this tab's player's last match ended.
 * @param {RoomSession} session
 */
export function lastMatchText(session) {
  const { last, player } = session.you;
  if (!last?.result) return "";
  const { winner, reason, onTime } = last.result;
  const name = playerName(session.player(last.X === player ? last.O : last.X));
  if (reason === "cancelled") return t("status.calledOff");
  if (reason === "lot") return t(winner === player ? "last.lot.won" : "last.lot.lost", { name });
  if (reason === "noShow") return t(winner === player ? "last.noShow.won" : "last.noShow.lost", { name });
  if (!winner) return t("last.drawn", { name });
  const outcome = winner === player ? "won" : "lost";
  if (reason === "abandoned") return t(`last.forfeit.${outcome}`, { name });
  return t(onTime ? `last.onTime.${outcome}` : `last.${outcome}`, { name });
}

/**
 * Why a player's matches were lost, unless all of them were lost on the board.
 * @param {RoomPlayer} player
 */
export function lossesText(player) {
  const { lostOnBoard, lostOnTime, lostByAbsence, lostByLot } = lossesOf(player);
  if (lostOnBoard === player.lost) return "";
  const counts = Object.entries({ time: lostOnTime, absence: lostByAbsence, lot: lostByLot, board: lostOnBoard });
  const reasons = counts.filter(([, n]) => n > 0).map(([reason, n]) => t(`losses.${reason}`, { n }));
  return t("losses.list", { reasons: new Intl.ListFormat(language).format(reasons) });
}

/** @param {RoomPlayer[]} players */
export function byName(players) {
  return [...players].sort((first, second) => playerName(first).localeCompare(playerName(second), language));
}
