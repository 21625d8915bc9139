import { t } from "../core/i18n.js";
import { canNotify, isNotifying, startNotifying, stopNotifying } from "../core/notifications.js";
import { toggle } from "./fields.js";
import { nothing } from "./html.js";
import { toast } from "./notices.js";

/** @param {() => void} redraw */
export function notifySwitch(redraw) {
  /** @param {boolean} isWanted */
  async function change(isWanted) {
    if (!isWanted) stopNotifying();
    else if (!(await startNotifying())) toast(t("notify.refused"));
    redraw();
  }
  if (!canNotify()) return nothing;
  return toggle({ label: t("notify.label"), about: t("notify.about"), checked: isNotifying(), change });
}
