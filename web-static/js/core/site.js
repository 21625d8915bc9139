/** What the server wrote into the page: root, build, publicUrl and lanUrl. */
export const served = /** @type {Record<string, string>} */ ({ ...document.documentElement.dataset });

/** The site may live under a sub-path, so every address starts from here. */
export const root = new URL(served.root, location.href);

/** @param {string} path */
export const siteUrl = (path) => new URL(path, root).href;

/** @param {string} path */
export const assetUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

/** Draws the current address's screen afresh. */
export const redraw = () => dispatchEvent(new PopStateEvent("popstate"));

/** @param {string} path @param {object} [state] */
export function navigate(path, state) {
  history.pushState(state, "", siteUrl(path));
  redraw();
}

/** Keeps values with this history entry, where they survive a reload even with storage blocked. @param {object} values */
export function keepInHistory(values) {
  history.replaceState({ ...history.state, ...values }, "", location.pathname + location.search);
}
