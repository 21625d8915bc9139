import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { pathFor } from "../../model/codes.js";
import { isRoom } from "../../model/room/rooms.js";
import { departAfter } from "../../ui/departures.js";
import { field } from "../../ui/fields.js";
import { createView, find, html, ifTrue } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";

/** @param {string} path which may have taken a room's code for a game's */
async function corrected(path) {
  const code = /^l\/(\w+)/.exec(path)?.[1];
  return code && (await isRoom(code)) ? path.replace("l", "r") : path;
}

/** The form that takes a code or a link, and goes where it leads. */
export function createCodeBox() {
  let isInvalid = false;

  const view = createView(() => {
    const box = html`<input
      placeholder="K7QM-2XPA"
      translate="no"
      dir="ltr"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid=${ifTrue(isInvalid)}
      @input=${() => showInvalid(false)}
    />`;
    return html`<form class="inline-form code-box" @submit=${submit}>
      ${field(t("home.code"), box)}
      <button class="button">${t("home.code.go")}</button>
    </form>`;
  });
  const input = /** @type {HTMLInputElement} */ (find(view.element, "input"));

  /** @param {boolean} invalid */
  function showInvalid(invalid) {
    isInvalid = invalid;
    view.draw();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const path = pathFor(input.value);
    if (path) return departAfter(() => corrected(path)).catch((error) => toast(errorText(codeOf(error))));
    toast(t("home.code.bad"));
    showInvalid(true);
    input.focus();
  }

  return view.element;
}
