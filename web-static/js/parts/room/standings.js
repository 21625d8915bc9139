/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Content } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { attendance, isAway, playersAway, playersHere } from "../../model/room/attendance.js";
import { byName, lossesText, playerCharacter, statusText } from "../../model/room/room-words.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, repeat } from "../../ui/html.js";
import { nameTemplate } from "./moderation.js";

const TALLIES = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * @typedef {object} ListOptions
 * @property {number} [most] how many to show. This tab's own player is always among them
 * @property {boolean} [isBrief] for the big screen: leaves out those who are absent, and why matches were lost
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

/**
 * Once an event is over, it no longer matters who has closed their page.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
function isMissed(session, player) {
  return session.room.phase !== "finished" && isAway(session, player);
}

/**
 * Whatever is unusual about a player.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
function remarkOn(session, player) {
  const { room, you } = session;
  const { id, status, removed } = player;
  if (removed && you.organiser) return t("room.number", { n: id });
  if (isMissed(session, player)) return t("player.away");
  const hasStopped = !removed && (status === "resting" || status === "left");
  const isWorthSaying = hasStopped || status === "winner" || (status === "out" && room.phase === "running");
  return dotted(isWorthSaying && statusText(player), id === you.player && t("seat.you"));
}

/**
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 * @param {Content} [more]
 */
function whoTemplate(session, player, more = nothing) {
  const remark = remarkOn(session, player);
  const isAsleep = isMissed(session, player) || player.status === "resting" || player.status === "left";
  return html`<span class="who" data-away=${ifTrue(isMissed(session, player))}>
    ${face(playerCharacter(player), isAsleep ? "asleep" : "calm")}
    <span>${nameTemplate(session, player)} ${remark ? html`<small>${remark}</small>` : nothing}${more}</span>
  </span>`;
}

/**
 * @param {RoomSession} session
 * @param {RoomPlayer[]} players
 * @param {ListOptions} options
 */
export function facesTemplate(session, players, { most = Infinity, tools }) {
  return html`<ul class="roster">
    ${repeat(
      firstOf(session, players, most),
      (player) => player.id,
      (player) =>
        html`<li data-own=${ifTrue(player.id === session.you.player)}>
          ${whoTemplate(session, player)}${tools?.(player)}
        </li>`,
    )}
  </ul>`;
}

/**
 * Players who aren't here, under a heading that says so.
 * @param {RoomSession} session
 * @param {RoomPlayer[]} players
 * @param {ListOptions} options
 */
function awayTemplate(session, players, { most = Infinity, tools }) {
  if (players.length === 0) return nothing;
  /** @param {RoomPlayer} player */
  const entry = (player) =>
    html`<li>
      <span class="who" data-away="true"
        >${face(playerCharacter(player), "asleep")}${nameTemplate(session, player)}</span
      >
      ${tools?.(player)}
    </li>`;
  return html`<h3 class="aside">${t("room.away", { n: players.length })}</h3>
    <ul class="roster away">
      ${repeat(byName(players).slice(0, most), (player) => player.id, entry)}
    </ul>`;
}

/**
 * Who has joined, before there is anything to rank them by. Those who were removed are listed only with the tools
 * that can bring them back.
 * @param {RoomSession} session
 * @param {ListOptions} options
 */
export function rosterTemplate(session, options) {
  const { takingPart, absent } = attendance(session);
  const listed = takingPart.filter((player) => options.tools || !player.removed);
  return [facesTemplate(session, listed, options), awayTemplate(session, absent, options)];
}

/**
 * Who is here now and who isn't, by name.
 * @param {RoomSession} session
 * @param {ListOptions} options
 */
export function registerTemplate(session, options) {
  const here = byName(playersHere(session));
  return html`${awayTemplate(session, playersAway(session), options)}
    <h3 class="aside">${t("room.here", { n: here.length })}</h3>
    ${facesTemplate(session, here, options)}`;
}

/**
 * @param {RoomSession} session
 * @param {ListOptions} options
 */
export function standingsTemplate(session, options) {
  const { takingPart, absent } = attendance(session);
  const table = tableTemplate(session, takingPart, options);
  if (options.isBrief) return table;
  const hasLosses = takingPart.some(({ lost }) => lost > 0);
  return html`${table}
    <p class="aside" ?hidden=${!hasLosses}>${t("losses.others")}</p>
    ${awayTemplate(session, absent, options)}`;
}

/**
 * @param {RoomSession} session
 * @param {RoomPlayer[]} players
 * @param {ListOptions} options
 */
function tableTemplate(session, players, { most = Infinity, isBrief, tools }) {
  /** @param {RoomPlayer} player */
  function row(player) {
    const { id, rank, points } = player;
    const losses = isBrief ? "" : lossesText(player);
    const details = [
      together(TALLIES.map((tally) => player[tally])),
      losses ? html`<span class="losses">${losses}</span>` : nothing,
    ];
    return html`<tr data-own=${ifTrue(id === session.you.player)}>
      <td class="rank">${rank}</td>
      <th scope="row">${whoTemplate(session, player, details)}</th>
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
      ${repeat(firstOf(session, players, most), (player) => player.id, row)}
    </tbody>
  </table>`;
}

/** @param {RoomSession} session */
export function leagueRuleTemplate({ room }) {
  return room.format === "league" ? html`<p class="aside league-rule">${t("room.ranks.league")}</p>` : nothing;
}
