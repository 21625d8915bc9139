import { root, siteUrl } from "./site.js";

/**
 * Values kept with a history entry, where they survive a reload even with storage blocked.
 * @typedef {object} HistoryEntry
 * @property {string} [key] the key of this tab's seat
 * @property {boolean} [created] whether the lobby was made in this tab
 * @property {boolean} [joinAtOnce] whether to take the free seat without asking for a name
 * @property {string} [reloadedFor] the build that the page has already reloaded to get
 */

/** The address within the site, with no slash at either end. */
export function currentPath() {
  return location.pathname.slice(root.pathname.length).replace(/\/$/, "");
}

export function currentFragment() {
  return location.hash;
}

/** Starts the current address's screen afresh. */
export function restartScreen() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {string} path
 * @param {HistoryEntry} [entry]
 */
export function navigate(path, entry) {
  history.pushState(entry, "", siteUrl(path));
  restartScreen();
}

/** @returns {HistoryEntry} */
export function historyEntry() {
  return history.state ?? {};
}

/**
 * Also drops the address's fragment, which may hold a key.
 * @param {HistoryEntry} values
 */
export function keepInHistory(values) {
  history.replaceState({ ...history.state, ...values }, "", location.pathname + location.search);
}
