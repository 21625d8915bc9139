/** @import { Session } from "../../model/session.js" */
import { isTabHidden, onWake } from "../../core/lifetime.js";
import { closeNotifications, notificationChanges, pushStates } from "../../core/notifications.js";
import { requestPushes } from "../../model/push.js";
import { isSlow } from "../../model/rounds.js";

/**
 * Has the server push this game to the player whenever they aren't looking at it.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function pushWhileAway(session, signal) {
  const { code, key } = session;

  function ask() {
    const { state, me, connection } = session;
    if (connection === "open" && me && state?.rules.opponent === "friend" && !state.room) requestPushes(code, key);
  }

  /** A phone stops a hidden tab's script and may keep its socket open, and the server pushes nobody who is connected. */
  function disconnectIfHidden() {
    const isIdle = session.connection === "open" && session.outbox.isEmpty;
    if (isTabHidden() && isIdle && isSlow(session.game) && pushStates.get(code) === "on") session.suspend();
  }

  // Each visit asks afresh, because the server may have dropped the subscription.
  pushStates.delete(code);
  closeNotifications(code);
  onWake(() => closeNotifications(code), signal);
  notificationChanges.watch(() => session.notify(), signal);
  session.watch(ask, signal);
  session.watch(disconnectIfHidden, signal);
  document.addEventListener("visibilitychange", disconnectIfHidden, { signal });
}
