/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { restartScreen } from "../../core/navigation.js";
import { isStorageWorking } from "../../core/storage.js";
import { adoptKey } from "../../model/keys.js";
import { answerRollCalls } from "../../model/roll-call.js";
import { forgetGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { rejectOfferedKey } from "../device-links.js";

/**
 * Remembers the seat that a tab holds.
 * @param {Session} session
 * @param {boolean} isOnTrial
 * @param {AbortSignal} signal
 */
export function keepSeat(session, isOnTrial, signal) {
  const { code, key } = session;
  let isSaved = false;

  function save() {
    isSaved = true;
    if (isOnTrial) adoptKey(code, key);
    saveGame(code, { marks: session.marks, opponent: session.game.rules.opponent });
    // The invitation has the warning on its page.
    if (session.state?.round && !isStorageWorking()) toast(t("storage.blocked"));
  }

  answerRollCalls(code, () => session.isSeated, signal);
  session.watch(() => {
    if (session.connection === "missing") return forgetGame(code);
    if (!session.state || isSaved) return;
    if (session.isSeated) return save();
    if (!isOnTrial) return;
    rejectOfferedKey();
    restartScreen();
  }, signal);
}
