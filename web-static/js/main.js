import { chooseLanguage, loadLanguage } from "./core/i18n.js";
import { root } from "./core/site.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @returns {Promise<{show: ShowScreen}>} */
function screenModule() {
  const path = location.pathname.slice(root.pathname.length).replace(/\/$/, "");
  if (path === "") return import("./home/home.js");
  if (/^l\/[0-9A-Z]{8}$/.test(path)) return import("./lobby/lobby.js");
  if (path === "learn") return import("./learn/learn.js");
  if (path === "review") return import("./coach/review.js");
  return import("./lobby/dead-ends.js");
}

/** @param {Event} [navigation] */
async function route(navigation) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  try {
    const [screen] = await Promise.all([screenModule(), loadLanguage(chooseLanguage())]);
    if (signal.aborted) return;
    document.title = "Noughts";
    await screen.show(main, signal);
    if (!navigation) return;
    scrollTo(0, 0);
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  } catch (error) {
    // The catalogue may be what failed to load, so this message is in the HTML.
    const failure = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    main.replaceChildren(failure.content.cloneNode(true));
    main.querySelector("button")?.addEventListener("click", () => location.reload());
    throw error;
  }
}

// The second tap of a double tap must not hit whatever has just taken the first one's place.
/** @type {Element | null} */
let tapped = null;
addEventListener(
  "click",
  (event) => {
    const button = /** @type {Element} */ (event.target).closest("button, a");
    if (event.detail < 2 || !button || button === tapped) return void (tapped = button);
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

// These are relative to the first address, which navigation changes.
for (const link of document.querySelectorAll("link")) {
  if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
}
addEventListener("popstate", route);
route();
