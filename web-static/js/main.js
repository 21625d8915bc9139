// This file imports nothing up front, so that it still runs when another of the page's files fails to arrive.

const MOST_RELOADS = 2;
const RELOAD_AFTER_MS = 500;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** The catalogue may be what failed to load, so this message is in the HTML. */
function showFailure() {
  const failure = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
  main.replaceChildren(failure.content.cloneNode(true));
  main.querySelector("button")?.addEventListener("click", () => location.reload());
}

/**
 * Counts in the history entry, which outlives a reload.
 * @param {number} reloads
 */
function rememberReloads(reloads) {
  history.replaceState({ ...history.state, reloads }, "");
}

async function start() {
  const reloads = history.state?.reloads ?? 0;
  try {
    const { startRouter } = await import("./screens/router.js");
    if (reloads > 0) rememberReloads(0);
    startRouter(main, showFailure);
  } catch (error) {
    if (reloads >= MOST_RELOADS || !navigator.onLine) {
      showFailure();
      throw error;
    }
    // Only a reload makes a browser forget a failed module, and there is nothing on the page to lose yet.
    rememberReloads(reloads + 1);
    setTimeout(() => location.reload(), RELOAD_AFTER_MS);
  }
}

start();
