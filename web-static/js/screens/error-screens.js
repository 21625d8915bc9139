/** @import { Content } from "../ui/types.js" */
/** @import { ShowScreen } from "./types.js" */
import { t } from "../core/i18n.js";
import { site } from "../core/site.js";
import { button, link } from "../ui/buttons.js";
import { face } from "../ui/faces.js";
import { html, toElement } from "../ui/html.js";

/**
 * @param {string} title
 * @param {string} about
 * @param {Content} wayOn
 */
function createErrorScreen(title, about, wayOn) {
  return toElement(
    html`<div class="splash">
      ${face("easy", "sad")}
      <h1>${title}</h1>
      <p role="alert">${about}</p>
      ${wayOn}
    </div>`,
  );
}

/** @param {string} [why] */
export function createMissing(why = t("missing.about")) {
  const newGame = link("", t("missing.new"), { className: "button primary" });
  return createErrorScreen(t("missing.title"), why, newGame);
}

/** For a game that went while this tab had it open. */
export function createClosed() {
  const newGame = link("", t("missing.new"), { className: "button primary" });
  return createErrorScreen(t("missing.closed"), t("missing.closed.about"), newGame);
}

function homeButton() {
  return link("", t("app.home"), { className: "button" });
}

export function createBlocked() {
  return createErrorScreen(t("link.blocked"), t("link.blocked.about"), homeButton());
}

export function createUnreachable() {
  return createErrorScreen(t("offline.needed"), t("offline.trying"), homeButton());
}

export function createRefused() {
  const reload = button({ label: t("app.reload"), style: "primary", run: () => location.reload() });
  return createErrorScreen(site.name, t("error.unknown"), reload);
}

/** @type {ShowScreen} */
export function showNotFound(main) {
  main.replaceChildren(createMissing());
}
