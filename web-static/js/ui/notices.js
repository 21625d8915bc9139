/** @import { Content } from "./types.js" */
import { keepingFocus } from "./focus.js";
import { html, keyed, nothing, render, repeat, toElement, withBdi } from "./html.js";

const MOST_ANNOUNCEMENTS = 20;
const TOAST_MS = 5000;
const TOAST_WITH_BUTTON_MS = 15_000;

const announcer = toElement(html`<div class="hidden-visually" id="announcer" aria-live="polite"></div>`);
const toasts = toElement(html`<div class="toasts" role="status"></div>`);

/** @type {{text: string}[]} */
let announcements = [];
let toastText = "";
let toastTimer = 0;

/** Each announcement keeps its own element, since a screen reader would repeat one that was rewritten. */
function drawAnnouncements() {
  const paragraphs = repeat(
    announcements,
    (announcement) => announcement,
    ({ text }) => html`<p>${withBdi(text)}</p>`,
  );
  render(paragraphs, announcer);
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
  announcements = [...announcements, { text }].slice(-MOST_ANNOUNCEMENTS);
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
