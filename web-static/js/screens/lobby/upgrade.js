/** @import { Session } from "../../model/session.js" */
import { historyEntry, keepInHistory } from "../../core/navigation.js";
import { served } from "../../core/site.js";
import { isTypingOrInSheet } from "../../ui/busy.js";

/**
 * Picks up a new version of the page when that interrupts nothing.
 * @param {Session} session
 */
export function reloadIfUpgraded({ build, state, outbox, connection }) {
  // During a rolling upgrade the reload may fetch the old page again, so there is only one for each build.
  const isNewBuild = build !== served.build && build !== historyEntry().reloadedFor;
  if (connection !== "open" || !isNewBuild) return;
  if (!outbox.isEmpty || state?.phase === "playing" || isTypingOrInSheet()) return;
  keepInHistory({ reloadedFor: build });
  location.reload();
}
