import { t } from "../core/i18n.js";
import { root, served } from "../core/site.js";
import { button } from "./buttons.js";
import { createView, find, html, nothing, toElement } from "./html.js";
import { announce, toast } from "./notices.js";
import { openSheet } from "./sheet.js";

const LOOPBACK_HOST = /^((.+\.)?localhost|127(\.\d+){3}|\[::1]|0\.0\.0\.0)$/;
const COPIED_MS = 2500;

/** @param {string} url */
function isLoopback(url) {
  return LOOPBACK_HOST.test(new URL(url).hostname);
}

/** The site's address as another device can best reach it. */
export function shareBase() {
  if (served.publicUrl) return served.publicUrl;
  return isLoopback(root.href) && served.lanUrl ? served.lanUrl : root.href;
}

/** Says so when a shared link won't work from just anywhere. */
export function linkRangeWarning() {
  if (isLoopback(shareBase())) return html`<p class="warning">${t("invite.loopback")}</p>`;
  if (shareBase() === served.lanUrl) return html`<p class="aside">${t("invite.lan")}</p>`;
  return nothing;
}

/**
 * Plain http has no clipboard API, so this falls back to copying a selection.
 * @param {Element} element
 */
async function copyTextOf(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}

/**
 * Opens the device's share sheet.
 * @param {ShareData} message
 * @returns {Promise<boolean>} false if there is none or it failed, but true if the person cancelled it
 */
async function tryShareSheet(message) {
  try {
    await navigator.share(message);
    return true;
  } catch (error) {
    // A second tap fails in the second way, while the first one's sheet is open.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
  }
}

/**
 * Shares a message, or copies it where there is no share sheet.
 * @param {{text: string, url?: string}} content
 * @param {string} copiedText what to say once it has been copied
 */
export async function shareMessage(content, copiedText) {
  if (await tryShareSheet(content)) return;
  const lines = [content.text, content.url].filter(Boolean).join("\n");
  const message = toElement(html`<p class="share-link share-message">${lines}</p>`);
  const holder = toElement(html`<div class="hidden-visually" aria-hidden="true">${message}</div>`);
  document.body.append(holder);
  const copied = await copyTextOf(message);
  holder.remove();
  if (copied) return toast(copiedText);
  openSheet({ title: t("share.share"), content: () => [html`<p>${t("share.failed")}</p>`, message] });
  getSelection()?.selectAllChildren(message);
}

/**
 * A link as selectable text, with buttons to copy and share it.
 * @param {string} path within the site
 */
export function createShareBox(path) {
  const url = shareBase() + path;
  let wasJustCopied = false;

  const view = createView(() => {
    const copyLabel = t(wasJustCopied ? "share.copied" : "share.copy");
    return html`<div class="stack">
      <p class="share-link" dir="ltr" translate="no">${shareBase()}<wbr />${path}</p>
      <div class="row">
        ${button({ label: copyLabel, icon: "copy", style: "primary", run: copy })}
        ${"share" in navigator ? button({ label: t("share.share"), icon: "share", run: share }) : nothing}
      </div>
    </div>`;
  });

  /** @param {boolean} copied */
  function showCopied(copied) {
    wasJustCopied = copied;
    view.draw();
  }

  async function copy() {
    const copied = await copyTextOf(find(view.element, ".share-link"));
    if (!copied) return toast(t("share.failed"));
    showCopied(true);
    announce(t("share.copied"));
    setTimeout(() => showCopied(false), COPIED_MS);
  }

  async function share() {
    if (!(await tryShareSheet({ url }))) await copy();
  }

  return view.element;
}
