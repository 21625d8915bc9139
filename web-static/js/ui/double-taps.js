/** Keeps the second tap of a double tap from pressing a button that has just taken the first one's place. */
export function guardAgainstDoubleTaps() {
  /** @type {Element | null} */
  let lastTapped = null;

  /** @param {MouseEvent} event */
  function check(event) {
    const control = /** @type {Element} */ (event.target).closest("button, a");
    const isSecondTap = event.detail >= 2;
    if (isSecondTap && control && control !== lastTapped) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTapped = control;
    }
  }
  addEventListener("click", check, { capture: true });
}
