import { isTypingOrInSheet } from "../../ui/busy.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 32;

/**
 * On one device, a double tap that slips onto the next square would play for the other side.
 * @param {(cell: number) => boolean} play returns whether the move was allowed
 * @returns {(cell: number, tap: MouseEvent) => void}
 */
export function ignoringSlippedTaps(play) {
  let last = { cell: -1, timeStamp: -Infinity, x: 0, y: 0 };
  return (cell, { x, y, timeStamp, detail }) => {
    const isByPointer = detail > 0;
    const isNear = cell !== last.cell && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    const isSoon = timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (isByPointer && isNear && isSoon) return;
    if (play(cell)) last = { cell, timeStamp, x, y };
  };
}

/**
 * The top row counts by position, which suits AZERTY; the number pad by its digit.
 * @param {KeyboardEvent} event
 */
function digitOf({ code, key }) {
  return /^Digit([1-9])$/.exec(code)?.[1] ?? /^[1-9]$/.exec(key)?.[0];
}

/**
 * A layout without Latin letters uses the key in that letter's position.
 * @param {KeyboardEvent} event
 * @param {string} letter a capital
 */
function isLetter({ code, key }, letter) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

/**
 * @param {object} handlers
 * @param {() => boolean} handlers.isPaused
 * @param {(index: number) => void} handlers.pressDigit given 0 to 8
 * @param {() => void} handlers.cancel
 * @param {(event: KeyboardEvent) => void} handlers.moveFocus
 * @param {() => void} handlers.lastMove
 * @param {() => void} handlers.nextRound
 * @param {AbortSignal} signal
 */
export function listenForKeys({ isPaused, pressDigit, cancel, moveFocus, lastMove, nextRound }, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || isTypingOrInSheet() || isPaused()) return;
    moveFocus(event);
    if (event.repeat) return;
    const digit = digitOf(event);
    if (digit) {
      event.preventDefault();
      pressDigit(Number(digit) - 1);
    } else if (event.key === "Escape" || event.key === "Backspace") {
      cancel();
    } else if (isLetter(event, "L")) {
      lastMove();
    } else if (isLetter(event, "N")) {
      nextRound();
    }
  }
  addEventListener("keydown", press, { signal });
}
