// The ways to be done with a game: leaving it, deleting it, and swapping it for a new link.
/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { navigate } from "../../core/navigation.js";
import { deleteGame, renewLink } from "../../model/closing.js";
import { isOnDevice } from "../../model/device/copies.js";
import { hasSomethingToLose, leave } from "../../model/turn-commands.js";
import { otherMark } from "../../model/rounds.js";

import { saveGame } from "../../model/saved-games.js";
import { seatName } from "../../model/words.js";
import { departAfter } from "../../ui/departures.js";
import { clearToast, toast } from "../../ui/notices.js";
import { openConfirmation } from "../../ui/sheet.js";

/**
 * @param {Session} session
 * @param {AbortSignal} signal aborts when the player has gone elsewhere
 * @returns {Action[]}
 */
export function endingActions(session, signal) {
  const { game, isSeated } = session;
  /** @type {Action[]} */
  const actions = [];
  if (!isSeated || game.room) return actions;
  if (hasPersonOpposite(session)) {
    actions.push({ id: "leave", label: t("end.leave"), icon: "leave", run: () => confirmLeaving(session, signal) });
  }
  if (!game.strangers || game.match.result) {
    actions.push({ id: "delete", label: t("end.delete"), icon: "bin", run: () => confirmDeletion(session) });
  }
  return actions;
}

/** @param {Session} session */
function hasPersonOpposite({ game }) {
  return game.phase !== "waiting" && game.rules.opponent === "friend";
}

/** @param {Session} session */
function opponentName({ game, marks }) {
  return seatName(game, otherMark(marks[0]));
}

/**
 * The player stays until the server has stored their leaving, so that a slow link can't lose it.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function confirmLeaving(session, signal) {
  function goHome() {
    saveGame(session.code, { removed: true });
    navigate("");
  }

  function confirm() {
    const leaving = new AbortController();
    signal.addEventListener("abort", () => leaving.abort());
    leave(session);
    session.watch(() => {
      if (session.outbox.has("leave")) return;
      leaving.abort();
      if (!hasSomethingToLose(session)) goHome();
    }, leaving.signal);
  }

  if (!hasSomethingToLose(session)) {
    leave(session);
    return goHome();
  }
  const key = session.game.rules.bestOf === 0 ? "end.leave.round" : "end.leave.match";
  openConfirmation({ title: t("end.leave"), text: () => t(key, { name: opponentName(session) }), confirm });
}

/** @param {unknown} error */
function tellFailure(error) {
  toast(errorText(codeOf(error)));
}

/** @param {Session} session */
function confirmDeletion(session) {
  async function work() {
    toast(t("app.sending"));
    await deleteGame(session);
    toast(t("end.deleted"));
    return "";
  }
  const confirm = () => departAfter(work).catch(tellFailure);
  const text = () => t(isOnDevice(session.code) ? "device.delete" : "end.delete.about");
  const canRenew = hasPersonOpposite(session) && !session.game.strangers && session.me === session.game.host;
  openConfirmation({ title: t("end.delete"), text, confirm, alternative: canRenew ? renewal(session) : null });
}

/** @param {Session} session */
function renewal(session) {
  async function work() {
    toast(t("app.sending"));
    const code = await renewLink(session);
    clearToast();
    return `l/${code}`;
  }
  const confirm = () => departAfter(work, { created: true }).catch(tellFailure);
  return { label: t("end.renew"), text: t("end.renew.about"), confirm };
}
