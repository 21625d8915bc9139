/** @import { Mark, Opponent, Room } from "../core/types.js" */
import { site } from "../core/site.js";
import { browserStore, isStorageWorking, tabStore } from "../core/storage.js";
import { dropCopy, dropSpares, pruneCopies } from "./device/copies.js";

/**
 * What this browser remembers about a lobby or a room.
 * @typedef {object} SavedGame
 * @property {string} [key]
 * @property {number} [visited] when, in milliseconds since 1970
 * @property {Mark[]} [marks] the seats that the key holds
 * @property {Opponent} [opponent]
 * @property {Pick<Room, "title" | "format">} [room] there once the key has a place in a room, or runs it
 * @property {string} [organiserKey] of a room in which `key` is a player's
 * @property {boolean} [onlyOrganises] whether `key` runs a room without playing in it
 * @property {string} [deviceCode] the code that the device's game took, when the server's turned out to be another
 * @property {boolean} [removed] whether it was taken off the home page's list. Its link still leads to the seat
 * @property {string} [hinted] the id of the last round with a hint
 * @property {string} [recorded] the id of the last round that was added to the record
 * @property {number} [streakBefore] the streak of perfect games before that round, until it is judged perfect
 * @property {string} [pushedTo] the language and the endpoint with which the server was last asked for pushes
 * @property {boolean} [chatMuted]
 * @property {number} [chatHeard] the `seq` of the last line that was shown in passing
 * @property {number} [chatRead] the `seq` of the last line that was seen in the open chat
 */

/** Well beyond the server's time, since the other player can keep a game alive there. */
export const KEPT_DAYS = Math.max(60, 2 * site.retentionDays);
const KEEP_MS = KEPT_DAYS * 24 * 3600_000;

/** @returns {Record<string, SavedGame>} */
function savedGames() {
  return browserStore.get("games") ?? {};
}

/** @param {Record<string, SavedGame>} games */
function storeUnexpired(games) {
  const kept = Object.entries(games).filter(([, game]) => Date.now() - (game.visited ?? 0) < KEEP_MS);
  browserStore.set("games", Object.fromEntries(kept));
  if (browserStore.isSaved("games")) return;
  // A key can't be had again, and a spare copy can.
  dropSpares();
  browserStore.set("games", Object.fromEntries(kept));
}

/** Whether the seats will outlive this tab. Storage that is nearly full takes a small value and refuses them. */
export function areSeatsSaved() {
  return isStorageWorking() && browserStore.isSaved("games");
}

/** Drops the games that have expired, and the copies that there is no more need or room for. */
export function pruneGames() {
  if (browserStore.get("games")) storeUnexpired(savedGames());
  const games = savedGames();
  pruneCopies((code) => code in games).forEach(forgetGame);
}

/** The lobbies in which this browser has a seat, the last visited first. */
export function seatedGames() {
  return Object.entries(savedGames())
    .filter(([, game]) => game.marks?.length && !game.removed)
    .map(([code, { marks = [], visited = 0, opponent }]) => ({ code, mark: marks[0], visited, opponent }))
    .sort((first, second) => second.visited - first.visited);
}

/** The rooms in which this browser has a place, the last visited first. */
export function savedRooms() {
  return Object.entries(savedGames())
    .flatMap(([code, { room, removed, visited = 0 }]) => (room && !removed ? [{ ...room, code, visited }] : []))
    .sort((first, second) => second.visited - first.visited);
}

/**
 * Changes the browser's entry from the home page, which doesn't count as a visit.
 * @param {string} code
 * @param {SavedGame} changes
 */
export function amendGame(code, changes) {
  const games = savedGames();
  if (games[code]) storeUnexpired({ ...games, [code]: { ...games[code], ...changes } });
}

/**
 * A tab with a seat of its own has its own entry, which comes before the browser's.
 * @param {string} code
 * @returns {SavedGame}
 */
export function savedGame(code) {
  return tabStore.get(code) ?? savedGames()[code] ?? {};
}

/**
 * @param {string} code
 * @param {SavedGame} changes
 */
export function saveGame(code, changes) {
  const game = { ...savedGame(code), ...changes, visited: Date.now() };
  if (tabStore.get(code)) tabStore.set(code, game);
  else storeUnexpired({ ...savedGames(), [code]: game });
}

/**
 * Gives this tab an entry of its own, leaving the browser's alone.
 * @param {string} code
 * @param {string} key
 */
export function saveGameInTab(code, key) {
  tabStore.set(code, { key });
}

/** @param {string} code */
export function forgetGame(code) {
  const games = { ...savedGames() };
  delete games[code];
  storeUnexpired(games);
  dropCopy(code);
}
