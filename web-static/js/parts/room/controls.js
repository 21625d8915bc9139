// The organiser's controls.
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { hasEnoughPlayers } from "../../model/room/organising.js";
import { openConfirmation } from "../../ui/sheet.js";

/**
 * Asks first. The question goes away if the event ends by itself.
 * @param {RoomSession} session
 * @param {boolean} now whether to call off the matches in play
 */
function confirmFinish(session, now) {
  const key = now ? "room.stop" : "room.finish";
  const confirm = () => session.requests.add({ type: "finish", now });
  const sheet = openConfirmation({ title: t(key), text: () => t(`${key}.about`), confirm });
  session.watch(() => session.room.phase !== "running" && sheet.close(), sheet.signal);
}

/** @param {RoomSession} session */
function confirmReopening({ requests }) {
  const confirm = () => requests.add({ type: "reopen" });
  openConfirmation({ title: t("action.again"), text: () => t("room.reopen.about"), style: "primary", confirm });
}

/**
 * Pause and Resume are one button, which keeps the focus.
 * @param {RoomSession} session
 * @returns {Action[]} one for the organiser of a running event, and otherwise none
 */
export function pauseActions({ room, you, requests }) {
  if (!you.organiser || room.phase !== "running") return [];
  const run = () => requests.add({ type: "pause", paused: !room.paused });
  const either = { id: "pause", disabled: requests.has("pause"), ignoresSecondTap: true, run };
  if (room.paused) return [{ ...either, label: t("room.resume"), icon: "play", style: "primary" }];
  return [{ ...either, label: t("room.pause"), icon: "pause" }];
}

/**
 * What pauses the event, or moves it on to its next phase.
 * @param {RoomSession} session
 * @returns {Action[]} none for anyone but the organiser
 */
export function phaseActions(session) {
  const { room, you, requests } = session;
  if (!you.organiser) return [];
  if (room.phase === "open") {
    const disabled = !hasEnoughPlayers(room) || requests.has("start");
    const run = () => requests.add({ type: "start" });
    return [{ id: "start", label: t("change.start"), style: "primary", disabled, run }];
  }
  if (room.phase === "finished") {
    const run = () => confirmReopening(session);
    return [{ id: "reopen", label: t("action.again"), style: "primary", disabled: requests.has("reopen"), run }];
  }
  const run = () => confirmFinish(session, room.ending);
  const [id, label] = room.ending ? ["stop", t("room.stop")] : ["finish", t("room.finish")];
  return [...pauseActions(session), { id, label, icon: "flag", disabled: requests.has("finish"), run }];
}
