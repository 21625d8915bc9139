/** @import { Mood } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { lastMatchText, playerCharacter, playerName } from "../../model/room/room-words.js";
import { canSitOut, isSittingOut, sitOut } from "../../model/room/taking-part.js";
import { buttons } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { html, nothing, verbatim, withBdi } from "../../ui/html.js";
import { otherPersonActions } from "./other-person.js";
import { outlookText, ownStandingText } from "./outlook.js";

/**
 * @param {RoomSession} session
 * @returns {Action[]} one or none
 */
export function restActions(session) {
  if (!canSitOut(session)) return [];
  const disabled = session.requests.has("rest");
  if (isSittingOut(session)) {
    const label = t(session.you.table ? "room.rest.never" : "room.back");
    return [{ id: "return", label, icon: "next", style: "primary", disabled, run: () => sitOut(session, false) }];
  }
  const label = t(session.you.table ? "room.rest.after" : "room.rest");
  return [{ id: "rest", label, icon: "pause", disabled, run: () => sitOut(session, true) }];
}

/**
 * Before a later event, somebody else may be at this device.
 * @param {RoomSession} session
 */
function cardActions(session) {
  const { phase, event } = session.room;
  if (phase !== "open" || isSittingOut(session)) return restActions(session);
  return event > 1 ? otherPersonActions(session) : [];
}

/**
 * @param {RoomSession} session
 * @returns {Mood}
 */
function moodOf({ room, me }) {
  if (me && room.winners.includes(me.id)) return "happy";
  return me?.status === "resting" || me?.status === "left" ? "asleep" : "calm";
}

/**
 * This tab's player: who they are, how they stand and what they are waiting for.
 * @param {RoomSession} session
 * @param {(arrangement: string) => boolean} isSettling
 * @param {Action[]} pastimes what they can do meanwhile
 */
export function ownCardTemplate(session, isSettling, pastimes) {
  const { me, room, isPlayer } = session;
  if (!me) return nothing;
  const isWaiting = me.status === "waiting" && room.phase !== "finished" && !room.paused;
  const hasSaidOutlook = isPlayer && room.phase === "finished";
  return html`<section class="card own-card">
    ${face(playerCharacter(me), moodOf(session))}
    <div>
      <h2>${verbatim(playerName(me))}</h2>
      <p class="own-standing">${ownStandingText(session)}</p>
    </div>
    <p class="aside" ?hidden=${!isPlayer || !session.you.last}>${withBdi(lastMatchText(session))}</p>
    <p
      class="outlook ${isWaiting ? "waiting" : ""}"
      data-focus-home=${hasSaidOutlook ? nothing : "true"}
      ?hidden=${hasSaidOutlook}
    >
      ${withBdi(outlookText(session))}
    </p>
    <div class="row">${buttons([...pastimes, ...cardActions(session)], isSettling)}</div>
  </section>`;
}
