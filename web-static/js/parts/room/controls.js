// The organiser's controls.
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action, Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { hasEnoughPlayers } from "../../model/room/organising.js";
import { playerName } from "../../model/room/room-words.js";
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
 * What moves the event on to its next phase.
 * @param {RoomSession} session
 * @returns {Action[]} one, or none for anyone but the organiser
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
  return [{ id, label, icon: "flag", disabled: requests.has("finish"), run }];
}

/**
 * The oldest request for a player's place.
 * @param {RoomSession} session
 * @returns {Note | null}
 */
export function placeQuestion(session) {
  const [oldest] = session.you.requests;
  if (!oldest) return null;
  const { request, player } = oldest;
  const id = `place-${request}`;
  const disabled = session.requests.has("grantPlace");
  const answer = (/** @type {boolean} */ accept) => () => session.requests.add({ type: "grantPlace", request, accept });
  return {
    id,
    text: t("seat.request", { name: playerName(session.player(player)) }),
    more: t("recover.number", { n: request }),
    tone: "ask",
    // The room's narrator announces it, on whichever screen it shows.
    silent: true,
    actions: [
      { id: `${id}-no`, label: t("offer.decline"), disabled, run: answer(false) },
      { id: `${id}-yes`, label: t("seat.grant"), style: "primary", disabled, run: answer(true) },
    ],
  };
}
