/**
 * Puts the focus on something that isn't a control, such as a heading or a message, where Enter does nothing.
 * @param {Element | null} element
 */
export function restFocusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** For when the control that had the focus has gone. A screen can mark a better place than its heading. */
export function rescueFocus() {
  const places = ["dialog h2", "main [data-focus-home]", "main h1"];
  restFocusOn(places.map((place) => document.querySelector(place)).find(Boolean) ?? null);
}

/**
 * Draws, and sees to it that the focus doesn't vanish with an element that goes or is hidden.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (focused && (!focused.isConnected || focused.closest("[hidden]"))) rescueFocus();
  // A row that moves within its list loses the focus too.
  else if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
}
