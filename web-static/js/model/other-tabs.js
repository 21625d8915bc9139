// Lets a tab find out whether another has the same seat open. It goes through storage, as Safari 15 has no
// BroadcastChannel.
import { browserStore, onSetElsewhere } from "../core/storage.js";

const PATIENCE_MS = 2000;

/**
 * @param {string} code
 * @param {() => boolean} isHere
 * @param {AbortSignal} signal
 */
export function answerOtherTabs(code, isHere, signal) {
  /** @param {{code: string, id: number}} call */
  function answer(call) {
    if (call.code === code && isHere()) browserStore.set("rollCallAnswer", call.id);
  }
  onSetElsewhere("rollCall", answer, signal);
}

/**
 * @param {string} code
 * @returns {Promise<boolean>}
 */
export function isOpenInAnotherTab(code) {
  const id = Math.random();
  const listening = new AbortController();
  return new Promise((resolve) => {
    onSetElsewhere("rollCallAnswer", (answered) => answered === id && resolve(true), listening.signal);
    setTimeout(() => {
      listening.abort();
      resolve(false);
    }, PATIENCE_MS);
    browserStore.set("rollCall", { code, id });
  });
}
