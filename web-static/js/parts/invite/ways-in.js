import { t } from "../../core/i18n.js";
import { siteUrl } from "../../core/site.js";
import { dashedCode } from "../../model/words.js";
import { html } from "../../ui/html.js";
import { createShareBox, reachWarning, shareBase } from "../../ui/share.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {string} code */
function qrTemplate(code) {
  const address = siteUrl(`api/v1/lobbies/${code}/qr.svg?base=${encodeURIComponent(shareBase())}`);
  return html`<img class="qr" src=${address} alt=${t("invite.qr")} />`;
}

/** @param {string} code */
function codeTemplate(code) {
  return html`<p class="code" dir="ltr" translate="no">${dashedCode(code)}</p>`;
}

/**
 * The link, the code and the QR code.
 * @param {string} code
 */
export function createWaysIn(code) {
  function enlarge() {
    openSheet({ title: t("invite.qr"), className: "projector", content: () => [qrTemplate(code), codeTemplate(code)] });
  }
  const label = t("invite.qr.enlarge");
  return html`${createShareBox(`l/${code}`)}${reachWarning()}
    <div class="in-person">
      <div>
        <p class="aside">${t("invite.code")}</p>
        ${codeTemplate(code)}
      </div>
      <button aria-label=${label} title=${label} @click=${enlarge}>${qrTemplate(code)}</button>
    </div>`;
}

/** @param {string} code */
export function openWatcherInvitation(code) {
  const waysIn = createWaysIn(code);
  openSheet({ title: t("menu.watch"), content: () => waysIn });
}
