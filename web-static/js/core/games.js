import { keepInHistory } from "./site.js";
import { browserStore, tabStore } from "./storage.js";

// Twice as long as the server keeps an untouched lobby.
const KEEP_MS = 60 * 24 * 3600_000;

// crypto.randomUUID is missing on plain http.
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @returns {Record<string, SavedGame>} */
export const savedGames = () => browserStore.get("games") ?? {};

/** A tab with a seat of its own keeps its own notes. @param {string} code @returns {SavedGame} */
export const savedGame = (code) => tabStore.get(code) ?? savedGames()[code] ?? {};

/** @param {string} code @param {SavedGame | null} changes null forgets the lobby */
export function saveGame(code, changes) {
  const game = changes && { ...savedGame(code), ...changes, visited: Date.now() };
  if (game && tabStore.get(code)) return tabStore.set(code, game);
  const kept = Object.entries({ ...savedGames(), [code]: game }).filter(
    ([, each]) => Date.now() - (each?.visited ?? 0) < KEEP_MS,
  );
  browserStore.set("games", Object.fromEntries(kept));
}

/** Lets this tab play with its own key, leaving the browser's alone. @param {string} code @param {string} key */
export function useKeyInTab(code, key) {
  tabStore.set(code, { key });
  keepInHistory({ key });
}

/** Finds or makes this tab's key, and takes a handed-over one out of the address. @param {string} code */
export function keyFor(code) {
  const saved = savedGame(code);
  const handed = /^#key=([\w-]{22,128})/.exec(location.hash)?.[1];
  /** @type {string} */
  const key = handed ?? saved.key ?? history.state?.key ?? newKey();
  if (saved.marks?.length && saved.key !== key) useKeyInTab(code, key);
  saveGame(code, { key });
  keepInHistory({ key });
  return key;
}
