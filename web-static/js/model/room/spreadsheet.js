// The columns of an event's spreadsheet, and of the season's.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { Column } from "./csv.js" */
/** @import { RoomEvent } from "./records.js" */
/** @import { ClassReport, Progress, Skill } from "./report.js" */
/** @import { RoomSession } from "./room-session.js" */
/** @import { SeasonRow } from "./season.js" */
import { t } from "../../core/i18n.js";
import { csvFile } from "./csv.js";
import { eventTitle, SKILL_KEYS } from "./record-words.js";
import { fetchEvents, lossesOf, matchesPlayed, presentEvent, withPresentName } from "./records.js";
import { changeIn, fetchReport } from "./report.js";
import { playerName, statusText } from "./room-words.js";
import { finishedOf, seasonOf } from "./season.js";

const LOSSES = /** @type {const} */ (["lostOnBoard", "lostOnTime", "lostByAbsence", "lostByLot"]);

/** @returns {Column<RoomPlayer>[]} */
function standingColumns() {
  return [
    { heading: t("room.rank"), value: ({ rank }) => rank },
    { heading: t("room.player"), value: playerName },
    { heading: t("room.points"), value: ({ points }) => points },
    { heading: t("record.won"), value: ({ won }) => won },
    { heading: t("record.drawn"), value: ({ drawn }) => drawn },
    { heading: t("record.lost"), value: ({ lost }) => lost },
  ];
}

/** @returns {Column<RoomPlayer>[]} */
function lossColumns() {
  return LOSSES.map((reason) => ({ heading: t(`results.${reason}`), value: (player) => lossesOf(player)[reason] }));
}

/**
 * @param {RoomEvent} event
 * @returns {Column<RoomPlayer>}
 */
function statusColumn({ finishedAt }) {
  /** @param {RoomPlayer} player */
  function value(player) {
    const stayedOut = finishedAt !== undefined && matchesPlayed(player) === 0 && !player.removed;
    return stayedOut ? t("results.noPart") : statusText(player);
  }
  return { heading: t("room.status"), value };
}

/**
 * Columns about other rows, which are found by a player's id. A player who has none gets empty cells.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {[string, Row][]} rows
 * @returns {Column<RoomPlayer>[]}
 */
function joined(columns, rows) {
  const byId = new Map(rows);
  return columns.map(({ heading, value }) => ({
    heading,
    value({ id }) {
      const row = byId.get(id);
      return row && value(row);
    },
  }));
}

/**
 * @param {Skill} skill
 * @param {boolean} hasChange whether anybody has earlier events to compare with
 * @returns {Column<Progress>[]}
 */
function skillColumns(skill, hasChange) {
  const { counted, missed, change } = SKILL_KEYS[skill];
  /** @type {Column<Progress>[]} */
  const columns = [{ heading: t(counted), value: ({ now }) => now[skill].count }];
  if (missed) columns.push({ heading: t(missed), value: ({ now }) => now[skill].total - now[skill].count });
  if (hasChange) {
    columns.push({ heading: t(change, { what: t(counted) }), value: (pupil) => changeIn(pupil, skill) ?? undefined });
  }
  return columns;
}

/** @param {ClassReport} report */
function reportColumns({ skills, pupils, together }) {
  return joined(
    skills.flatMap((skill) => skillColumns(skill, together.earlier[skill].total > 0)),
    pupils.map((pupil) => [pupil.player.id, pupil]),
  );
}

/**
 * How many events a player took part in, and their points in each.
 * @param {RoomEvent[]} events
 * @returns {Column<SeasonRow>[]}
 */
function eventColumns(events) {
  /** @type {(event: RoomEvent) => Column<SeasonRow>} */
  const pointsIn = (event) => ({ heading: eventTitle(event), value: (row) => row.pointsByEvent.get(event.event) });
  return [{ heading: t("season.events"), value: (row) => row.pointsByEvent.size }, ...finishedOf(events).map(pointsIn)];
}

/** @param {RoomEvent[]} events */
function seasonColumns(events) {
  /** @type {Column<SeasonRow>[]} */
  const columns = [
    { heading: t("season.rank"), value: ({ rank }) => rank },
    { heading: t("season.points"), value: ({ points }) => points },
    ...eventColumns(events),
  ];
  return joined(
    columns,
    seasonOf(events).map((row) => [row.id, row]),
  );
}

/**
 * An event's standings, with the class's report for the organiser, and the season if there are other events.
 * @param {RoomSession} session
 * @param {RoomEvent} event
 * @param {RoomEvent[]} events all that the room has kept
 */
export async function fetchEventFile(session, event, events) {
  const report = session.you.organiser ? reportColumns(await fetchReport(session, event, events)) : [];
  const season = events.some((each) => each.event !== event.event) ? seasonColumns(events) : [];
  const columns = [...standingColumns(), statusColumn(event), ...lossColumns(), ...report, ...season];
  const rows = event.players.map((player) => withPresentName(session, player));
  return csvFile(`standings-${session.code}-${event.event}`, columns, rows);
}

/** @param {RoomSession} session */
export async function fetchPresentFile(session) {
  const present = presentEvent(session);
  const events = await fetchEvents(session);
  return fetchEventFile(session, events.find(({ event }) => event === present.event) ?? present, events);
}

/**
 * @param {RoomSession} session
 * @param {RoomEvent[]} events
 */
export function seasonFile(session, events) {
  const rows = seasonOf(events).map((row) => withPresentName(session, row));
  return csvFile(`season-${session.code}`, [...standingColumns(), ...lossColumns(), ...eventColumns(events)], rows);
}
