import { download } from "../../core/download.js";
import { RequestError } from "../../core/errors.js";
import { keepTrying } from "../../core/retry.js";
import { assetUrl } from "../../core/site.js";
import { onceSuccessfully } from "./once.js";

/** @type {Record<string, () => Promise<void>>} */
const loaders = {};

/**
 * A link doesn't say why it failed, so the file is downloaded first, and the link then finds it in the cache.
 * @param {string} url
 * @param {Element} [predecessor] the element to put it after, if not last
 * @returns {Promise<void>}
 */
async function insertStylesheet(url, predecessor) {
  await download(url);
  return new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = url;
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      reject(new RequestError("network"));
    };
    if (predecessor) predecessor.after(link);
    else document.head.append(link);
  });
}

/** @param {string} name of a file in css/ */
export function loadStylesheet(name) {
  loaders[name] ??= onceSuccessfully(() => insertStylesheet(assetUrl(`css/${name}.css`)));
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
