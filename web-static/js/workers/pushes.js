// What the service worker does with a push. A notification's tag is its game's code, so a newer one replaces an older.

/**
 * It always shows one, because browsers end the subscription of a site that pushes without doing so.
 * @param {ServiceWorkerGlobalScope} worker
 * @param {PushEvent} event
 */
export function showPush({ registration }, event) {
  const { code, title, body } = event.data?.json() ?? {};
  const icon = `${registration.scope}${EDITION.assets}/icons/icon-192.png`;
  const options = { body, icon, tag: code, renotify: true };
  return registration.showNotification(title, options);
}

/**
 * Goes to the tab that has the game, or opens one.
 * @param {ServiceWorkerGlobalScope} worker
 * @param {Notification} notification
 */
export async function openGame({ clients, registration }, notification) {
  notification.close();
  const address = `${registration.scope}l/${notification.tag}`;
  const tabs = await clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.split(/[?#]/)[0] === address);
  // A tab's url is the one that it loaded, and it may show another screen by now.
  return tab ? (await tab.focus()).navigate(address) : clients.openWindow(address);
}
