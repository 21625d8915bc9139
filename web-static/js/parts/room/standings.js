/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Content } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { playerCharacter, statusText } from "../../model/room/room-words.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, repeat } from "../../ui/html.js";
import { nameTemplate } from "./moderation.js";

const TALLIES = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * @typedef {object} ListOptions
 * @property {number} [most] how many to show. This tab's own player is always among them
 * @property {(player: RoomPlayer) => Content} [tools] what goes at the end of a row
 */

/**
 * @param {RoomSession} session
 * @param {RoomPlayer[]} players
 * @param {number} most
 */
function firstOf({ you }, players, most) {
  return players.filter((player, index) => index < most || player.id === you.player);
}

/**
 * The three tallies, or their headings, for a screen that has no room for their columns.
 * @param {(string | number)[]} values
 */
function together(values) {
  return html`<small class="tallies">${dotted(...values.map(String))}</small>`;
}

/** @param {RoomPlayer} player */
export function hasPlayed({ won, drawn, lost }) {
  return won + drawn + lost > 0;
}

/**
 * Whatever is unusual about a player.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
function remarkOn({ room, you }, player) {
  const { id, status, removed } = player;
  if (removed && you.organiser) return t("room.number", { n: id });
  const isAway = !removed && (status === "resting" || status === "left");
  const isWorthSaying = isAway || status === "winner" || (status === "out" && room.phase === "running");
  return dotted(isWorthSaying && statusText(player), id === you.player && t("seat.you"));
}

/**
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 * @param {Content} [more]
 */
function whoTemplate(session, player, more = nothing) {
  const remark = remarkOn(session, player);
  return html`<span class="who">
    ${face(playerCharacter(player), player.status === "resting" || player.status === "left" ? "asleep" : "calm")}
    <span>${nameTemplate(session, player)} ${remark ? html`<small>${remark}</small>` : nothing}${more}</span>
  </span>`;
}

/**
 * Who has joined, before there is anything to rank them by. Those who were removed are listed only with the tools
 * that can bring them back.
 * @param {RoomSession} session
 * @param {ListOptions} options
 */
export function rosterTemplate(session, { most = Infinity, tools }) {
  const listed = session.standings.filter((player) => tools || !player.removed);
  return html`<ul class="roster">
    ${repeat(
      firstOf(session, listed, most),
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
    const { id, rank, points } = player;

    return html`<tr data-own=${ifTrue(id === session.you.player)}>
      <td class="rank">${rank}</td>
      <th scope="row">${whoTemplate(session, player, together(TALLIES.map((tally) => player[tally])))}</th>
      ${TALLIES.map((tally) => html`<td class="tally">${player[tally]}</td>`)}
      <td class="points">${points}</td>
      ${tools ? html`<td class="row-tools">${tools(player)}</td>` : nothing}
    </tr>`;
  }
  const unseen = (/** @type {string} */ text) => html`<span class="hidden-visually">${text}</span>`;
  return html`<table class="standings" aria-label=${t("room.standings")}>
    <thead>
      <tr>
        <th scope="col">${unseen(t("room.rank"))}</th>
        <th scope="col">${unseen(t("room.player"))}${together(TALLIES.map((tally) => t(`record.${tally}`)))}</th>
        ${TALLIES.map((tally) => html`<th scope="col" class="tally">${t(`record.${tally}`)}</th>`)}
        <th scope="col">${t("room.points")}</th>
        ${tools ? html`<th scope="col">${unseen(t("room.remove"))}</th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${repeat(firstOf(session, session.standings, most), (player) => player.id, row)}
    </tbody>
  </table>`;
}

/** @param {RoomSession} session */
export function leagueRuleTemplate({ room }) {
  return room.format === "league" ? html`<p class="aside league-rule">${t("room.ranks.league")}</p>` : nothing;
}
