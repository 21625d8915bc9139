import { html } from "./html.js";

/** @param {string[]} labels */
export function chips(labels) {
  return html`<ul class="chips">
    ${labels.map((label) => html`<li>${label}</li>`)}
  </ul>`;
}
