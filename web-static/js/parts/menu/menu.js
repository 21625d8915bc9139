/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { canOffer, claim, msUntilClaimIsOffered, offer } from "../../model/play.js";
import { canChangeGame } from "../../model/rule-changes.js";
import { canRename } from "../../model/seats.js";
import { buttons } from "../../ui/buttons.js";
import { toggle } from "../../ui/fields.js";
import { html, nothing } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { notifySwitch } from "../../ui/notify-switch.js";
import { createSettling } from "../../ui/settling.js";
import { openSheet } from "../../ui/sheet.js";
import { endingActions } from "./endings.js";
import { openHandOver } from "./hand-over.js";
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
 */

/**
 * @param {Session} session
 * @param {OtherEntries} others
 * @param {AbortSignal} signal of the scene that the menu is opened from
 */
export function openMenu(session, others, signal) {
  const languagePicker = createLanguagePicker();
  const isSettling = createSettling(redraw, { startsSettled: true });
  const sheet = openSheet({ title: t("app.menu"), content });
  session.watch(redraw, sheet.signal);

  function redraw() {
    sheet.draw();
  }

  function content() {
    const groups = [roundActions(session, others), lobbyActions(session, others), endingActions(session, signal)];
    const settling = isSettling(groups.flatMap((actions) => actions.map((action) => action.id)).join());
    const soundSwitch = toggle({
      label: t("menu.sound"),
      checked: preferences().sound,
      change: (sound) => savePreferences({ sound }),
    });
    const isWithFriend = session.isSeated && session.game.rules.opponent === "friend";
    return [
      groups.map((actions) => html`<div class="menu">${buttons(actions.map(closingFirst), () => settling)}</div>`),
      soundSwitch,
      isWithFriend ? notifySwitch(redraw) : nothing,
      languagePicker,
    ];
  }

  /** @param {Action} action */
  function closingFirst(action) {
    function run() {
      sheet.close();
      action.run();
    }
    return { ...action, run };
  }
}

/**
 * @param {Session} session
 * @param {OtherEntries} others
 */
function roundActions(session, others) {
  const { phase, rules } = session.game;
  /** @type {Action[]} */
  const actions = [];
  if (!session.isSeated) return actions;
  if (msUntilClaimIsOffered(session) <= 0) {
    const disabled = session.outbox.count("game") > 0;
    actions.push({ id: "claim", label: t("claim.claim"), icon: "flag", disabled, run: () => claim(session) });
  }
  if (phase === "playing") {
    actions.push(
      others.takeBackAction(),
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
  const isPlayingFriend = isSeated && game.phase === "playing" && game.rules.opponent === "friend";
  /** @type {Action[]} */
  const actions = [];
  if (canChangeGame(session)) actions.push(others.changeAction());
  if (hasBegun && !isPlayingFriend) actions.push(others.reviewAction());
  if (canRename(session)) {
    actions.push({ id: "rename", label: t("menu.rename"), icon: "edit", run: () => openRename(session) });
  }
  if (hasBegun) actions.push({ id: "watch", label: t("menu.watch"), icon: "eye", run: others.inviteWatchers });
  if (isSeated) {
    actions.push({ id: "device", label: t("menu.device"), icon: "device", run: () => openHandOver(session) });
  }
  actions.push({ id: "learn", label: t("learn.title"), icon: "help", run: others.openLessons });
  return actions;
}
