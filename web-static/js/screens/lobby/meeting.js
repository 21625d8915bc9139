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
    const { connection, outbox, state } = session;
    // The clock starts when both have come, and only a round that they began can end in another way.
    const { msLeft = null, result } = state?.round ?? {};
    const hasBegun = msLeft !== null || (result && result.reason !== "abandoned");
    if (connection === "missing") {
      if (outbox.has("leave")) return redirect("");
      toast(t("stranger.calledOff"));
      redirect("stranger");
    } else if (hasBegun) {
      spendSeekKey(session.key);
      keepInHistory({ sought: false });
    }
  }, signal);
}
