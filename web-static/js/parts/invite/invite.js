/** @import { Level } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { LEVELS } from "../../model/new-lobby.js";
import { areSeatsSaved } from "../../model/saved-games.js";
import { addBot } from "../../model/seats.js";
import { levelName, ruleLabels } from "../../model/words.js";
import { button, homeLink } from "../../ui/buttons.js";
import { chips } from "../../ui/chips.js";
import { select } from "../../ui/fields.js";
import { createView, html, nothing } from "../../ui/html.js";
import { notifySwitch } from "../../ui/notify-switch.js";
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

  const view = createView(() => {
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
        ${chips(ruleLabels(session.game.rules))} ${changeButton}
      </div>
      <div class="stack">
        ${storageWarning}
        <div class="card stack">${linkAndCode}</div>
        ${notifySwitch(redraw)} ${extras}
        <div class="add-bot">
          ${botButton}<label><span class="hidden-visually">${t("option.level")}</span>${levels}</label>
        </div>
      </div>
    </div>`;
  });

  function redraw() {
    view.draw();
  }

  /** @param {Level} level */
  function chooseLevel(level) {
    botLevel = level;
    savePreferences({ level });
  }

  session.watch(redraw, signal);
  return view.element;
}
