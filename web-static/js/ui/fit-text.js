const SMALLEST_SCALE = 0.65;
const SCALE_STEP = 0.05;

/** @param {HTMLElement} box */
function fit(box) {
  for (let scale = 1; scale > SMALLEST_SCALE - SCALE_STEP / 2; scale -= SCALE_STEP) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

/**
 * Shrinks the text in a box of fixed size whenever it doesn't fit, so that nothing around it moves.
 * @param {HTMLElement} box
 * @param {AbortSignal} signal
 */
export function keepTextFitted(box, signal) {
  const resizes = new ResizeObserver(() => fit(box));
  const rewrites = new MutationObserver(() => fit(box));
  resizes.observe(box);
  rewrites.observe(box, { subtree: true, childList: true, characterData: true });
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    rewrites.disconnect();
  });
}
