/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { playerCharacter, playerName } from "../../model/room/room-words.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, repeat } from "../../ui/html.js";

/**
 * @typedef {object} ListOptions
 * @property {number} [most] how many to show. This tab's own player is always among them
 * @property {(player: RoomPlayer) => Content} [tools] what goes at the end of a row
 */

/**
 * @param {RoomSession} session
 * @param {number} most
 */
function shownPlayers(session, most) {
  const listed = listedPlayers(session);
  const shown = listed.filter((player, index) => index < most || player.id === session.you.player);
  return shown.map((player) => session.player(player.id) ?? player);
}

/** @param {RoomPlayer} player */
export function hasPlayed({ won, drawn, lost }) {
  return won + drawn + lost > 0;
}

/**
 * Those who went before they had played leave no trace.
 * @param {RoomSession} session
 */
export function listedPlayers({ room }) {
  return room.players.filter((player) => player.status !== "left" || hasPlayed(player));
}

/**
 * A face and a name, with whatever is unusual about the player.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
function whoTemplate(session, player) {
  const { id, status, removed } = player;
  const isAway = status === "resting" || status === "left";
  const isWorthSaying = status === "out" ? session.room.phase === "running" : isAway && !removed;
  const remark = (isWorthSaying && t(`player.${status}`)) || (id === session.you.player && t("seat.you"));
  return html`<span class="who">
    ${face(playerCharacter(player), isAway ? "asleep" : "calm")}
    <span><bdi>${playerName(player)}</bdi> ${remark ? html`<small>${remark}</small>` : nothing}</span>
  </span>`;
}

/**
 * Who has joined, before there is anything to rank them by.
 * @param {RoomSession} session
 * @param {ListOptions} options
 */
export function rosterTemplate(session, { most = Infinity, tools }) {
  return html`<ul class="roster">
    ${repeat(
      shownPlayers(session, most),
      (player) => player.id,
      (player) =>
        html`<li data-own=${ifTrue(player.id === session.you.player)}>
          ${whoTemplate(session, player)}${tools?.(player)}
        </li>`,
    )}
  </ul>`;
}

/**
 * @param {RoomSession} session
 * @param {ListOptions} options
 */
export function standingsTemplate(session, { most = Infinity, tools }) {
  /** @param {RoomPlayer} player */
  function row(player) {
    const { id, rank, won, drawn, lost, points } = player;
    return html`<tr data-own=${ifTrue(id === session.you.player)}>
      <td class="rank">${rank}</td>
      <th scope="row">${whoTemplate(session, player)}</th>
      ${[won, drawn, lost].map((count) => html`<td class="tally">${count}</td>`)}
      <td class="points">${points}</td>
      ${tools ? html`<td class="row-tools">${tools(player)}</td>` : nothing}
    </tr>`;
  }
  const unseen = (/** @type {string} */ text) => html`<span class="hidden-visually">${text}</span>`;
  return html`<table class="standings" aria-label=${t("room.standings")}>
    <thead>
      <tr>
        <th scope="col">${unseen(t("room.rank"))}</th>
        <th scope="col">${unseen(t("room.player"))}</th>
        ${["won", "drawn", "lost"].map((tally) => html`<th scope="col" class="tally">${t(`record.${tally}`)}</th>`)}
        <th scope="col">${t("room.points")}</th>
        ${tools ? html`<th scope="col">${unseen(t("room.remove"))}</th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${repeat(shownPlayers(session, most), (player) => player.id, row)}
    </tbody>
  </table>`;
}
