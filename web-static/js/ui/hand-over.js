import { t } from "../core/i18n.js";
import { html } from "./html.js";
import { createShareBox, linkRangeWarning } from "./share.js";
import { openSheet } from "./sheet.js";

/**
 * Shows the link that carries a key to another device. The key is in its fragment, which no server or proxy sees.
 * @param {string} path
 * @param {string} key
 * @param {string} about what the link lets its holder do
 */
export function openHandOver(path, key, about) {
  const shareBox = createShareBox(`${path}#key=${key}`);
  openSheet({ title: t("menu.device"), content: () => [html`<p>${about}</p>`, shareBox, linkRangeWarning()] });
}
