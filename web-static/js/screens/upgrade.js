import { historyEntry, keepInHistory } from "../core/navigation.js";
import { served } from "../core/site.js";
import { isTypingOrInSheet } from "../ui/busy.js";

/**
 * Picks up a new version of the page. A screen calls this only when it would interrupt no game.
 * @param {string} build of the page that the server has
 */
export function reloadIfUpgraded(build) {
  // During a rolling upgrade the reload may fetch the old page again, so there is only one for each build.
  const isNewBuild = build !== served.build && build !== historyEntry().reloadedFor;
  if (!isNewBuild || isTypingOrInSheet()) return;
  keepInHistory({ reloadedFor: build });
  location.reload();
}
