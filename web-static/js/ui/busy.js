/** Whether the person is typing, or has a sheet open. */
export function isTypingOrInSheet() {
  return document.querySelector("dialog, input:focus") !== null;
}
