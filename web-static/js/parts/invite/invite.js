/** @import { Level, Pace } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { LEVELS } from "../../model/new-lobby.js";
import { areSeatsSaved } from "../../model/saved-games.js";
import { changeGame } from "../../model/rule-changes.js";
import { addBot } from "../../model/seats.js";
import { levelName, ruleLabels } from "../../model/words.js";
import { button, homeLink } from "../../ui/buttons.js";
import { chips } from "../../ui/chips.js";
import { select } from "../../ui/fields.js";
import { createView, html, nothing } from "../../ui/html.js";
import { gameNotifySwitch } from "../../ui/notify-switch.js";
import { paceField } from "../../ui/pace-field.js";
import { createLinkAndCode } from "./link-and-code.js";
import { pairingTemplate } from "./pairing.js";

/**
 * What the host sees while the other seat is free.
 * @param {Session} session
 * @param {object} options
 * @param {Content} options.tools the buttons in the top corner
 * @param {Content} options.changeButton
 * @param {Content} options.extras more things to do while waiting
 * @param {AbortSignal} signal
 */
export function createInvite(session, { tools, changeButton, extras }, signal) {
  const linkAndCode = createLinkAndCode({ kind: "lobby", code: session.code });
  const storageWarning = areSeatsSaved() ? nothing : html`<p class="warning">${t("storage.blocked")}</p>`;
  let botLevel = preferences().level;
  /** A slow game has no clock, and going back to playing now brings the clock back. */
  let liveTurnSeconds = session.game.rules.turnSeconds;
  /** @type {Pace | null} */
  let wantedPace = null;

  const view = createView(() => {
    const change = session.outbox.messages().find((message) => message.type === "changeRules");
    const pace = wantedPace ?? change?.rules.pace ?? session.game.rules.pace;
    const levels = select({
      values: LEVELS,
      chosen: botLevel,
      label: (level) => levelName(level, session.game.rules.variant),
      change: chooseLevel,
    });
    const botButton = button({
      label: t("invite.addBot"),
      style: "quiet",
      disabled: session.outbox.has("addBot"),
      run: () => addBot(session, botLevel),
    });
    return html`<div class="page invitation">
      <div class="bar">${homeLink()}${tools}</div>
      <div class="hero">
        ${pairingTemplate(session.game, null)}
        <h1>${t("invite.title")}</h1>
        <p class="waiting">${t("invite.waiting")}</p>
        ${chips(ruleLabels({ ...session.game.rules, pace: "live" }))} ${changeButton}
      </div>
      <div class="stack">
        ${storageWarning}
        <div class="pace-choice">
          ${paceField(pace, choosePace)}
          <p class="aside" aria-live="polite">${t(`pace.${pace}.about`)}</p>
        </div>
        <div class="card stack">${linkAndCode}</div>
        ${gameNotifySwitch(() => session.notify(), session)} ${extras}
        <div class="add-bot">
          ${botButton}<label><span class="hidden-visually">${t("option.level")}</span>${levels}</label>
        </div>
      </div>
    </div>`;
  });

  /** @param {Pace} pace */
  function choosePace(pace) {
    wantedPace = pace;
    sendPace();
    view.draw();
  }

  /** One change is sent at a time, so that the last of several quick taps counts. */
  function sendPace() {
    const { phase, rules } = session.game;
    if (rules.pace === "live") liveTurnSeconds = rules.turnSeconds;
    if (!wantedPace || phase !== "waiting" || session.outbox.count("game") > 0) return;
    const pace = wantedPace;
    wantedPace = null;
    if (pace !== rules.pace) changeGame(session, { pace, turnSeconds: pace === "slow" ? 0 : liveTurnSeconds });
  }

  /** @param {Level} level */
  function chooseLevel(level) {
    botLevel = level;
    savePreferences({ level });
  }

  session.watch(sendPace, signal);
  session.watch(view.draw, signal);
  return view.element;
}
