/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, redirect } from "../../core/navigation.js";
import { spendSeekKey } from "../../model/search.js";
import { toast } from "../../ui/notices.js";

/**
 * Goes back to seeking if a game with a stranger is called off before both have come.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function awaitStranger(session, signal) {
  session.watch(() => {
    if (!historyEntry().sought) return;
    if (session.connection === "missing") {
      toast(t("stranger.calledOff"));
      redirect("stranger");
    } else if (session.presence && session.msUntilNoShow === Infinity) {
      spendSeekKey(session.key);
      keepInHistory({ sought: false });
    }
  }, signal);
}
