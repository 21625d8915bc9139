const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

/** On one device, a double tap that slips onto the next square would play for the other side. @param {(cell: number) => boolean} play */
export function withoutDoubleTaps(play) {
  let last = { cell: -1, at: -Infinity, x: 0, y: 0 };
  /** @param {number} cell @param {MouseEvent} tap */
  return (cell, { x, y, timeStamp: at, detail }) => {
    const slipped = cell !== last.cell && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    if (detail && slipped && at - last.at < DOUBLE_TAP_MS) return;
    if (play(cell)) last = { cell, at, x, y };
  };
}

/**
 * The top row counts by position, which suits AZERTY; the number pad by its digit.
 * @param {{play: (cell: number) => void, steer: (event: KeyboardEvent) => void, next: () => void}} table
 * @param {AbortSignal} signal
 */
export function listenForKeys({ play, steer, next }, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog, input:focus")) return;
    steer(event);
    if (event.repeat) return;
    const digit = /^Digit([1-9])$/.exec(event.code)?.[1] ?? /^[1-9]$/.exec(event.key)?.[0];
    if (digit) {
      event.preventDefault();
      play(+digit - 1);
    } else if (/^[a-z]$/i.test(event.key) ? /n/i.test(event.key) : event.code === "KeyN") next();
  }
  addEventListener("keydown", press, { signal });
}
