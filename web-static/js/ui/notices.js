import { t } from "../core/i18n.js";
import { fill, h } from "./dom.js";

const spoken = h("div", { class: "hidden-visually", id: "announcer", "aria-live": "polite" });
const shown = h("div", { class: "toasts", role: "status" });
let timer = 0;

/** A modal dialog silences everything outside it, so the notices follow it. @param {Element} parent */
export function moveNotices(parent) {
  fill(spoken);
  parent.append(spoken, shown);
}
moveNotices(document.body);

/** Tells a screen reader, once. @param {string} text */
export function announce(text) {
  if (!text) return;
  spoken.append(h("p", {}, text));
  if (spoken.children.length > 20) spoken.children[0].remove();
}

/** @param {string} text @param {Node} [action] */
export function toast(text, action) {
  fill(shown, h("p", { class: "toast" }, h("span", {}, text), action));
  clearTimeout(timer);
  timer = setTimeout(() => fill(shown), action ? 15_000 : 5000);
}

/** Uses code that loads on demand. Browsers remember a failed import until a reload. @template M @param {Promise<M>} module @param {(module: M) => unknown} use */
export function whenLoaded(module, use) {
  return module.then(use).catch((error) => {
    toast(t("error.network"), h("button", { class: "button", onclick: () => location.reload() }, t("app.reload")));
    reportError(error);
  });
}
