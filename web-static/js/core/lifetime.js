/**
 * Runs a task at intervals until the signal aborts.
 * @param {number} intervalMs
 * @param {() => void} task
 * @param {AbortSignal} signal
 */
export function every(intervalMs, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, intervalMs);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Runs a task once, unless the signal aborts first.
 * @param {number} delayMs
 * @param {() => void} task
 * @param {AbortSignal} signal
 */
export function after(delayMs, task, signal) {
  setTimeout(() => signal.aborted || task(), delayMs);
}

/**
 * @param {() => void} listener called when the device says that it has lost its network
 * @param {AbortSignal} signal
 */
export function onOffline(listener, signal) {
  addEventListener("offline", listener, { signal });
}

/**
 * Listens for the tab coming back into view, or the device back online.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onWake(listener, signal) {
  function wake() {
    if (!document.hidden) listener();
  }
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("pageshow", wake, { signal });
  addEventListener("online", wake, { signal });
}

/** @param {() => void} listener called when the tab goes out of view, or is closed */
export function onHidden(listener) {
  document.addEventListener("visibilitychange", () => document.hidden && listener());
  addEventListener("pagehide", listener);
}

export function isTabHidden() {
  return document.hidden;
}

/**
 * Something that can be started afresh, such as a scene: each run has a signal that aborts when the next begins.
 * @param {AbortSignal} [signal] ends the last run
 * @returns {() => AbortSignal} ends the current run, and gives the next one's signal
 */
export function successiveRuns(signal) {
  let run = new AbortController();
  signal?.addEventListener("abort", () => run.abort());
  return function beginRun() {
    run.abort();
    run = new AbortController();
    return run.signal;
  };
}
