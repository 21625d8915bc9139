import { preferences, savePreferences } from "./preferences.js";
import { assetUrl, site } from "./site.js";
import { browserStore } from "./storage.js";

/** @type {Map<string, Notification>} */
const shown = new Map();

/** Plain http and iPhones have none, and a page inside another can't ask for them. */
export function canNotify() {
  return isSecureContext && "Notification" in window && window.top === window && canConstruct();
}

/**
 * Chrome on Android has the class and grants the permission, but its constructor throws. Trying shows nothing unless
 * the permission has been granted, and the answer is remembered, so that even then it happens once.
 */
function canConstruct() {
  if (preferences().notify) return true;
  if (browserStore.get("canNotify") === null) {
    try {
      new Notification(site.name, { silent: true }).close();
      browserStore.set("canNotify", true);
    } catch {
      browserStore.set("canNotify", false);
    }
  }
  return browserStore.get("canNotify") === true;
}

export function isNotifying() {
  return canNotify() && preferences().notify && Notification.permission === "granted";
}

/**
 * Asks the browser's permission.
 * @returns {Promise<boolean>} whether notifications are now on
 */
export async function startNotifying() {
  // Safari 15 takes a callback, and returns no promise.
  const permission = await new Promise((resolve) => Notification.requestPermission(resolve)?.then(resolve));
  savePreferences({ notify: permission === "granted" });
  return isNotifying();
}

export function stopNotifying() {
  savePreferences({ notify: false });
}

/**
 * Shows a notification if the tab is hidden and the person has asked for them. It goes when the tab is back in view.
 * @param {string} text
 * @param {string} tag a newer notification with the same tag replaces this one
 */
export function notifyIfHidden(text, tag) {
  if (!document.hidden || !isNotifying()) return;
  // One that replaces another is silent, unless `renotify` is set or, where that is unknown, the other has been closed.
  shown.get(tag)?.close();
  const options = { tag, renotify: true, icon: assetUrl("icons/icon-192.png") };
  const notification = new Notification(text, options);
  shown.set(tag, notification);
  notification.onclick = () => window.focus();
  document.addEventListener("visibilitychange", () => notification.close(), { once: true });
}
