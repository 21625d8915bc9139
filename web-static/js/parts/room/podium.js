/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { drawnPlayers } from "../../model/room/attendance.js";
import { playerCharacter } from "../../model/room/room-words.js";
import { face } from "../../ui/faces.js";
import { cssVariable, html, ifTrue, nothing } from "../../ui/html.js";
import { nameTemplate } from "./moderation.js";

const STEPS = 3;
const MOST_ON_A_STEP = 6;

/**
 * @param {RoomSession} session
 * @param {RoomPlayer[]} players who share a rank
 * @param {boolean} showsPoints
 */
function stepTemplate(session, players, showsPoints) {
  const [{ rank, points }] = players;
  const shown = players.slice(0, MOST_ON_A_STEP);
  const unshown = players.length - shown.length;
  return html`<li data-rank=${rank} data-shared=${ifTrue(shown.length > 1)} ${cssVariable("--sharing", shown.length)}>
    <span class="faces">${shown.map((player) => face(playerCharacter(player), "happy"))}</span>
    <span class="names">
      ${shown.map((player) => html`${nameTemplate(session, player)} `)}
      ${unshown > 0 ? html`<small>${t("room.more", { n: unshown })}</small>` : nothing}
    </span>
    <span class="step">
      <b>${rank}</b> ${showsPoints ? html`<small>${t("room.pointsCount", { count: points })}</small>` : nothing}
    </span>
  </li>`;
}

/**
 * The first three ranks of an event that has a winner.
 * @param {RoomSession} session
 */
export function podiumTemplate(session) {
  const { room } = session;
  if (room.winners.length === 0) return nothing;
  const isByPoints = room.format !== "knockout";
  const drawn = drawnPlayers(room);
  /** @param {RoomPlayer} player */
  const hasEarnedIt = ({ id, points, absent }) => points > 0 || (drawn.includes(id) && !absent);
  // Whoever was removed during the event ranks last, which in a small room is still within the first three.
  const lastRank = Math.max(1, ...room.players.filter(({ removed }) => !removed).map(({ rank }) => rank));
  const placed = room.players.filter((player) => player.rank <= Math.min(STEPS, lastRank) && hasEarnedIt(player));
  const ranks = [...new Set(placed.map((player) => player.rank))];
  return html`<ol class="podium" aria-label=${t("room.podium")}>
    ${ranks.map((rank) =>
      stepTemplate(
        session,
        placed.filter((player) => player.rank === rank),
        isByPoints,
      ),
    )}
  </ol>`;
}
