/** @import { Content } from "./types.js" */
import { html, live, nothing } from "./html.js";

/**
 * The input that an event is being handled on.
 * @param {Event} event
 */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * @param {string} label
 * @param {Content} control
 */
export function field(label, control) {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/**
 * @param {object} options
 * @param {string} options.label
 * @param {string} [options.about]
 * @param {boolean} options.checked
 * @param {boolean} [options.disabled]
 * @param {(checked: boolean) => void} options.change
 */
export function toggle({ label, about, checked, disabled, change }) {
  /** @param {Event} event */
  function flip(event) {
    change(inputOf(event).checked);
  }
  return html`<label class="toggle">
    <span>${label}${about ? html`<small>${about}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${live(checked)} ?disabled=${disabled} @change=${flip} />
  </label>`;
}

/**
 * @template {string | number} Value
 * @param {object} options
 * @param {Value[]} options.values
 * @param {Value} options.chosen
 * @param {(value: Value) => string} options.label
 * @param {(value: Value) => void} options.change
 */
export function select({ values, chosen, label, change }) {
  /** @param {Event} event */
  function choose(event) {
    change(values[/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex]);
  }
  return html`<select @change=${choose}>
    ${values.map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${label(value)}</option>`)}
  </select>`;
}

/**
 * A row of radio buttons. Each is named apart from its text, so that a stylesheet may show only its picture.
 * @template {string | number} Value
 * @param {object} options
 * @param {string} options.name
 * @param {string} options.legend
 * @param {boolean} [options.hidesLegend]
 * @param {readonly Value[]} options.values
 * @param {Value} options.chosen
 * @param {(value: Value) => string} options.label
 * @param {(value: Value) => Content} [options.picture]
 * @param {(value: Value) => void} options.change
 */
export function segments({ name, legend, hidesLegend, values, chosen, label, picture, change }) {
  const radios = values.map(
    (value) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          aria-label=${label(value)}
          .checked=${live(chosen === value)}
          @change=${() => change(value)}
        />
        <span aria-hidden="true">${picture?.(value)}<b>${label(value)}</b></span>
      </label>`,
  );
  return html`<fieldset>
    <legend class=${hidesLegend ? "hidden-visually" : nothing}>${legend}</legend>
    <div class="segments ${name}">${radios}</div>
  </fieldset>`;
}
