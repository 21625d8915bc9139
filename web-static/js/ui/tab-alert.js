import { assetUrl, setTitle } from "../core/site.js";

/**
 * Shows in the browser's tab that the game wants attention.
 * @param {string} text empty if it doesn't
 */
export function setTabAlert(text) {
  setTitle(text);
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const address = assetUrl(text ? "icons/alert.svg" : "icons/icon.svg");
  if (icon.href !== address) icon.href = address;
}
