/** About as long as a finger that is already on its way takes to land. */
export const SETTLE_MS = 500;

/**
 * For controls that appear or move without being asked for, and so may get a tap that was meant for something else.
 * @param {() => void} redraw called when they have settled
 * @param {{startsSettled?: boolean}} [options] whether the first arrangement is live at once
 * @returns {(arrangement: string) => boolean} given a name for what is shown, whether it should still ignore input
 */
export function createSettling(redraw, { startsSettled = false } = {}) {
  /** @type {string | null} */
  let shown = null;
  let timer = 0;

  function settle() {
    timer = 0;
    redraw();
  }

  return function isSettling(arrangement) {
    if (shown === null && startsSettled) shown = arrangement;
    if (arrangement !== shown) {
      shown = arrangement;
      clearTimeout(timer);
      timer = setTimeout(settle, SETTLE_MS);
    }
    return timer !== 0;
  };
}
