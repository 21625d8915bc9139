import { t } from "../../core/i18n.js";
import { preferences } from "../../core/preferences.js";
import { site } from "../../core/site.js";
import { engine } from "../../model/engine.js";
import { ownName, shownName } from "../../model/names.js";
import { isServerLost } from "../../model/server-status.js";
import { createNameField } from "../../parts/identity/name-field.js";
import { html, nothing, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";

function taglineKey() {
  if (!isServerLost) return "app.tagline";
  return engine.isStarted() ? "offline.home" : "error.network";
}

/**
 * The name is saved as it is typed, so Enter only has to put the box and a phone's keyboard away.
 * @param {KeyboardEvent} event
 */
function leaveOnEnter({ key, isComposing, target }) {
  if (key === "Enter" && !isComposing) /** @type {HTMLElement} */ (target).blur();
}

/**
 * Greets the player by name. The box for the name lies over those words, and shows while it has the focus.
 * @param {() => void} onChange
 */
export function createGreeting(onChange) {
  return createNameField(onChange, ({ portrait, box, dice }) => {
    const byName = html`<b>${withBdi(t("home.hello", { name: shownName(ownName()) }))}${icon("edit")}</b>${box}`;
    // Another animal would replace a typed name, which a stray tap on the face must not do.
    const offersAnimals = site.typedText && !preferences().name;
    return html`<div class="greeting">
      <div class="own-face">${portrait}${offersAnimals ? dice : nothing}</div>
      <p @keydown=${leaveOnEnter}>
        ${site.typedText ? byName : html`<b>${t("react.hello")}</b>`}<span role="status">${t(taglineKey())}</span>
      </p>
    </div>`;
  });
}
