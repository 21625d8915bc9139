import { t } from "../core/i18n.js";
import { button } from "./controls.js";
import { h, loadStyles } from "./dom.js";
import { moveNotices } from "./notices.js";

let closeCurrent = () => {};

/**
 * Opens a modal sheet in place of any other. Its signal aborts when it closes.
 * @param {string} title @param {(sheet: {close: () => void, signal: AbortSignal}) => Child[]} content
 * @param {string} [className]
 */
export async function openSheet(title, content, className = "") {
  await loadStyles("sheet");
  closeCurrent();
  const life = new AbortController();
  const close = () => {
    if (life.signal.aborted) return;
    life.abort();
    dialog.close();
    moveNotices(document.body);
    dialog.remove();
  };
  const header = h(
    "div",
    { class: "sheet-head" },
    h("h2", { id: "sheet-title" }, title),
    button({ label: t("app.close"), icon: "close", style: "round", run: close }),
  );
  const dialog = h(
    "dialog",
    { class: `sheet ${className}`, "aria-labelledby": "sheet-title", onclose: close },
    header,
    h("div", { class: "sheet-body" }, ...content({ close, signal: life.signal })),
  );
  // On the press, not the click: a text selection that ends over the backdrop must not close it.
  dialog.onmousedown = (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    close();
  };
  addEventListener("popstate", close, { signal: life.signal });
  closeCurrent = close;
  document.body.append(dialog);
  moveNotices(dialog);
  dialog.showModal();
}
