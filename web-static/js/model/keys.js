import { currentFragment, historyEntry, keepInHistory } from "../core/navigation.js";
import { savedGame, saveGame, saveGameInTab } from "./saved-games.js";

const WELL_FORMED = /^[\w-]{22,128}$/;

/** Doesn't use crypto.randomUUID, which is missing on plain http. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Finds or makes this tab's key for a lobby or a room.
 * @param {string} code
 */
export function keyFor(code) {
  const key = savedGame(code).key ?? historyEntry().key ?? newKey();
  saveGame(code, { key, removed: false });
  keepInHistory({ key });
  return key;
}

/**
 * The key of a device link, which is taken out of the address. The link may have been cut off, so the key replaces
 * nothing until the server has said that it holds a seat.
 * @returns {{key: string, isWellFormed: boolean} | null}
 */
export function offeredKey() {
  const key = /^#key=([\w-]*)/.exec(currentFragment())?.[1] ?? historyEntry().offeredKey;
  if (key === undefined) return null;
  keepInHistory({ offeredKey: key });
  return { key, isWellFormed: WELL_FORMED.test(key) };
}

export function forgetOfferedKey() {
  keepInHistory({ offeredKey: undefined });
}

/**
 * Keeps a key that holds a seat. If the browser has a seat under another key, this one is for this tab alone.
 * @param {string} code
 * @param {string} key
 */
export function adoptKey(code, key) {
  const saved = savedGame(code);
  if ((saved.marks?.length || saved.room) && saved.key !== key) saveGameInTab(code, key);
  saveGame(code, { key, removed: false });
  keepInHistory({ key, offeredKey: undefined });
}

/**
 * Gives up a key that has no place any more.
 * @param {string} code
 */
export function replaceKey(code) {
  const key = newKey();
  saveGame(code, { key, room: undefined });
  keepInHistory({ key });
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
