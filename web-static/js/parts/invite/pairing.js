/** @import { Mark, State } from "../../core/types.js" */
import { otherMark } from "../../model/rounds.js";
import { characterOf } from "../../model/words.js";
import { face } from "../../ui/faces.js";
import { html } from "../../ui/html.js";
import { markIcon } from "../../ui/icons.js";

/**
 * @param {Mark} mark
 * @param {string | null} character
 */
function seatTemplate(mark, character) {
  return html`<span class="portrait ${mark}${character ? "" : " vacant"}">
    ${character ? face(character) : "?"}<span class="badge">${markIcon(mark)}</span>
  </span>`;
}

/**
 * A picture of the host and whoever may take the other seat.
 * @param {State} state
 * @param {string | null} guest
 */
export function pairingTemplate(state, guest) {
  return html`<div class="pairing" aria-hidden="true">
    ${seatTemplate(state.host, characterOf(state, state.host))} ${seatTemplate(otherMark(state.host), guest)}
  </div>`;
}
