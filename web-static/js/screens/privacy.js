/** @import { ShowScreen } from "./types.js" */
import { sentences, t } from "../core/i18n.js";
import { setTitle, site } from "../core/site.js";
import { KEPT_DAYS } from "../model/saved-games.js";
import { homeLink } from "../ui/buttons.js";
import { html, toElement } from "../ui/html.js";
import { createLanguagePicker } from "../ui/language-picker.js";
import { createReading } from "../ui/panel.js";
import { outwardLink } from "../ui/site-links.js";

/** Each heading's key, with the sentences that are true under this host's options. */
function sections() {
  return {
    "privacy.stored": [
      t(site.typedText ? "privacy.stored.typed" : "privacy.stored.untyped"),
      !site.typedText && t("privacy.stored.earlier"),
      t("privacy.stored.events"),
      sentences(t("privacy.stored.days", { count: site.retentionDays }), t("privacy.stored.later")),
      t("privacy.stored.delete"),
    ],
    "privacy.seen": [t("privacy.seen.link"), site.strangers && t("privacy.seen.stranger")],
    ...(site.pushKey ? { "privacy.push": [t("privacy.push.stored"), t("privacy.push.service")] } : {}),
    "privacy.browser": [
      t("privacy.browser.what"),
      t("privacy.browser.games"),
      t("privacy.browser.puzzles"),
      t("privacy.browser.days", { count: KEPT_DAYS }),
    ],
    "privacy.never": [t("privacy.never.what"), t("privacy.never.address"), t("privacy.never.host")],
  };
}

function cards() {
  return Object.entries(sections()).map(
    ([heading, paragraphs]) =>
      html`<section class="card stack">
        <h2>${t(heading)}</h2>
        ${paragraphs.filter(Boolean).map((paragraph) => html`<p>${paragraph}</p>`)}
      </section>`,
  );
}

/** @type {ShowScreen} */
export function showPrivacy(main) {
  setTitle(t("privacy.title"));
  const page = html`<div class="page">
    <div class="bar">${homeLink()}${createLanguagePicker()}</div>
    <div class="hero"><h1>${t("privacy.title")}</h1></div>
    ${createReading(cards)}
    <p class="site-links">
      ${outwardLink(site.privacyUrl, t("privacy.policy"))} ${outwardLink(site.imprintUrl, t("privacy.imprint"))}
    </p>
  </div>`;
  main.replaceChildren(toElement(page));
}
