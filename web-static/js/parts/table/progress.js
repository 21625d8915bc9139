/** @import { RoundOutcome } from "../../model/match-progress.js" */
/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { isOnDevice } from "../../model/device/copies.js";
import { roundLabel, tallyText } from "../../model/words.js";
import { html, nothing } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";

/** @param {number} count */
function watchersTemplate(count) {
  if (count === 0) return nothing;
  const label = t("score.watchers", { count });
  return html`<span class="watchers" role="img" aria-label=${label} title=${label}>${icon("eye")}${count}</span>`;
}

/**
 * The round's number, a pip for each round of the match, the watchers or that there can be none, and the tally.
 * @param {Session} session
 * @param {RoundOutcome[]} outcomes
 */
export function progressTemplate({ game, me, presence }, outcomes) {
  const tally = game.room ? "" : tallyText(game, me ?? "X", { isBrief: true });
  const pips = outcomes.map((outcome) => html`<i class=${outcome === "unknown" ? "" : outcome}></i>`);
  return html`<div class="progress">
    <h1>${roundLabel(game)}</h1>
    <div>
      <span class="pips" aria-hidden="true">${pips}</span>
      <span>${watchersTemplate(presence?.watchers ?? 0)}</span>
      ${isOnDevice(game.code) ? html`<small>${t("device.here")}</small>` : nothing}
      ${tally ? html`<small class="tally">${tally}</small>` : nothing}
    </div>
  </div>`;
}
