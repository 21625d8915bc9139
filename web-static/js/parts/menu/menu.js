/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { canOffer } from "../../model/play.js";
import { buttons } from "../../ui/buttons.js";
import { toggle } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { languagePicker } from "../../ui/language-picker.js";
import { openSheet } from "../../ui/sheet.js";
import { openHandOver } from "./hand-over.js";
import { openRename } from "./rename.js";
import { confirmResignation } from "./resign.js";

/**
 * The menu's entries that belong to other parts.
 * @typedef {object} OtherEntries
 * @property {() => Action} takeBackAction
 * @property {() => Action} reviewAction
 * @property {() => void} inviteWatchers
 * @property {() => void} openLessons
 */

/**
 * @param {Session} session
 * @param {OtherEntries} others
 */
export function openMenu(session, others) {
  const sheet = openSheet({ title: t("app.menu"), content });
  session.watch(sheet.draw, sheet.signal);

  function content() {
    const soundSwitch = toggle({
      label: t("menu.sound"),
      checked: preferences().sound,
      change: (sound) => savePreferences({ sound }),
    });
    return [group(roundActions(session, others)), group(lobbyActions(session, others)), soundSwitch, languagePicker()];
  }

  /** @param {Action[]} actions */
  function group(actions) {
    return html`<div class="menu">${buttons(actions.map(closingFirst))}</div>`;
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
  if (session.msUntilClaim <= 0) {
    actions.push({
      id: "claim",
      label: t("claim.claim"),
      icon: "flag",
      run: () => session.send({ type: "claim", turn: session.turn }),
    });
  }
  if (phase === "playing") {
    actions.push(
      others.takeBackAction(),
      {
        id: "draw",
        label: t(rules.opponent === "local" ? "action.draw.local" : "action.draw"),
        icon: "equal",
        disabled: !canOffer(session, "draw"),
        run: () => session.send({ type: "offer", turn: session.turn, what: "draw" }),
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
  if (hasBegun && !isPlayingFriend) actions.push(others.reviewAction());
  if (isSeated) actions.push({ id: "rename", label: t("menu.rename"), icon: "edit", run: () => openRename(session) });
  if (hasBegun) actions.push({ id: "watch", label: t("menu.watch"), icon: "eye", run: others.inviteWatchers });
  if (isSeated)
    actions.push({ id: "device", label: t("menu.device"), icon: "device", run: () => openHandOver(session) });
  actions.push({ id: "learn", label: t("learn.title"), icon: "help", run: others.openLessons });
  return actions;
}
