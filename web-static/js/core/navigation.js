import { root, siteUrl } from "./site.js";

/**
 * Values kept with a history entry, where they survive a reload even with storage blocked.
 * @typedef {object} HistoryEntry
 * @property {string} [key] the key of this tab's seat
 * @property {string} [offeredKey] a key from a device link, until the server has said whether it holds a seat
 * @property {boolean} [created] whether the lobby was made in this tab
 * @property {boolean} [isPreview] whether the address is that of a new game which had yet to be stored
 * @property {boolean} [joinAtOnce] whether to take the free seat without asking for a name
 * @property {boolean} [sought] whether the lobby was found by a search, and the stranger has yet to come
 * @property {string} [meanwhile] the code of a game against the computer, played during a search
 * @property {{key: string, player: string}} [spareKey] with which a removed player is asking for another's place
 * @property {string} [reloadedFor] the build that the page has already reloaded to get
 * @property {boolean} [forSheet] whether the entry is there only so that Back can close a sheet
 */

const navigations = new EventTarget();
/** Where the tab was before a popstate, which doesn't say. */
let current = { url: location.href, entry: historyEntry() };
/** @type {(() => void) | null} */
let onBack = null;

/** The address within the site, with no slash at either end. */
export function currentPath() {
  return location.pathname.slice(root.pathname.length).replace(/\/$/, "");
}

export function currentFragment() {
  return location.hash;
}

/** @param {string} name */
export function queryValue(name) {
  return new URLSearchParams(location.search).get(name);
}

/** @returns {HistoryEntry} */
export function historyEntry() {
  return history.state ?? {};
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {HistoryEntry} entry
 * @param {string} url
 */
function writeHistory(method, entry, url) {
  history[method](entry, "", url);
  current = { url: location.href, entry };
}

/** Starts the current address's screen afresh. */
export function restartScreen() {
  navigations.dispatchEvent(new Event("navigate"));
}

/**
 * @param {string} path
 * @param {HistoryEntry} [entry]
 */
export function navigate(path, entry = {}) {
  writeHistory(historyEntry().forSheet ? "replaceState" : "pushState", entry, siteUrl(path));
  restartScreen();
}

/**
 * Changes the address without adding to the history, and leaves the screen as it is.
 * @param {string} path
 * @param {HistoryEntry} [entry]
 */
export function replaceAddress(path, entry = historyEntry()) {
  writeHistory("replaceState", entry, siteUrl(path));
}

/**
 * Goes on to another screen, so that Back skips this one.
 * @param {string} path
 * @param {HistoryEntry} [entry]
 */
export function redirect(path, entry = {}) {
  replaceAddress(path, entry);
  restartScreen();
}

/**
 * Also drops the address's fragment, which may hold a key.
 * @param {HistoryEntry} values
 */
export function keepInHistory(values) {
  writeHistory("replaceState", { ...historyEntry(), ...values }, location.pathname + location.search);
}

/**
 * Until the signal aborts, Back calls the listener and stays on the screen.
 * The entry that this adds is not removed afterwards, since history.back() would race with whatever comes next.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function catchBack(listener, signal) {
  if (!historyEntry().forSheet) writeHistory("pushState", { ...historyEntry(), forSheet: true }, location.href);
  onBack = listener;
  signal.addEventListener("abort", () => (onBack = null));
}

function followHistory() {
  const left = current;
  current = { url: location.href, entry: historyEntry() };
  const isSameScreen = left.url === current.url && Boolean(left.entry.forSheet) !== Boolean(current.entry.forSheet);
  if (!isSameScreen) return restartScreen();
  if (!left.entry.forSheet) return;
  writeHistory("replaceState", { ...left.entry, forSheet: false }, location.href);
  // With no sheet open the entry was left over from a closed one, and Back was meant to leave the screen.
  if (onBack) onBack();
  else history.back();
}

/** @param {() => void} listener called whenever the address's screen should start afresh */
export function onNavigation(listener) {
  navigations.addEventListener("navigate", listener);
  addEventListener("popstate", followHistory);
}
