import { preferences, savePreferences } from "./preferences.js";
import { assetUrl, site } from "./site.js";

/** Plain http and iPhones have none, and a page inside another can't ask for them. */
export function canNotify() {
  return isSecureContext && "Notification" in window && window.top === window;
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
  savePreferences({ notify: permission === "granted" && canShowOne() });
  return isNotifying();
}

export function stopNotifying() {
  savePreferences({ notify: false });
}

/** Chrome on Android grants the permission, and then refuses a page's own notifications. */
function canShowOne() {
  try {
    new Notification(site.name, { silent: true }).close();
    return true;
  } catch {
    return false;
  }
}

/**
 * Shows a notification if the tab is hidden and the person has asked for them. It goes when the tab is back in view.
 * @param {string} text
 * @param {string} tag a newer notification with the same tag replaces this one
 */
export function notifyIfHidden(text, tag) {
  if (!document.hidden || !isNotifying()) return;
  const notification = new Notification(text, { tag, icon: assetUrl("icons/icon-192.png") });
  notification.onclick = () => window.focus();
  document.addEventListener("visibilitychange", () => notification.close(), { once: true });
}
