import { currentFragment, historyEntry, keepInHistory } from "../core/navigation.js";
import { savedGame, saveGame, saveGameInTab } from "./saved-games.js";

/** Doesn't use crypto.randomUUID, which is missing on plain http. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Finds or makes this tab's key for a lobby, and takes a handed-over one out of the address.
 * @param {string} code
 */
export function keyFor(code) {
  const saved = savedGame(code);
  const handedOver = /^#key=([\w-]{22,128})/.exec(currentFragment())?.[1];
  const key = handedOver ?? saved.key ?? historyEntry().key ?? newKey();
  const wouldReplaceSeat = saved.marks?.length && saved.key !== key;
  if (wouldReplaceSeat) saveGameInTab(code, key);
  saveGame(code, { key });
  keepInHistory({ key });
  return key;
}

/**
 * Lets this tab be another player than the browser's other tabs.
 * @param {string} code
 */
export function useNewKeyInTab(code) {
  const key = newKey();
  saveGameInTab(code, key);
  keepInHistory({ key });
}
