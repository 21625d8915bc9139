import { t } from "../core/i18n.js";
import { root, served } from "../core/site.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { announce, toast } from "./notices.js";

/** @param {string} url */
export const isLoopback = (url) => /^((.+\.)?localhost|127(\.\d+){3}|\[::1]|0\.0\.0\.0)$/.test(new URL(url).hostname);

/** The site's address as another device can best reach it. */
export const shareBase = served.publicUrl || (isLoopback(root.href) && served.lanUrl) || root.href;

/** Plain http has no clipboard API, so this falls back to copying a selection. @param {HTMLElement} element */
async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}

/** A link as selectable text, with copy and share buttons. @param {string} url */
export function shareBox(url) {
  const text = h("p", { class: "share-link", dir: "ltr" }, url);
  /** @type {Omit<Action, "id">} */
  const action = {
    label: t("share.copy"),
    icon: "copy",
    style: "primary",
    async run() {
      if (!(await copy(text))) return toast(t("share.failed"));
      button({ ...action, label: t("share.copied") }, copyButton);
      announce(t("share.copied"));
      setTimeout(() => button(action, copyButton), 2500);
    },
  };
  const copyButton = button(action);
  const share = () => navigator.share({ url }).catch((error) => error.name === "AbortError" || action.run());
  const shareButton = "share" in navigator && button({ label: t("share.share"), icon: "share", run: share });
  return h("div", { class: "stack" }, text, h("div", { class: "row" }, copyButton, shareButton));
}

/** Says so when the link won't work from just anywhere. */
export function reachNote() {
  if (isLoopback(shareBase)) return h("p", { class: "warning" }, t("invite.loopback"));
  return shareBase === served.lanUrl && h("p", { class: "aside" }, t("invite.lan"));
}
