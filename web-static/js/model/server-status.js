// Whether the server could be reached when it was last tried. navigator.onLine can't tell that.
import { every, isTabHidden, onOffline, onWake } from "../core/lifetime.js";
import { answersSoon } from "./api.js";

const RECHECK_MS = 4000;

export let isServerLost = false;

/**
 * @param {string} [path] what to ask the API for
 * @returns {Promise<boolean>} whether it answered
 */
export async function checkServer(path = "site") {
  isServerLost = !(await answersSoon(path));
  return !isServerLost;
}

/**
 * Checks now, whenever the network may have changed, and for as long as the server is lost.
 * @param {() => void} onChecked
 * @param {AbortSignal} signal
 */
export function followServer(onChecked, signal) {
  async function check() {
    await checkServer();
    if (!signal.aborted) onChecked();
  }
  every(RECHECK_MS, () => isServerLost && !isTabHidden() && check(), signal);
  onWake(check, signal);
  onOffline(check, signal);
  check();
}
