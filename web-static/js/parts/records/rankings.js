// The standings of a past event, and of the season.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomEvent } from "../../model/room/records.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { dotted, t } from "../../core/i18n.js";
import { eventTitle } from "../../model/room/record-words.js";
import { lossesOf, participantsOf, withPresentName } from "../../model/room/records.js";
import { playerCharacter, playerName } from "../../model/room/room-words.js";
import { finishedOf, seasonOf } from "../../model/room/season.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, verbatim, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";

const UNUSUAL_LOSSES = /** @type {const} */ (["lostOnTime", "lostByAbsence", "lostByLot"]);

/** @param {string} text */
function unseen(text) {
  return html`<span class="hidden-visually">${text}</span>`;
}

/**
 * @template {RoomPlayer} Row
 * @param {RoomSession} session
 * @param {object} table
 * @param {string} table.label
 * @param {Row[]} table.rows
 * @param {(row: Row) => string} [table.remark]
 * @param {{heading: string, value: (row: Row) => number}} [table.column] one more, before the points
 */
function rankingTemplate(session, { label, rows, remark, column }) {
  /** @param {Row} row */
  function rowTemplate(row) {
    const { id, rank, won, drawn, lost, points } = row;
    const isOwn = id === session.you.player;
    const details = dotted(...[won, drawn, lost].map(String));
    const more = dotted(remark?.(row), isOwn && t("seat.you"));
    return html`<tr data-own=${ifTrue(isOwn)}>
      <td class="rank">${rank}</td>
      <th scope="row">
        <span class="who">
          ${face(playerCharacter(row))}
          <span>
            ${verbatim(playerName(row))} ${more ? html`<small>${more}</small>` : nothing}
            <small class="tallies">${details}</small>
          </span>
        </span>
      </th>
      ${column ? html`<td class="rank">${column.value(row)}</td>` : nothing}
      <td class="points">${points}</td>
    </tr>`;
  }
  const tallies = dotted(t("record.won"), t("record.drawn"), t("record.lost"));
  return html`<table class="standings" aria-label=${label}>
    <thead>
      <tr>
        <th scope="col">${unseen(t("room.rank"))}</th>
        <th scope="col">${unseen(t("room.player"))}<small class="tallies">${tallies}</small></th>
        ${column ? html`<th scope="col">${column.heading}</th>` : nothing}
        <th scope="col">${t("room.points")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map((row) => rowTemplate(withPresentName(session, row)))}
    </tbody>
  </table>`;
}

/**
 * @param {RoomSession} session
 * @param {RoomEvent} event
 */
export function eventStandingsTemplate(session, event) {
  const rows = participantsOf(event);
  /** @param {RoomPlayer} player */
  function remark(player) {
    const losses = lossesOf(player);
    const reasons = UNUSUAL_LOSSES.filter((reason) => losses[reason] > 0);
    return dotted(
      event.winners.includes(player.id) && t("player.winner"),
      ...reasons.map((reason) => t("results.count", { what: t(`results.${reason}`), n: losses[reason] })),
    );
  }
  if (rows.length === 0) return html`<p>${t("matches.none")}</p>`;
  return rankingTemplate(session, { label: t("room.standings"), rows, remark });
}

/**
 * @param {RoomSession} session
 * @param {RoomEvent} event
 */
function outcomeText(session, { players, winners }) {
  if (winners.length > 1) return t("room.winners", { count: winners.length });
  const winner = players.find(({ id }) => id === winners[0]);
  return winner ? t("recent.won", { name: playerName(withPresentName(session, winner)) }) : t("room.noWinner");
}

/**
 * The season's table, and the events that it adds up.
 * @param {RoomSession} session
 * @param {RoomEvent[]} events
 * @param {(event: RoomEvent) => void} open
 */
export function seasonTemplate(session, events, open) {
  const finished = finishedOf(events).reverse();
  const table = rankingTemplate(session, {
    label: t("season.title"),
    rows: seasonOf(events),
    column: { heading: t("season.events"), value: (row) => row.pointsByEvent.size },
  });
  /** @param {RoomEvent} event */
  const entry = (event) =>
    html`<li>
      <button type="button" class="record-row" @click=${() => open(event)}>
        <span>
          <b>${eventTitle(event)}</b>
          <small>${dotted(t(`format.${event.format}`), t(`variant.${event.rules.variant}`))}</small>
          <small>${withBdi(outcomeText(session, event))}</small>
        </span>
        ${icon("next")}
      </button>
    </li>`;
  return html`${table}
    <p class="aside">${t("season.about")}</p>
    <h3>${t("season.past")}</h3>
    <ul class="record-rows">
      ${finished.map(entry)}
    </ul>`;
}
