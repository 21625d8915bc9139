/** @import { Watchable } from "../core/watchable.js" */
/** @import { Action, Content } from "./types.js" */
import { t } from "../core/i18n.js";
import { preferences, savePreferences } from "../core/preferences.js";
import { buttons } from "./buttons.js";
import { toggle } from "./fields.js";
import { html } from "./html.js";
import { createLanguagePicker } from "./language-picker.js";
import { createSettling } from "./settling.js";
import { openSheet } from "./sheet.js";
import { siteLinks } from "./site-links.js";

/**
 * Opens a menu that follows a session. It ends with the sound, the language and the site's links.
 * @param {Watchable} session
 * @param {object} entries
 * @param {() => Action[][]} entries.groups each action closes the menu first
 * @param {() => Action[]} [entries.tools] round buttons beside the title
 * @param {(redraw: () => void) => Content} entries.switches
 */
export function openMenuSheet(session, { groups, tools = () => [], switches }) {
  const languagePicker = createLanguagePicker();
  const isSettling = createSettling(redraw, { startsSettled: true });
  const sheet = openSheet({ title: t("app.menu"), content, tools: () => buttons(tools().map(closingFirst)) });
  session.watch(redraw, sheet.signal);

  function redraw() {
    sheet.draw();
  }

  function content() {
    const shown = groups();
    const settling = isSettling(shown.flatMap((actions) => actions.map((action) => action.id)).join());
    const soundSwitch = toggle({
      label: t("menu.sound"),
      checked: preferences().sound,
      change: (sound) => savePreferences({ sound }),
    });
    return [
      shown.map((actions) => html`<div class="menu">${buttons(actions.map(closingFirst), () => settling)}</div>`),
      soundSwitch,
      switches(redraw),
      languagePicker,
      siteLinks(),
    ];
  }

  /** @param {Action} action */
  function closingFirst(action) {
    function run() {
      sheet.close();
      action.run();
    }
    return { ...action, run };
  }
}
