/** @import { Bundle } from "../core/bundle.js" */
import { isPageKept } from "../core/kept-page.js";
import { currentPath, historyEntry, keepInHistory, onNavigation } from "../core/navigation.js";
import { fetchText } from "../core/request.js";
import { keepTrying } from "../core/retry.js";
import { served, siteUrl } from "../core/site.js";
import { isTypingOrInSheet } from "../ui/busy.js";

/**
 * Picks up a new version of the page. A screen calls this only when it would interrupt no game.
 * @param {string} build of the page that the server has
 */
export function reloadIfUpgraded(build) {
  // During a rolling upgrade the reload may fetch the old page again, so there is only one for each build.
  const isNewBuild = build !== served.build && build !== historyEntry().reloadedFor;
  if (!isNewBuild || isTypingOrInSheet()) return;
  keepInHistory({ reloadedFor: build });
  location.reload();
}

/**
 * Fetches a bundle for as long as a screen is shown. After an upgrade the server no longer has this page's files, and
 * then the page reloads.
 * @param {Bundle<unknown>} files
 * @param {() => void} redraw called once they have come, or the screen has gone
 * @param {AbortSignal} signal the screen's
 */
export function loadOrUpgrade(files, redraw, signal) {
  keepTrying(
    () => files.load(),
    () => !signal.aborted,
  ).then(redraw, () => signal.aborted || reloadIfUpgraded(`after ${served.build}`));
}

/**
 * All that a page has from the server, which changes with an upgrade or a new option.
 * @param {DOMStringMap} page
 */
function editionOf({ build, site, publicUrl, lanUrl }) {
  return JSON.stringify([build, site, publicUrl, lanUrl]);
}

/** @returns {Promise<string | null>} null if the answer is no page of ours, such as a proxy's or a network's own */
async function fetchServersEdition() {
  const { text } = await fetchText(siteUrl("learn"));
  // eslint-disable-next-line no-restricted-syntax -- It is only read, and never shown.
  const { dataset } = new DOMParser().parseFromString(text, "text/html").documentElement;
  return dataset.build ? editionOf(dataset) : null;
}

/** A page that may have come from the browser's cache gives way to the server's, as soon as no game is open. */
export async function replaceKeptPageIfOutdated() {
  const edition = isPageKept() ? await fetchServersEdition().catch(() => null) : null;
  if (!edition || edition === editionOf(served)) return;
  const reloadIfIdle = () => {
    const isInGame = currentPath().includes("/") || currentPath() === "stranger";
    if (!isInGame && !document.querySelector("[aria-busy=true]")) reloadIfUpgraded(edition);
  };
  onNavigation(reloadIfIdle);
  reloadIfIdle();
}
