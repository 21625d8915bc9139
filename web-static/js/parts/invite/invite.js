/** @import { Level } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { LEVELS } from "../../model/new-lobby.js";
import { button, homeLink } from "../../ui/buttons.js";
import { field, select } from "../../ui/fields.js";
import { createView, html, nothing } from "../../ui/html.js";
import { ruleChips } from "./rule-chips.js";
import { createWaysIn } from "./ways-in.js";

/** @param {() => void} join */
function secondPlayerTemplate(join) {
  return html`<div class="card stack">
    <p class="aside">${t("invite.second.about")}</p>
    ${button({ label: t("invite.second"), icon: "local", run: join })}
  </div>`;
}

/**
 * What the host sees while the other seat is free.
 * @param {Session} session
 * @param {object} options
 * @param {Content} options.tools the buttons in the top corner
 * @param {(() => void) | null} options.joinAsSecondPlayer null if that isn't offered
 * @param {AbortSignal} signal
 */
export function createInvite(session, { tools, joinAsSecondPlayer }, signal) {
  const waysIn = createWaysIn(session.code);
  let botLevel = preferences().level;

  const view = createView(() => {
    const levels = select({
      values: LEVELS,
      chosen: botLevel,
      label: (level) => t(`level.${level}`),
      change: chooseLevel,
    });
    return html`<div class="page narrow">
      <div class="bar">${homeLink()}${tools}</div>
      <div class="hero">
        <h1>${t("invite.title")}</h1>
        <p class="waiting">${t("invite.waiting")}</p>
        ${ruleChips(session.game.rules)}
      </div>
      ${joinAsSecondPlayer ? secondPlayerTemplate(joinAsSecondPlayer) : nothing}
      <div class="card stack">${waysIn}</div>
      <div class="inline-form">
        ${field(t("option.level"), levels)} ${button({ label: t("invite.addBot"), icon: "bot", run: addBot })}
      </div>
    </div>`;
  });

  /** @param {Level} level */
  function chooseLevel(level) {
    botLevel = level;
    savePreferences({ level });
  }

  function addBot() {
    session.send({ type: "addBot", level: botLevel });
  }

  session.watch(view.draw, signal);
  return view.element;
}
