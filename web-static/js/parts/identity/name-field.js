/** @import { Content, Template } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { site } from "../../core/site.js";
import { alias, animalOf, changeAlias, ownName, shownName } from "../../model/names.js";
import { button } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { field, inputOf } from "../../ui/fields.js";
import { createView, html, ifTrue, live, nothing } from "../../ui/html.js";
import { announce } from "../../ui/notices.js";

/** @typedef {(parts: {portrait: Content, box: Content, dice: Content}) => Template} Layout */

/** @type {Layout} */
function inForm({ portrait, box, dice }) {
  return html`<div class="name-field" ?hidden=${!site.typedText}>${portrait} ${box} ${dice}</div>`;
}

/**
 * The player's face and name, which are remembered as they change. A site without typed text picks both itself.
 * @param {() => void} [onChange]
 * @param {Layout} [layout]
 */
export function createNameField(onChange, layout = inForm) {
  let isRefused = false;

  const view = createView(() => {
    const { name } = preferences();
    const input = html`<input
      .value=${live(name)}
      placeholder=${shownName(alias())}
      autocomplete="nickname"
      translate="no"
      dir=${name ? "auto" : nothing}
      aria-invalid=${ifTrue(isRefused)}
      @input=${edit}
    />`;
    return layout({
      portrait: face(animalOf(ownName())),
      box: field(t("option.name"), input),
      dice: button({ label: t("option.name.another"), icon: "dice", style: "round", run: pickAnother }),
    });
  });

  function changed() {
    isRefused = false;
    view.draw();
    onChange?.();
  }

  /** @param {Event} event */
  function edit(event) {
    savePreferences({ name: inputOf(event).value });
    changed();
  }

  function pickAnother() {
    changeAlias();
    announce(shownName(alias()));
    changed();
  }

  return {
    ...view,
    showRefused() {
      isRefused = true;
      view.draw();
      view.element.querySelector("input")?.focus();
    },
  };
}
