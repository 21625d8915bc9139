/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { savePreferences } from "../../core/preferences.js";
import {
  askForNextRound,
  canAskForNextRound,
  canTakeBack,
  hasAskedForNextRound,
  offer,
} from "../../model/turn-commands.js";
import { isArranged, isSlow } from "../../model/rounds.js";
import { changeGame } from "../../model/rule-changes.js";
import { suggestedChange } from "../../model/suggestions.js";
import { levelName } from "../../model/words.js";

/** @param {Session} session */
function nextRoundLabel(session) {
  const { phase, rules } = session.game;
  if (hasAskedForNextRound(session))
    return t(isArranged(session.game) || isSlow(session.game) ? "seat.ready" : "action.waiting");
  return t(phase === "matchOver" || rules.bestOf === 0 ? "action.again" : "action.next");
}

/**
 * @param {Session} session
 * @returns {Action}
 */
export function nextRoundAction(session) {
  return {
    id: "ready",
    label: nextRoundLabel(session),
    style: "primary",
    disabled: !canAskForNextRound(session),
    run: () => askForNextRound(session),
  };
}

/**
 * @param {Session} session
 * @returns {Action}
 */
export function takeBackAction(session) {
  return {
    id: "undo",
    label: t(session.game.rules.opponent === "friend" ? "action.undo.ask" : "action.undo"),
    icon: "undo",
    disabled: !canTakeBack(session),
    ignoresSecondTap: true,
    run: () => offer(session, "undo"),
  };
}

/**
 * @param {Session} session
 * @param {() => void} showHint
 * @returns {Action}
 */
export function hintAction(session, showHint) {
  const disabled = !session.mover || session.outbox.count("game") > 0;
  return { id: "hint", label: t("action.hint"), icon: "hint", disabled, run: showHint };
}

/**
 * @param {Session} session
 * @returns {Action[]} one or none
 */
export function suggestionActions(session) {
  const change = suggestedChange(session);
  if (!change) return [];
  const what = "level" in change ? levelName(change.level, session.game.rules.variant) : t(`variant.${change.variant}`);
  function run() {
    if (change && "level" in change) savePreferences(change);
    changeGame(session, { ...change });
  }
  return [{ id: "suggestion", label: t("change.try", { what }), disabled: session.outbox.count("game") > 0, run }];
}
