// Safari has modal dialogs only from 15.4, and they silence every live region outside them. So a sheet is a plain
// element, and the page behind it is switched off.
/** @import { Content } from "./types.js" */
import { t } from "../core/i18n.js";
import { catchBack } from "../core/navigation.js";
import { button } from "./buttons.js";
import { rescueFocus } from "./focus.js";
import { createView, find, html, nothing, withBdi } from "./html.js";
import { createSettling } from "./settling.js";

/**
 * @typedef {object} Sheet
 * @property {HTMLElement} element
 * @property {() => void} draw runs the content's template again
 * @property {() => void} close
 * @property {AbortSignal} signal aborts when the sheet closes
 */

/** @type {Sheet | undefined} */
let currentSheet;
/** @type {((signal: AbortSignal) => Content) | null} */
let createBanner = null;

/**
 * Until the signal aborts, each sheet that opens has a banner under its title, for what it would otherwise hide.
 * @param {(sheetSignal: AbortSignal) => Content} create
 * @param {AbortSignal} signal
 */
export function addBannerToSheets(create, signal) {
  createBanner = create;
  signal.addEventListener("abort", () => (createBanner = null));
}

export function closeSheet() {
  currentSheet?.close();
}

/** @param {boolean} isOff */
function switchPageOff(isOff) {
  const main = find(document, "main");
  main.toggleAttribute("inert", isOff);
  if (isOff) main.setAttribute("aria-hidden", "true");
  else main.removeAttribute("aria-hidden");
}

/**
 * Opens a modal sheet in place of any other. Escape, Back and a tap beside it close it.
 * @param {object} options
 * @param {string} options.title
 * @param {() => Content} options.content
 * @param {string} [options.className]
 * @param {() => Content} [options.tools] round buttons beside the title
 * @param {string} [options.describedBy] the id of what a screen reader says after the title
 * @returns {Sheet}
 */
export function openSheet({ title, content, className = "", tools, describedBy }) {
  closeSheet();
  const opener = document.activeElement;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const banner = createBanner?.(signal);
  const view = createView(
    () =>
      html`<div class="backdrop ${className}" @mousedown=${press}>
        <dialog
          open
          class="sheet"
          role="dialog"
          aria-labelledby="sheet-title"
          aria-describedby=${describedBy ?? nothing}
        >
          <div class="sheet-head">
            <h2 id="sheet-title">${withBdi(title)}</h2>
            ${tools?.()} ${button({ label: t("app.close"), icon: "close", style: "round", run: close })}
          </div>
          ${banner}
          <div class="sheet-body">${content()}</div>
        </dialog>
      </div>`,
  );
  const dialog = find(view.element, "dialog");

  function close() {
    if (signal.aborted) return;
    lifetime.abort();
    view.element.remove();
    switchPageOff(false);
    const canGoBack = opener instanceof HTMLElement && opener.matches("main :not(.square)");
    if (canGoBack) opener.focus({ preventScroll: true });
    if (!canGoBack || document.activeElement !== opener) rescueFocus();
  }

  /**
   * The backdrop answers to the press and not the click, so that a text selection which ends on it closes nothing.
   * @param {MouseEvent} event
   */
  function press(event) {
    if (event.target !== view.element) return;
    event.preventDefault();
    const isSecondTap = event.detail >= 2;
    if (!isSecondTap) close();
  }

  addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && close(), { signal });
  // Safari ignores `inert` before 15.5.
  find(document, "main").addEventListener("focusin", rescueFocus, { signal });
  catchBack(close, signal);
  document.body.append(view.element);
  rescueFocus();
  switchPageOff(true);
  currentSheet = { element: dialog, draw: view.draw, close, signal };
  return currentSheet;
}

/**
 * Asks before something that can't be undone.
 * @param {object} question
 * @param {string} question.title also the label of the button that goes ahead
 * @param {() => string} question.text
 * @param {() => void} question.confirm
 * @param {"danger" | "primary"} [question.style]
 * @param {{label: string, text: string, confirm: () => void} | null} [question.alternative] another way to go ahead
 */
export function openConfirmation({ title, text, confirm, style = "danger", alternative }) {
  const isSettling = createSettling(() => sheet.draw());

  /** @param {() => void} action */
  function closingFirst(action) {
    return () => {
      sheet.close();
      action();
    };
  }

  function content() {
    const settling = isSettling(title);
    const other =
      alternative &&
      html`<div class="card stack">
        <p class="aside">${withBdi(alternative.text)}</p>
        ${button({ label: alternative.label, settling, run: closingFirst(alternative.confirm) })}
      </div>`;
    return html`<p id="sheet-question">${withBdi(text())}</p>
      <div class="row">
        ${button({ id: "cancel", label: t("app.cancel"), settling, run: closeSheet })}
        ${button({ id: "confirm", label: title, style, settling, run: closingFirst(confirm) })}
      </div>
      ${other}`;
  }

  const sheet = openSheet({ title, content, describedBy: "sheet-question" });
  return sheet;
}
