/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { html } from "../../ui/html.js";
import { createShareBox, reachWarning } from "../../ui/share.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * Shows the link that carries a seat to another device. The key is in its fragment, which no server or proxy sees.
 * @param {Session} session
 */
export function openHandOver({ code, key }) {
  const shareBox = createShareBox(`l/${code}#key=${key}`);
  openSheet({
    title: t("menu.device"),
    content: () => [html`<p>${t("menu.device.about")}</p>`, shareBox, reachWarning()],
  });
}
