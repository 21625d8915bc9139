/** @import { Rules } from "../../core/types.js" */
import { ruleLabels } from "../../model/words.js";
import { html } from "../../ui/html.js";

/**
 * What a friend is being invited to.
 * @param {Rules} rules
 */
export function ruleChips(rules) {
  return html`<ul class="chips">
    ${ruleLabels(rules).map((label) => html`<li>${label}</li>`)}
  </ul>`;
}
