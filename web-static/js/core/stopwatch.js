// The monotonic clock stands still while a device sleeps, and the time of day may be wrong or be changed.
// So time is counted on the first, and any leap of the second ahead of it is added as sleep.

const SHORTEST_SLEEP_MS = 1000;

const sleeps = new EventTarget();
let sleptMs = 0;
let lastOffset = Date.now() - performance.now();

/** Milliseconds since the page loaded, sleep included. */
export function elapsedMs() {
  const offset = Date.now() - performance.now();
  if (offset - lastOffset > SHORTEST_SLEEP_MS) {
    sleptMs += offset - lastOffset;
    queueMicrotask(() => sleeps.dispatchEvent(new Event("sleep")));
  }
  lastOffset = offset;
  return performance.now() + sleptMs;
}

/**
 * A time of day that was put forward looks the same as sleep, so the listener should ask the server.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function afterSleep(listener, signal) {
  sleeps.addEventListener("sleep", listener, { signal });
}
