// Asks the server to push what happens in games with friends, for when the page is closed.
import { language } from "../core/i18n.js";
import { canPush, isNotifying, notificationChanges, onNotifySwitch, pushStates } from "../core/notifications.js";
import { browserSubscription, endBrowserSubscription } from "../core/push-subscription.js";
import { deletePush, putPush } from "./api.js";
import { amendGame, savedGame, seatedGames } from "./saved-games.js";

/** An older game is asked for when it is next opened. */
const MOST_GAMES = 20;

/** @param {PushSubscription} subscription */
function describe({ endpoint }) {
  return `${language} ${endpoint}`;
}

/**
 * @param {string} code
 * @param {"asking" | "on" | "failed"} state
 */
function report(code, state) {
  pushStates.set(code, state);
  notificationChanges.notify();
}

/**
 * Asks once for each game, and only if the player has switched notifications on.
 * @param {string} code
 * @param {string} key of a seat
 * @param {string} [pushedTo] what the server was last sent, if that can be trusted to be there still
 */
export async function requestPushes(code, key, pushedTo) {
  if (!canPush() || !isNotifying() || pushStates.has(code)) return;
  report(code, "asking");
  try {
    const subscription = await browserSubscription();
    if (isNotifying() && pushedTo !== describe(subscription)) await putPush(code, key, subscription);
    if (!isNotifying()) return;
    amendGame(code, { pushedTo: describe(subscription) });
    report(code, "on");
  } catch {
    if (isNotifying()) report(code, "failed");
  }
}

/** Browsers replace their subscriptions from time to time, and the latest games then get the new one. */
export function requestPushesForLatestGames() {
  const games = seatedGames().filter(({ opponent }) => opponent === "friend");
  for (const { code } of games.slice(0, MOST_GAMES)) {
    const { key = "", pushedTo } = savedGame(code);
    requestPushes(code, key, pushedTo);
  }
}

/** Ending the browser's subscription stops every push, even if the server can't be told. */
async function stopPushes() {
  const subscription = await endBrowserSubscription();
  if (!subscription) return;
  for (const { code } of seatedGames()) {
    const { key = "", pushedTo } = savedGame(code);
    if (!pushedTo) continue;
    amendGame(code, { pushedTo: undefined });
    deletePush(code, key, subscription).catch(() => {});
  }
}

export function followNotifySwitch() {
  if (canPush()) onNotifySwitch(() => (isNotifying() ? requestPushesForLatestGames() : stopPushes()));
}
