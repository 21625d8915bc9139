/** @import { Rules } from "../../core/types.js" */
import { duration, t } from "../../core/i18n.js";
import { matchLength } from "../../model/words.js";
import { html } from "../../ui/html.js";

/**
 * What a friend is being invited to.
 * @param {Rules} rules
 */
export function ruleChips(rules) {
  const chips = [matchLength(rules.bestOf)];
  if (rules.turnSeconds > 0) chips.push(t("rules.clock", { time: duration(rules.turnSeconds) }));
  if (rules.variant !== "classic") chips.push(t(`option.${rules.variant}`));
  if (rules.tiebreak) chips.push(t("option.tiebreak"));
  if (rules.chat === "reactions") chips.push(t("option.reactions"));
  return html`<ul class="chips">
    ${chips.map((chip) => html`<li>${chip}</li>`)}
  </ul>`;
}
