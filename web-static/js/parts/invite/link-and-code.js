import { t } from "../../core/i18n.js";
import { siteUrl } from "../../core/site.js";
import { dashedCode } from "../../model/words.js";
import { html } from "../../ui/html.js";
import { createShareBox, linkRangeWarning, shareBase } from "../../ui/share.js";
import { openSheet } from "../../ui/sheet.js";

/** @typedef {{kind: "lobby" | "room", code: string}} Place */

const ADDRESSES = { lobby: { page: "l", api: "lobbies" }, room: { page: "r", api: "rooms" } };

/** @param {Place} place */
export function qrTemplate({ kind, code }) {
  const address = siteUrl(`api/v1/${ADDRESSES[kind].api}/${code}/qr.svg?base=${encodeURIComponent(shareBase())}`);
  return html`<img class="qr" src=${address} alt=${t("invite.qr")} />`;
}

/** @param {string} code */
export function codeTemplate(code) {
  return html`<p class="code" dir="ltr" translate="no">${dashedCode(code)}</p>`;
}

/**
 * The link, the code and the QR code.
 * @param {Place} place
 */
export function createLinkAndCode(place) {
  const { kind, code } = place;
  function enlarge() {
    openSheet({
      title: t("invite.qr"),
      className: "projector",
      content: () => [qrTemplate(place), codeTemplate(code)],
    });
  }
  const label = t("invite.qr.enlarge");
  return html`${createShareBox(`${ADDRESSES[kind].page}/${code}`)}${linkRangeWarning()}
    <div class="in-person">
      <div>
        <p class="aside">${t("invite.code")}</p>
        ${codeTemplate(code)}
      </div>
      <button aria-label=${label} title=${label} @click=${enlarge}>${qrTemplate(place)}</button>
    </div>`;
}

/** @param {string} code */
export function openWatcherInvitation(code) {
  const linkAndCode = createLinkAndCode({ kind: "lobby", code });
  openSheet({ title: t("menu.watch"), content: () => linkAndCode });
}
