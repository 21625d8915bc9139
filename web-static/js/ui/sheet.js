/** @import { Content } from "./types.js" */
import { t } from "../core/i18n.js";
import { button } from "./buttons.js";
import { createView, html } from "./html.js";
import { moveNoticesTo } from "./notices.js";

/**
 * @typedef {object} Sheet
 * @property {HTMLElement} element
 * @property {() => void} draw runs the content's template again
 * @property {() => void} close
 * @property {AbortSignal} signal aborts when the sheet closes
 */

/** @type {Sheet | undefined} */
let currentSheet;

/**
 * Opens a modal sheet in place of any other.
 * @param {object} options
 * @param {string} options.title
 * @param {() => Content} options.content
 * @param {string} [options.className]
 * @returns {Sheet}
 */
export function openSheet({ title, content, className }) {
  currentSheet?.close();
  const lifetime = new AbortController();
  const view = createView(
    () =>
      html`<dialog class="sheet ${className}" aria-labelledby="sheet-title" @close=${close} @mousedown=${press}>
        <div class="sheet-head">
          <h2 id="sheet-title">${title}</h2>
          ${button({ label: t("app.close"), icon: "close", style: "round", run: close })}
        </div>
        <div class="sheet-body">${content()}</div>
      </dialog>`,
  );
  const dialog = /** @type {HTMLDialogElement} */ (view.element);

  function close() {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    dialog.close();
    moveNoticesTo(document.body);
    dialog.remove();
  }

  /**
   * The backdrop answers to the press and not the click, so that a text selection which ends on it closes nothing.
   * @param {MouseEvent} event
   */
  function press(event) {
    if (event.target !== dialog) return;
    event.preventDefault();
    close();
  }

  addEventListener("popstate", close, { signal: lifetime.signal });
  document.body.append(dialog);
  moveNoticesTo(dialog);
  dialog.showModal();
  currentSheet = { element: dialog, draw: view.draw, close, signal: lifetime.signal };
  return currentSheet;
}
