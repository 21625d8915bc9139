/** @import { ShowScreen } from "./types.js" */
import { chooseLanguage, loadLanguage } from "../core/i18n.js";
import { isPageKept } from "../core/kept-page.js";
import { successiveRuns } from "../core/lifetime.js";
import { currentPath, onNavigation } from "../core/navigation.js";
import { keepTrying } from "../core/retry.js";
import { setTitle } from "../core/site.js";
import { carryUnsentThroughReloads } from "../core/unsent.js";
import { prepareForNoSignal, prepareOnLeaving, prepareSoon } from "../model/device/preparing.js";
import { settleServerCopies } from "../model/device/server-copies.js";
import { engine } from "../model/engine.js";
import { pruneGames } from "../model/saved-games.js";
// Only two of the bundles use it, and what bundles share must be in the first load, which is one file.
import "../ui/board-picture.js";
import { allowSoundOnGestures } from "../ui/cues.js";
import { guardAgainstDoubleTaps } from "../ui/double-taps.js";
import { rescueFocus } from "../ui/focus.js";
import { onLanguageSwitch } from "../ui/language-picker.js";
import { addNotices } from "../ui/notices.js";
import { closeSheet } from "../ui/sheet.js";
import { showNotFound } from "./error-screens.js";
import { showHome } from "./home/home.js";
import { showLearn } from "./learn/learn.js";
import { showDeviceGame, showLobby } from "./lobby/lobby.js";
import { showRoom, showSeeking } from "./on-demand.js";
import { showPrivacy } from "./privacy.js";
import { showDaily } from "./puzzles/loading.js";
import { showReview } from "./review/review.js";
import { replaceKeptPageIfOutdated } from "./upgrade.js";

/** @type {Record<string, typeof showLobby>} */
const SCREENS_WITH_CODES = { l: showLobby, d: showDeviceGame, r: showRoom };

/**
 * @param {string} path
 * @returns {ShowScreen}
 */
function screenAt(path) {
  const [, kind, code] = /^([dlr])\/([0-9A-Z]{8})$/.exec(path) ?? [];
  if (kind) return (main, signal) => SCREENS_WITH_CODES[kind](code, main, signal);
  if (path === "") return showHome;
  if (path === "daily") return showDaily;
  if (path === "learn") return showLearn;
  if (path === "review") return showReview;
  if (path === "stranger") return showSeeking;
  if (path === "privacy") return showPrivacy;
  return showNotFound;
}

/** The HTML gives these relative to the first address, which navigation changes. */
function makeIconLinksAbsolute() {
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  }
}

/**
 * While the catalogue can't be had, the page says so and goes on trying.
 * @param {() => void} showFailure
 */
function loadFirstCatalogue(showFailure) {
  let hasFailed = false;
  async function attempt() {
    try {
      await loadLanguage(chooseLanguage());
    } catch (error) {
      if (!hasFailed) showFailure();
      hasFailed = true;
      throw error;
    }
  }
  return keepTrying(attempt, () => true);
}

/**
 * Shows the screen for the current address, now and after each navigation.
 * @param {HTMLElement} main
 * @param {() => void} showFailure
 */
export async function startRouter(main, showFailure) {
  const beginVisit = successiveRuns();
  /** @type {ReturnType<ShowScreen>} */
  let redrawScreen;

  function route() {
    closeSheet();
    const signal = beginVisit();
    setTitle();
    if (isPageKept()) prepareForNoSignal();
    // A game waits for its first move instead.
    else if (!currentPath().includes("/")) prepareSoon(signal);
    try {
      redrawScreen = screenAt(currentPath())(main, signal);
    } catch (error) {
      showFailure();
      throw error;
    }
  }

  function follow() {
    route();
    scrollTo(0, 0);
    rescueFocus();
  }

  function translate() {
    closeSheet();
    if (engine.isStarted()) prepareForNoSignal();
    if (redrawScreen) redrawScreen();
    else route();
    /** @type {HTMLElement | null} */ (main.querySelector(".language select, [data-action=menu]"))?.focus();
  }

  makeIconLinksAbsolute();
  pruneGames();
  carryUnsentThroughReloads();
  settleServerCopies();
  addNotices();
  guardAgainstDoubleTaps();
  allowSoundOnGestures();
  await loadFirstCatalogue(showFailure);
  prepareOnLeaving();
  onNavigation(follow);
  onLanguageSwitch(translate);
  route();
  replaceKeptPageIfOutdated();
}
