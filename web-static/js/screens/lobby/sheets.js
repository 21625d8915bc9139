// The buttons that lead from a lobby to a sheet or to another screen.
/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
/** @import { Surroundings } from "../types.js" */
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/navigation.js";
import { openWatcherInvitation } from "../../parts/invite/link-and-code.js";
import { openMenu } from "../../parts/menu/menu.js";
import { openChangeGame } from "../../parts/options/change-game.js";
import { takeBackAction } from "../../parts/table/actions.js";
import { button } from "../../ui/buttons.js";
import { openLessons } from "../learn/learn.js";
import { openReview } from "../review/review.js";

/**
 * @param {Session} session
 * @returns {Action}
 */
export function reviewAction(session) {
  return { id: "review", label: t("action.review"), icon: "review", run: () => openReview(session) };
}

/**
 * @param {Session} session
 * @returns {Action}
 */
export function changeAction(session) {
  return { id: "change", label: t("change.title"), icon: "sliders", run: () => openChangeGame(session) };
}

/** @returns {Action} */
export function newGameAction() {
  return { id: "home", label: t("missing.new"), run: () => navigate("") };
}

/** @returns {Action} */
export function newOpponentAction() {
  return { id: "stranger", label: t("stranger.another"), run: () => navigate("stranger") };
}

/**
 * @param {Session} session
 * @param {Surroundings} surroundings
 * @param {AbortSignal} signal
 */
export function menuButton(session, surroundings, signal) {
  const otherEntries = {
    takeBackAction: () => takeBackAction(session),
    reviewAction: () => reviewAction(session),
    changeAction: () => changeAction(session),
    inviteWatchers: () => openWatcherInvitation(session.code),
    openLessons: () => openLessons(session.game.rules.variant),
    surroundingActions: surroundings.menuActions,
  };
  const run = () => openMenu(session, otherEntries, signal);
  return button({ id: "menu", label: t("app.menu"), icon: "menu", style: "round", settling: session.isPreview, run });
}
