// The script of the home page's lists is fetched only once there is something to list.
/** @import { createHistory } from "../../parts/history/history.js" */
import { onWake } from "../../core/lifetime.js";
import { preferences } from "../../core/preferences.js";
import { extraFiles } from "../../model/game-files.js";
import { playedRecords } from "../../model/record.js";
import { savedRooms, seatedGames } from "../../model/saved-games.js";
import { loadOrUpgrade } from "../upgrade.js";

export function hasHistory() {
  return seatedGames().length > 0 || savedRooms().length > 0 || playedRecords().length > 0;
}

/**
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 * @returns {() => ReturnType<typeof createHistory> | undefined} gives the lists once their script has come
 */
export function followHistory(redraw, signal) {
  const { variant } = preferences();
  /** @type {ReturnType<typeof createHistory> | undefined} */
  let history;

  function loadIfNeeded() {
    if (extraFiles.script || !hasHistory()) return;
    loadOrUpgrade(extraFiles, () => signal.aborted || redraw(), signal);
  }

  loadIfNeeded();
  // Another tab may have begun a game meanwhile.
  onWake(() => (extraFiles.script ? redraw() : loadIfNeeded()), signal);
  return () => (history ??= signal.aborted ? undefined : extraFiles.script?.createHistory(variant, redraw, signal));
}
