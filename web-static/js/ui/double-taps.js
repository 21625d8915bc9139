let lastTapAt = -Infinity;

export function msSinceLastTap() {
  return performance.now() - lastTapAt;
}

/** Keeps a double tap's second half, or a key that is held down, from pressing what has taken the first one's place. */
export function guardAgainstDoubleTaps() {
  /** @type {Element | null} */
  let lastTapped = null;

  /** @param {MouseEvent} event */
  function checkTap(event) {
    const control = /** @type {Element} */ (event.target).closest("button, a");
    const isSecondTap = event.detail >= 2;
    if (event.detail > 0) lastTapAt = performance.now();
    const correctsAim = control?.closest("[data-aims]") && lastTapped?.closest("[data-aims]");
    if (isSecondTap && control && control !== lastTapped && !correctsAim) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTapped = control;
    }
  }

  /** @param {KeyboardEvent} event */
  function checkKey(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  addEventListener("click", checkTap, { capture: true });
  addEventListener("keydown", checkKey, { capture: true });
}
