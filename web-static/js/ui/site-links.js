import { t } from "../core/i18n.js";
import { site, siteUrl } from "../core/site.js";
import { html, nothing } from "./html.js";

/**
 * It opens in a new tab, so that it neither ends a game nor replaces a page that this one is embedded in.
 * @param {string | null} address
 * @param {string} label
 */
export function outwardLink(address, label) {
  return address ? html`<a href=${address} target="_blank" rel="noreferrer">${label}</a>` : nothing;
}

/** What is stored, who runs the site, and its version. */
export function siteLinks() {
  return html`<p class="site-links">
    ${outwardLink(siteUrl("privacy"), t("privacy.title"))} ${outwardLink(site.privacyUrl, t("privacy.policy"))}
    ${outwardLink(site.imprintUrl, t("privacy.imprint"))}
    <small translate="no">v${site.version}</small>
  </p>`;
}
