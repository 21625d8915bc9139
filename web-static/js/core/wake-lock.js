// Keeps the screen from dimming. Plain http and some browsers offer no way to.

/** @import { Watchable } from "./watchable.js" */

/** Longer than the longest turn, so that only a device which has been put aside goes dark. */
const IDLE_MS = 15 * 60_000;

const holders = new Set();
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

function update() {
  if (holders.size > 0 && !document.hidden) return void (lock ??= acquire());
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}

/** After a refusal, such as on a low battery, the next change asks again. */
function acquire() {
  // eslint-disable-next-line compat/compat -- a browser without it gives undefined
  const request = navigator.wakeLock?.request("screen");
  const asking = request?.catch(() => {
    if (lock === asking) lock = undefined;
  });
  return asking;
}

/**
 * @param {Watchable} session
 * @param {() => boolean} isUseful asked after each change
 * @param {AbortSignal} signal
 * @param {{evenIfIdle?: boolean}} [options]
 */
export function keepScreenOn(session, isUseful, signal, { evenIfIdle = false } = {}) {
  let idleTimer = 0;

  function release() {
    clearTimeout(idleTimer);
    holders.delete(isUseful);
    update();
  }

  function follow() {
    if (!isUseful()) return release();
    clearTimeout(idleTimer);
    if (!evenIfIdle) idleTimer = setTimeout(release, IDLE_MS);
    holders.add(isUseful);
    update();
  }

  session.watch(follow, signal);
  // A browser drops the lock whenever the tab is hidden.
  document.addEventListener("visibilitychange", follow, { signal });
  signal.addEventListener("abort", release);
}
