import { codeOf } from "../core/errors.js";
import { language, LANGUAGES, loadLanguage, t } from "../core/i18n.js";
import { savePreferences } from "../core/preferences.js";
import { button } from "./buttons.js";
import { createView, find, html, nothing } from "./html.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

const switches = new EventTarget();

/** @param {() => void} listener */
export function onLanguageSwitch(listener) {
  switches.addEventListener("switch", listener);
}

/**
 * After an upgrade the server no longer has this page's catalogues.
 * @param {string} code
 */
function reloadIn(code) {
  savePreferences({ language: code });
  location.reload();
}

/**
 * A closed list changes its value with every arrow key, so a choice that is made by keys waits for Enter, or for the
 * button that appears beside it.
 */
export function createLanguagePicker() {
  let isBrowsingByKey = false;
  let isUnconfirmed = false;

  const view = createView(() => {
    const options = Object.entries(LANGUAGES).map(
      ([code, name]) =>
        html`<option translate="no" value=${code} lang=${code} ?selected=${code === language}>${name}</option>`,
    );
    const confirmation = button({ label: t("app.language.use"), icon: "tick", style: "round", run: apply });
    return html`<div class="language">
      ${icon("globe")}
      <select aria-label=${t("app.language")} @keydown=${press} @pointerdown=${point} @change=${change}>
        ${options}
      </select>
      ${isUnconfirmed ? confirmation : nothing}
    </div>`;
  });
  const list = /** @type {HTMLSelectElement} */ (find(view.element, "select"));

  /** @param {KeyboardEvent} event */
  function press(event) {
    const opensList = event.key === "Enter" || event.key === " " || event.altKey;
    isBrowsingByKey = !opensList;
    if (event.key !== "Enter" || !isUnconfirmed) return;
    event.preventDefault();
    apply();
  }

  function point() {
    isBrowsingByKey = false;
  }

  function change() {
    isUnconfirmed = isBrowsingByKey && list.value !== language;
    view.draw();
    if (!isBrowsingByKey) apply();
  }

  async function apply() {
    const code = list.value;
    try {
      await loadLanguage(code);
    } catch (error) {
      if (codeOf(error) === "file_refused") return reloadIn(code);
      list.value = language;
      toast(t("error.network"));
      return;
    }
    const wasOvertaken = code !== language;
    if (wasOvertaken) return;
    savePreferences({ language: code });
    switches.dispatchEvent(new Event("switch"));
  }

  return view.element;
}
