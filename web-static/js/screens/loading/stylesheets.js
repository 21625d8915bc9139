import { RequestError } from "../../core/errors.js";
import { keepTrying } from "../../core/retry.js";
import { assetUrl } from "../../core/site.js";
import { onceSuccessfully } from "./once.js";

/** @type {Record<string, () => Promise<void>>} */
const loaders = {};

/**
 * @param {string} url
 * @param {Element} predecessor
 * @returns {Promise<void>}
 */
function insertStylesheet(url, predecessor) {
  return new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = url;
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      reject(new RequestError("network"));
    };
    predecessor.after(link);
  });
}

/** @param {string} name of a file in css/ */
export function loadStylesheet(name) {
  loaders[name] ??= onceSuccessfully(() =>
    insertStylesheet(assetUrl(`css/${name}.css`), /** @type {Element} */ (document.head.lastElementChild)),
  );
  return loaders[name]();
}

/** @param {HTMLLinkElement} link */
function hasRules(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    // Some browsers forbid reading a sheet that failed to load.
    return false;
  }
}

/** Fetches again those that the HTML names and that didn't arrive, each in its own place in the cascade. */
export function repairStylesheets() {
  for (const link of document.querySelectorAll("link")) {
    if (link.rel !== "stylesheet" || hasRules(link)) continue;
    const url = link.href;
    keepTrying(
      () => insertStylesheet(url, link),
      () => true,
    );
  }
}
