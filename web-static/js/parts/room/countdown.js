/** @import { RoomSession } from "../../model/room/room-session.js" */
import { minutesAndSeconds, t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { createView, html, ifTrue } from "../../ui/html.js";

const TICK_MS = 250;
const LOW_SECONDS = 60;

/**
 * The time that an arena has left. It is hidden while none runs.
 * @param {RoomSession} session
 * @param {AbortSignal} signal
 */
export function createCountdown(session, signal) {
  const view = createView(() => {
    const seconds = Math.ceil((session.msLeft ?? 0) / 1000);
    return html`<span
      class="countdown"
      role="timer"
      translate="no"
      aria-label=${t("clock.label")}
      data-low=${ifTrue(seconds <= LOW_SECONDS)}
      data-paused=${ifTrue(session.room.paused)}
      ?hidden=${session.msLeft === null || session.room.ending}
      >${minutesAndSeconds(seconds)}</span
    >`;
  });
  every(TICK_MS, view.draw, signal);
  return view.element;
}
