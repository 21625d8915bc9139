// A room's events and their matches, which the room's own message leaves out.
/** @import { FinishedEvent, PairingResult, RoomEvents, RoomMatch, RoomMatches, RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "./room-session.js" */
import { codeOf } from "../../core/errors.js";
import { fetchRounds, request } from "../api.js";

/**
 * A past event, or the present one. It has `finishedAt` once it is over.
 * @typedef {Omit<FinishedEvent, "finishedAt"> & {finishedAt?: number}} RoomEvent
 */

/** @typedef {RoomMatch & {result: PairingResult, number: number}} PlayedMatch numbered from 1 within its event */

/** @param {RoomPlayer} player */
export function matchesPlayed({ won, drawn, lost }) {
  return won + drawn + lost;
}

/**
 * Somebody who played no match in an event didn't take part in it.
 * @param {RoomEvent} event
 */
export function participantsOf({ players }) {
  return players.filter((player) => matchesPlayed(player) > 0);
}

/**
 * Each reason for losing a match, with how often a player did.
 * @param {RoomPlayer} player
 */
export function lossesOf({ lost, lostOnTime = 0, lostByAbsence = 0, lostByLot = 0 }) {
  return { lostOnBoard: lost - lostOnTime - lostByAbsence - lostByLot, lostOnTime, lostByAbsence, lostByLot };
}

/**
 * @param {RoomSession} session
 * @returns {RoomEvent}
 */
export function presentEvent({ room: { event, format, rules, winners }, standings }) {
  return { event, format, rules, winners, players: standings };
}

/**
 * The events that the room has kept and the one that is running, oldest first.
 * @param {RoomSession} session
 * @returns {Promise<RoomEvent[]>}
 */
export async function fetchEvents(session) {
  /** @type {RoomEvents} */
  const { events } = await request(`rooms/${session.code}/events`);
  const { phase, event: present } = session.room;
  const isListed = events.some(({ event }) => event === present);
  return phase === "open" || isListed ? events : [...events, presentEvent(session)];
}

/**
 * An event's finished matches, newest first.
 * @param {string} code
 * @param {number} event
 * @returns {Promise<PlayedMatch[]>}
 */
export async function fetchMatches(code, event) {
  const path = `rooms/${code}/matches?event=${event}`;
  /** @type {RoomMatches} */
  let page = await request(path);
  let { matches } = page;
  while (page.next !== undefined) {
    page = await request(`${path}&after=${page.next}`);
    matches = matches.concat(page.matches);
  }
  const numbered = matches.map((match, index) => ({ ...match, number: index + 1 }));
  return /** @type {PlayedMatch[]} */ (numbered.filter(({ result }) => result)).reverse();
}

/** @param {PlayedMatch} match */
export function isWalkover({ result }) {
  return result.reason === "noShow";
}

/**
 * The rounds of a match in which somebody moved, or null if the server no longer has its table.
 * @param {RoomMatch} match
 */
export async function fetchPlayedRounds({ table }) {
  try {
    return (await fetchRounds(table)).filter(({ moves }) => moves.length > 0);
  } catch (error) {
    if (codeOf(error) === "lobby_not_found") return null;
    throw error;
  }
}

/**
 * A row that was fetched a while ago, under the name that its player has now.
 * @template {RoomPlayer} Row
 * @param {RoomSession} session
 * @param {Row} player
 * @returns {Row}
 */
export function withPresentName(session, player) {
  const present = session.player(player.id);
  return present ? { ...player, name: present.name, removed: present.removed } : player;
}
