/** @import { Content } from "./types.js" */
import { keepingFocus } from "./focus.js";
import { html, keyed, nothing, render, repeat, toElement, withBdi } from "./html.js";

const MOST_ANNOUNCEMENTS = 20;
const TOAST_MS = 5000;
const TOAST_WITH_BUTTON_MS = 15_000;

const announcer = toElement(html`<div class="hidden-visually" id="announcer" aria-live="polite"></div>`);
const toasts = toElement(html`<div class="toasts" role="status"></div>`);

/** @type {{text: string, frame: number}[]} */
let announcements = [];
let currentFrame = 0;
let toastText = "";
let toastTimer = 0;

/**
 * Each announcement keeps its own element, since a screen reader would repeat one that was rewritten.
 * @param {number} frame
 */
function frameTemplate(frame) {
  const lines = repeat(
    announcements.filter((announcement) => announcement.frame === frame),
    (announcement) => announcement,
    ({ text }) => html`<span>${withBdi(text)}</span> `,
  );
  return html`<p>${lines}</p>`;
}

/** Those of one frame are added as one paragraph, since Orca reads only the last of several that arrive together. */
function drawAnnouncements() {
  const frames = new Set(announcements.map(({ frame }) => frame));
  render(
    repeat(frames, (frame) => frame, frameTemplate),
    announcer,
  );
}

/** They stay outside `main`, so that an open sheet doesn't silence them. */
export function addNotices() {
  document.body.append(announcer, toasts);
}

/**
 * Tells a screen reader, once.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const frame = currentFrame;
  requestAnimationFrame(() => (currentFrame = frame + 1));
  announcements = [...announcements, { text, frame }].slice(-MOST_ANNOUNCEMENTS);
  drawAnnouncements();
}

/**
 * Takes back the announcements that hold some words, since a screen reader can still browse them.
 * @param {string} words
 */
export function withdrawAnnouncements(words) {
  announcements = announcements.filter(({ text }) => !text.includes(words));
  drawAnnouncements();
}

/**
 * Shows a message for a few seconds, in place of any other.
 * @param {string} text
 * @param {Content} [button]
 */
export function toast(text, button) {
  // The new key makes a new element, so that the same words pop up and are read out again.
  render(keyed(Symbol(), html`<p class="toast"><span>${withBdi(text)}</span>${button}</p>`), toasts);
  toastText = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => clearToast(), button ? TOAST_WITH_BUTTON_MS : TOAST_MS);
}

/** @param {string} [text] given this, it clears only a message with these words */
export function clearToast(text) {
  if (text && toastText !== text) return;
  keepingFocus(() => render(nothing, toasts));
}
