/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, redirect } from "../../core/navigation.js";
import { spendSeekKey } from "../../model/search.js";
import { toast } from "../../ui/notices.js";

/**
 * The clock starts when both strangers have come.
 * @param {Session} session
 */
function hasBegun({ state }) {
  return typeof state?.round?.msLeft === "number" || state?.match.result?.reason === "score";
}

/**
 * Going elsewhere calls the game off, so that the stranger isn't seated opposite nobody. One who has come meanwhile
 * has a match, which this must not give up.
 * @param {Session} session
 */
function callOff(session) {
  const progress = () => (hasBegun(session) ? "done" : "open");
  session.send({ id: "leave", lane: "game", message: () => ({ type: "leave", turn: session.turn }), progress });
}

/**
 * Looks after a game with a stranger until both have come, and goes back to seeking if it is called off.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function awaitStranger(session, signal) {
  const { sought, meanwhile } = historyEntry();
  let isWaiting = Boolean(sought);

  session.watch(() => {
    if (!isWaiting || (session.connection !== "missing" && !hasBegun(session))) return;
    isWaiting = false;
    if (session.connection !== "missing") {
      spendSeekKey(session.key);
      keepInHistory({ sought: false });
    } else if (session.outbox.has("leave")) {
      redirect("");
    } else {
      toast(t("stranger.calledOff"));
      redirect("stranger", { meanwhile });
    }
  }, signal);
  signal.addEventListener("abort", () => isWaiting && session.isSeated && callOff(session));
}
