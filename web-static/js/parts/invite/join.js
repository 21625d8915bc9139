/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { site } from "../../core/site.js";
import { animalOf, ownName } from "../../model/names.js";
import { isSlow, otherMark } from "../../model/rounds.js";
import { join } from "../../model/seats.js";
import { ruleLabels, seatName } from "../../model/words.js";
import { homeLink } from "../../ui/buttons.js";
import { chips } from "../../ui/chips.js";
import { createView, html, ifTrue, withBdi } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { siteLinks } from "../../ui/site-links.js";
import { pairingTemplate } from "./pairing.js";

/**
 * What the invited friend sees.
 * @param {Session} session
 * @param {{element: Element, showRefused: () => void}} nameField
 * @param {AbortSignal} signal
 */
export function createJoin(session, nameField, signal) {
  const languagePicker = createLanguagePicker();

  const view = createView(() => {
    const { game, outbox } = session;
    return html`<div class="page invitation">
      <div class="bar">${homeLink()}${languagePicker}</div>
      <div class="hero">
        ${pairingTemplate(game, site.typedText ? animalOf(ownName()) : null)}
        <h1>${withBdi(t("join.title", { name: seatName(game, game.host) }))}</h1>
        ${chips(ruleLabels(game.rules))}
        <p>${t("join.mark", { mark: otherMark(game.host) })}</p>
        <p class="aside" ?hidden=${!isSlow(game)}>${t("pace.slow.about")}</p>
      </div>
      <form class="card stack" @submit=${submit}>
        ${nameField.element}
        <button class="button primary large" aria-busy=${ifTrue(outbox.has("join"))}>${t("join.join")}</button>
      </form>
      ${siteLinks()}
    </div>`;
  });

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    join(session, ownName(), (code) => {
      if (code === "bad_name") nameField.showRefused();
    });
  }

  session.watch(view.draw, signal);
  return view.element;
}
