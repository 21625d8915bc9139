// The browser's one subscription at its maker's push service, which all games share.
import { keepPage } from "./kept-page.js";
import { within } from "./retry.js";
import { site } from "./site.js";

const PATIENCE_MS = 20_000;

/** @type {Promise<PushSubscription> | null} */
let subscribing = null;

async function subscribe() {
  await keepPage();
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: site.pushKey };
  try {
    return await pushManager.subscribe(options);
  } catch (error) {
    // The browser's subscription is for another key, as after the server's database was replaced.
    if (/** @type {Error} */ (error).name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  }
}

/** Rejects if the browser can't reach its push service. Calls that overlap share one request. */
export function browserSubscription() {
  subscribing ??= within(PATIENCE_MS, subscribe()).finally(() => (subscribing = null));
  return subscribing;
}

/** Gives the subscription that has ended, if there was one. */
export async function endBrowserSubscription() {
  await subscribing?.catch(() => {});
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  await subscription?.unsubscribe().catch(() => {});
  return subscription;
}
