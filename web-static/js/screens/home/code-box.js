import { t } from "../../core/i18n.js";
import { navigate } from "../../core/navigation.js";
import { field } from "../../ui/fields.js";
import { createView, html, ifTrue } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";
import { loadOnRequest } from "../loading/loading.js";
import { lazyModule } from "../loading/modules.js";

const loadCodes = lazyModule({
  url: new URL("../../model/codes.js", import.meta.url),
  load: () => import("../../model/codes.js"),
});

/** The form that takes a code or a link, and goes to its lobby. */
export function createCodeBox() {
  let isInvalid = false;

  const view = createView(() => {
    const box = html`<input
      placeholder="K7QM-2XPA"
      dir="ltr"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid=${ifTrue(isInvalid)}
      @input=${() => showInvalid(false)}
    />`;
    return html`<form class="inline-form" @submit=${submit}>
      ${field(t("home.code"), box)}
      <button class="button">${t("home.code.go")}</button>
    </form>`;
  });
  const input = /** @type {HTMLInputElement} */ (view.element.querySelector("input"));

  /** @param {boolean} invalid */
  function showInvalid(invalid) {
    isInvalid = invalid;
    view.draw();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    loadOnRequest(loadCodes, ({ lobbyPath }) => {
      const path = lobbyPath(input.value);
      if (path) return navigate(path);
      toast(t("home.code.bad"));
      showInvalid(true);
      input.focus();
    });
  }

  return view.element;
}
