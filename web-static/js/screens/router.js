/** @import { ShowScreen } from "./types.js" */
import { chooseLanguage, loadLanguage } from "../core/i18n.js";
import { currentPath } from "../core/navigation.js";
import { keepTrying, tryAFewTimes } from "../core/retry.js";
import { allowSoundOnGestures } from "../ui/cues.js";
import { guardAgainstDoubleTaps } from "../ui/double-taps.js";
import { moveNoticesTo } from "../ui/notices.js";
import { showNotFound } from "./dead-ends.js";
import { showHome } from "./home/home.js";
import { lazyModule } from "./loading/modules.js";
import { repairStylesheets } from "./loading/stylesheets.js";
import { showLobby } from "./lobby/lobby.js";

const loadLearn = lazyModule({
  url: new URL("./learn/learn.js", import.meta.url),
  load: () => import("./learn/learn.js"),
  styles: ["learn"],
});
const loadReview = lazyModule({
  url: new URL("./review/review.js", import.meta.url),
  load: () => import("./review/review.js"),
  styles: ["flags", "review"],
});

/**
 * @param {string} path
 * @returns {Promise<ShowScreen>}
 */
async function screenAt(path) {
  const lobbyCode = /^l\/([0-9A-Z]{8})$/.exec(path)?.[1];
  if (lobbyCode) return (main, signal) => showLobby(lobbyCode, main, signal);
  if (path === "") return showHome;
  if (path === "learn") return (await tryAFewTimes(loadLearn)).showLearn;
  if (path === "review") return (await tryAFewTimes(loadReview)).showReview;
  return showNotFound;
}

/** The HTML gives these relative to the first address, which navigation changes. */
function makeIconLinksAbsolute() {
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  }
}

/**
 * Shows the screen for the current address, now and after each navigation.
 * @param {HTMLElement} main
 * @param {() => void} showFailure
 */
export function startRouter(main, showFailure) {
  let visit = new AbortController();

  /**
   * While the screen or the catalogue can't be had, the page says so and goes on trying.
   * @param {AbortSignal} signal
   */
  function loadScreen(signal) {
    let hasFailed = false;
    async function attempt() {
      try {
        const [show] = await Promise.all([screenAt(currentPath()), loadLanguage(chooseLanguage())]);
        return show;
      } catch (error) {
        if (!hasFailed && !signal.aborted) showFailure();
        hasFailed = true;
        throw error;
      }
    }
    return keepTrying(attempt, () => !signal.aborted);
  }

  /** @param {{isNavigation: boolean}} cause */
  async function route({ isNavigation }) {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const show = await loadScreen(signal);
    if (!show || signal.aborted) return;
    document.title = "Noughts";
    try {
      await show(main, signal);
    } catch (error) {
      showFailure();
      throw error;
    }
    if (!isNavigation) return;
    scrollTo(0, 0);
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  }

  repairStylesheets();
  makeIconLinksAbsolute();
  moveNoticesTo(document.body);
  guardAgainstDoubleTaps();
  allowSoundOnGestures();
  addEventListener("popstate", () => route({ isNavigation: true }));
  route({ isNavigation: false });
}
