import { language, LANGUAGES, loadLanguage, t } from "../core/i18n.js";
import { restartScreen } from "../core/navigation.js";
import { savePreferences } from "../core/preferences.js";
import { html } from "./html.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** @param {Event} event */
async function switchLanguage(event) {
  const picker = /** @type {HTMLSelectElement} */ (event.currentTarget);
  const code = picker.value;
  try {
    await loadLanguage(code);
  } catch {
    picker.value = language;
    toast(t("error.network"));
    return;
  }
  const wasOvertaken = code !== language;
  if (wasOvertaken) return;
  savePreferences({ language: code });
  restartScreen();
}

export function languagePicker() {
  const options = Object.entries(LANGUAGES).map(
    ([code, name]) => html`<option value=${code} lang=${code} ?selected=${code === language}>${name}</option>`,
  );
  return html`<div class="language">
    ${icon("globe")}
    <select aria-label=${t("app.language")} @change=${switchLanguage}>
      ${options}
    </select>
  </div>`;
}
