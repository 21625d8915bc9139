/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { isOnDevice } from "../../model/device/copies.js";
import { canOffer, claim, msUntilClaimIsOffered, offer } from "../../model/turn-commands.js";
import { isArranged } from "../../model/rounds.js";
import { canChangeGame } from "../../model/rule-changes.js";
import { canRename } from "../../model/seats.js";
import { openHandOver } from "../../ui/hand-over.js";
import { html, nothing } from "../../ui/html.js";
import { openMenuSheet } from "../../ui/menu-sheet.js";
import { gameNotifySwitch, notifySwitch } from "../../ui/notify-switch.js";
import { endingActions } from "./endings.js";
import { openRename } from "./rename.js";
import { confirmResignation } from "./resign.js";

/**
 * The menu's entries that belong to other parts.
 * @typedef {object} OtherEntries
 * @property {() => Action} takeBackAction
 * @property {() => Action} reviewAction
 * @property {() => Action} changeAction
 * @property {() => void} inviteWatchers
 * @property {() => void} openLessons
 * @property {() => Action[]} surroundingActions
 */

/**
 * @param {Session} session
 * @param {OtherEntries} others
 * @param {AbortSignal} signal of the scene that the menu is opened from
 */
export function openMenu(session, others, signal) {
  const isWithFriend = () => session.isSeated && session.game.rules.opponent === "friend";
  openMenuSheet(session, {
    groups: () => [
      roundActions(session, others),
      lobbyActions(session, others),
      [...others.surroundingActions(), ...endingActions(session, signal)],
    ],
    tools: () => tools(session, others),
    switches: (redraw) => [
      isWithFriend() ? notifyControl(session, redraw) : nothing,
      isOnDevice(session.code) ? html`<p class="aside">${t("device.only")}</p>` : nothing,
    ],
  });
}

/**
 * A room's tables have no pushes.
 * @param {Session} session
 * @param {() => void} redraw
 */
function notifyControl(session, redraw) {
  return session.game.room ? notifySwitch(redraw) : gameNotifySwitch(redraw, session);
}

/**
 * @param {Session} session
 * @param {OtherEntries} others
 */
function roundActions(session, others) {
  const { phase, rules } = session.game;
  /** @type {Action[]} */
  const actions = [];
  if (!session.isSeated || session.isPaused) return actions;
  if (msUntilClaimIsOffered(session) <= 0) {
    const disabled = session.outbox.count("game") > 0;
    actions.push({ id: "claim", label: t("claim.claim"), icon: "flag", disabled, run: () => claim(session) });
  }
  if (phase === "playing" && session.msUntilNoShow === Infinity) {
    // Without a friend to ask, Take back is under the board.
    if (rules.opponent === "friend" && !isArranged(session.game)) actions.push(others.takeBackAction());
    actions.push(
      {
        id: "draw",
        label: t(rules.opponent === "local" ? "action.draw.local" : "action.draw"),
        icon: "equal",
        disabled: !canOffer(session, "draw"),
        run: () => offer(session, "draw"),
      },
      { id: "resign", label: t("action.resign"), icon: "flag", run: () => confirmResignation(session) },
    );
  }
  return actions;
}

/**
 * @param {Session} session
 * @param {OtherEntries} others
 */
function lobbyActions(session, others) {
  const { game, isSeated } = session;
  const hasBegun = game.phase !== "waiting";
  const isCompeting = isSeated && game.phase === "playing" && (game.rules.opponent === "friend" || game.room);
  /** @type {Action[]} */
  const actions = [];
  if (canChangeGame(session)) actions.push(others.changeAction());
  if (hasBegun && !isCompeting && !session.isPaused) actions.push(others.reviewAction());
  if (canRename(session)) {
    actions.push({ id: "rename", label: t("menu.rename"), icon: "edit", run: () => openRename(session) });
  }
  if (isSeated && hasOwnLink(session)) {
    const run = () => openHandOver(`l/${game.code}`, session.key, t("menu.device.about"));
    actions.push({ id: "device", label: t("menu.device"), icon: "device", run });
  }
  return actions;
}

/**
 * What changes nothing in the game stays out of the list.
 * @param {Session} session
 * @param {OtherEntries} others
 */
function tools(session, others) {
  /** @type {Action[]} */
  const actions = [];
  if (session.game.phase !== "waiting" && hasOwnLink(session)) {
    actions.push({ id: "watch", label: t("menu.watch"), icon: "share", style: "round", run: others.inviteWatchers });
  }
  actions.push({ id: "learn", label: t("learn.title"), icon: "help", style: "round", run: others.openLessons });
  return actions;
}

/** @param {Session} session */
function hasOwnLink({ game }) {
  return !game.room && !isOnDevice(game.code);
}
