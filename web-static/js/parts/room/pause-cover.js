/** @import { Content } from "../../ui/types.js" */
import { html } from "../../ui/html.js";

/**
 * What takes the place of the boards while the event is paused.
 * @param {string} text
 * @param {Content} [controls]
 */
export function pauseCoverTemplate(text, controls) {
  return html`<div class="pause-cover">
    <span class="pause-sign"><i class="X"></i><i class="O"></i></span>
    <p>${text}</p>
    ${controls}
  </div>`;
}
