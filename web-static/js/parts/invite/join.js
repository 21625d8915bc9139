/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { otherMark } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { homeLink } from "../../ui/buttons.js";
import { field } from "../../ui/fields.js";
import { createView, html, ifTrue, withBdi } from "../../ui/html.js";
import { logo } from "../../ui/icons.js";
import { languagePicker } from "../../ui/language-picker.js";
import { createNameInput } from "../../ui/name-input.js";
import { ruleChips } from "./rule-chips.js";

/**
 * What the invited friend sees.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createJoin(session, signal) {
  const nameInput = createNameInput();

  const view = createView(() => {
    const { game, pending } = session;
    return html`<div class="page narrow">
      <div class="bar">${homeLink()}${languagePicker()}</div>
      <div class="hero">
        ${logo()}
        <h1>${withBdi(t("join.title", { name: seatName(game, game.host) }))}</h1>
        ${ruleChips(game.rules)}
        <p>${t("join.mark", { mark: otherMark(game.host) })}</p>
      </div>
      <form class="card stack" @submit=${join}>
        ${field(t("option.name"), nameInput.element)}
        <button class="button primary large" aria-busy=${ifTrue(pending)}>${t("join.join")}</button>
      </form>
    </div>`;
  });

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    session.sendUntilSettled({ type: "join", name: nameInput.name() });
  }

  session.watch(view.draw, signal);
  session.onRefusal((code) => {
    if (code === "bad_name") nameInput.showRefused();
  }, signal);
  return view.element;
}
