// The standings across a room's finished events.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomEvent } from "./records.js" */
import { participantsOf } from "./records.js";

const TOTALS = /** @type {const} */ (["points", "won", "drawn", "lost", "lostOnTime", "lostByAbsence", "lostByLot"]);

/** @typedef {RoomPlayer & {pointsByEvent: Map<number, number>}} SeasonRow only the events that they took part in */

/** @param {RoomEvent[]} events */
export function finishedOf(events) {
  return events.filter(({ finishedAt }) => finishedAt !== undefined);
}

/**
 * As within one event: by points and then by wins, with removed players last.
 * @param {RoomPlayer} first
 * @param {RoomPlayer} second
 */
function byResults(first, second) {
  const removal = Number(Boolean(first.removed)) - Number(Boolean(second.removed));
  return removal || second.points - first.points || second.won - first.won;
}

/**
 * Everybody who took part in a finished event, by rank.
 * @param {RoomEvent[]} events
 */
export function seasonOf(events) {
  /** @type {Map<string, SeasonRow>} */
  const totals = new Map();
  for (const event of finishedOf(events)) {
    for (const player of participantsOf(event)) {
      const before = totals.get(player.id);
      const row = { ...player, pointsByEvent: before?.pointsByEvent ?? new Map() };
      for (const total of TOTALS) row[total] = (player[total] ?? 0) + (before?.[total] ?? 0);
      row.pointsByEvent.set(event.event, player.points);
      totals.set(player.id, row);
    }
  }
  const rows = [...totals.values()].sort(byResults);
  for (const [index, row] of rows.entries()) {
    const isLevel = index > 0 && byResults(rows[index - 1], row) === 0;
    row.rank = isLevel ? rows[index - 1].rank : index + 1;
  }
  return rows;
}
