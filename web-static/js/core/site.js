/** @import { Site } from "./types.js" */

/** What the server wrote into the page: root, assets, build, publicUrl, lanUrl and site. */
export const served = /** @type {Record<string, string>} */ ({ ...document.documentElement.dataset });

/**
 * What the host has chosen.
 * @type {Site}
 */
export const site = JSON.parse(served.site);

/** @param {string} [text] what the tab shows before the site's name */
export function setTitle(text) {
  document.title = text ? `${text} · ${site.name}` : site.name;
}

/** The site may live under a sub-path, so every address starts from here. */
export const root = new URL(served.root, location.href);

/**
 * The address of a page or an API route.
 * @param {string} path
 */
export function siteUrl(path) {
  return new URL(path, root).href;
}

/**
 * The address of a file in web-static.
 * @param {string} path
 */
export function assetUrl(path) {
  return siteUrl(`${served.assets}/${path}`);
}
