import { preferences, savePreferences } from "./preferences.js";
import { assetUrl, site } from "./site.js";
import { browserStore } from "./storage.js";
import { Watchable } from "./watchable.js";

/**
 * How each request for pushes has gone since notifications were switched on, by the game's code.
 * @type {Map<string, "asking" | "on" | "failed">}
 */
export const pushStates = new Map();
/** Tells of the switch, and of `pushStates`. */
export const notificationChanges = new Watchable();

const SITE_PUSHES = Boolean(site.pushKey) && site.serviceWorker;
const switchFlips = new EventTarget();
/** @type {Map<string, Notification>} */
const shown = new Map();

/** Whether the server can reach this browser while the page is closed. */
export function canPush() {
  return SITE_PUSHES && "PushManager" in window;
}

/** An iPhone or an iPad notifies only for a site that has been added to its home screen. */
export function needsHomeScreen() {
  const isInIosBrowser = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 1;
  return isInIosBrowser && isSecureContext && SITE_PUSHES && !canNotify();
}

/** Plain http and an iPhone's browser have none, and a page inside another can't ask for them. */
export function canNotify() {
  return isSecureContext && "Notification" in window && window.top === window && (canPush() || canConstruct());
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

/** Whether pushes are off, and the browser would let the player switch them on. */
export function couldPush() {
  return canPush() && canNotify() && !isNotifying() && Notification.permission !== "denied";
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
  tellOfFlip();
  return isNotifying();
}

export function stopNotifying() {
  savePreferences({ notify: false });
  tellOfFlip();
}

/** @param {() => void} listener called when the player switches notifications on or off, on whichever screen */
export function onNotifySwitch(listener) {
  switchFlips.addEventListener("flip", listener);
}

function tellOfFlip() {
  pushStates.clear();
  switchFlips.dispatchEvent(new Event("flip"));
  notificationChanges.notify();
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
  try {
    const notification = new Notification(text, options);
    shown.set(tag, notification);
    notification.onclick = () => window.focus();
  } catch {
    // On a phone only the service worker can show one.
    navigator.serviceWorker.ready.then((worker) => worker.showNotification(text, options));
  }
  document.addEventListener("visibilitychange", () => closeNotifications(tag), { once: true });
}

/**
 * Closes what the page or a push has shown.
 * @param {string} tag
 */
export async function closeNotifications(tag) {
  shown.get(tag)?.close();
  if (!canPush() || !isNotifying()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const notification of await worker.getNotifications({ tag })) notification.close();
}
