import { t } from "../core/i18n.js";
import { preferences, savePreferences } from "../core/preferences.js";
import { inputOf } from "./fields.js";
import { createView, html, ifTrue, nothing } from "./html.js";

/** The box for the player's name, which is remembered as it is typed. */
export function createNameInput() {
  const rememberedName = preferences().name;
  /** @type {string | null} */
  let typedName = null;
  let isRefused = false;

  const view = createView(
    () =>
      html`<input
        value=${rememberedName}
        placeholder=${t("option.name.optional")}
        autocomplete="nickname"
        dir=${typedName ? "auto" : nothing}
        aria-invalid=${ifTrue(isRefused)}
        @input=${edit}
      />`,
  );

  /** @param {Event} event */
  function edit(event) {
    typedName = inputOf(event).value;
    isRefused = false;
    savePreferences({ name: typedName });
    view.draw();
  }

  return {
    element: view.element,
    name: () => typedName ?? rememberedName,
    showRefused() {
      isRefused = true;
      view.draw();
      view.element.focus();
    },
  };
}
