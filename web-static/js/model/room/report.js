// How each pupil handled wins, blocks and forks in an event, and how that compares with earlier ones.
/** @import { PlayerReport, RoomPlayer, RoomReport, Variant } from "../../core/types.js" */
/** @import { RoomEvent } from "./records.js" */
/** @import { RoomSession } from "./room-session.js" */
import { request } from "../api.js";
import { matchesPlayed, participantsOf } from "./records.js";

/** @typedef {"wins" | "blocks" | "forks"} Skill */

/**
 * How often something happened. Wins and blocks are out of the chances for them, and forks out of the matches.
 * @typedef {{count: number, total: number}} Tally
 */

/** @typedef {Record<Skill, Tally>} Tallies */
/** @typedef {{now: Tallies, earlier: Tallies}} Progress */

/**
 * @typedef {object} ClassReport
 * @property {Skill[]} skills those that are counted in the event's game
 * @property {(Progress & {player: RoomPlayer})[]} pupils the people who took part
 * @property {Progress} together
 */

const NONE = { count: 0, total: 0 };

/**
 * @param {Variant} variant
 * @returns {Skill[]}
 */
function skillsIn(variant) {
  if (variant === "classic" || variant === "fourInARow") return ["wins", "blocks", "forks"];
  return variant === "ultimate" ? ["wins"] : ["wins", "blocks"];
}

/** @param {Tally} tally */
export function rateOf({ count, total }) {
  return total > 0 ? count / total : null;
}

/**
 * By how many hundredths a rate has risen, or null if either time gave no rate.
 * @param {Progress} progress
 * @param {Skill} skill
 */
export function changeIn({ now, earlier }, skill) {
  const [after, before] = [rateOf(now[skill]), rateOf(earlier[skill])];
  return after === null || before === null ? null : Math.round(100 * after) - Math.round(100 * before);
}

/** @param {Progress} progress */
export function mistakesIn({ now: { wins, blocks, forks } }) {
  return wins.total - wins.count + blocks.total - blocks.count + forks.count;
}

/**
 * @param {PlayerReport | undefined} counts
 * @param {number} matches
 * @returns {Tallies}
 */
function talliesOf(counts, matches) {
  if (!counts) return { wins: NONE, blocks: NONE, forks: NONE };
  const { winsTaken, winsMissed, blocksMade, blocksMissed, forksAllowed } = counts;
  // Somebody who had only walkovers has avoided no fork.
  const hasCountedMove = winsTaken + winsMissed + blocksMade + blocksMissed + forksAllowed > 0;
  return {
    wins: { count: winsTaken, total: winsTaken + winsMissed },
    blocks: { count: blocksMade, total: blocksMade + blocksMissed },
    forks: { count: forksAllowed, total: hasCountedMove ? matches : 0 },
  };
}

/**
 * @param {Tallies[]} all
 * @returns {Tallies}
 */
function sumOf(all) {
  /** @param {Skill} skill */
  const sum = (skill) =>
    all
      .map((tallies) => tallies[skill])
      .filter(({ total }) => total > 0)
      .reduce((left, right) => ({ count: left.count + right.count, total: left.total + right.total }), NONE);
  return { wins: sum("wins"), blocks: sum("blocks"), forks: sum("forks") };
}

/** @param {RoomPlayer} player */
function matchesAttended(player) {
  return matchesPlayed(player) - (player.lostByAbsence ?? 0);
}

/**
 * How many matches each player's earlier counts come from. Longer matches allow more forks, so if their length has
 * changed there is nothing to compare with.
 * @param {RoomEvent} event
 * @param {RoomEvent[]} events
 */
function earlierMatches({ event, rules }, events) {
  const earlier = events.filter((each) => each.event < event && each.rules.variant === rules.variant);
  /** @type {Map<string, number>} */
  const matches = new Map();
  if (earlier.some((each) => each.rules.bestOf !== rules.bestOf)) return matches;
  for (const player of earlier.flatMap(({ players }) => players)) {
    matches.set(player.id, (matches.get(player.id) ?? 0) + matchesAttended(player));
  }
  return matches;
}

/**
 * @param {RoomSession} session the organiser's
 * @param {RoomEvent} event
 * @param {RoomEvent[]} events all that the room has kept
 * @returns {Promise<ClassReport>}
 */
export async function fetchReport({ code, organiserKey }, event, events) {
  const headers = { Authorization: `Bearer ${organiserKey}` };
  /** @type {RoomReport} */
  const report = await request(`rooms/${code}/report?event=${event.event}`, { headers });
  const [now, earlier] = [report.players, report.earlier].map((all) => new Map(all.map((each) => [each.id, each])));
  const matchesBefore = earlierMatches(event, events);
  const pupils = participantsOf(event)
    .filter(({ bot, removed }) => !bot && !removed)
    .map((player) => ({
      player,
      now: talliesOf(now.get(player.id), matchesAttended(player)),
      earlier: talliesOf(earlier.get(player.id), matchesBefore.get(player.id) ?? 0),
    }));
  const together = { now: sumOf(pupils.map((each) => each.now)), earlier: sumOf(pupils.map((each) => each.earlier)) };
  return { skills: skillsIn(event.rules.variant), pupils, together };
}
