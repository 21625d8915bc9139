/** @import { Watchable } from "../core/watchable.js" */
/** @import { ConnectionStatus } from "../model/transport.js" */
import { t } from "../core/i18n.js";
import { homeLink } from "../ui/buttons.js";
import { createView, html, nothing, toElement } from "../ui/html.js";
import { markIcon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";

/** @param {string} [text] */
export function createConnecting(text = t("link.connecting")) {
  const squares = [..."X...O...."].map(
    (mark) => html`<i class="square">${mark === "X" || mark === "O" ? markIcon(mark) : nothing}</i>`,
  );
  return toElement(
    html`<div class="page connecting">
      <div class="bar">${homeLink()}</div>
      <div class="hero">
        <div class="board" dir="ltr" aria-hidden="true">${squares}</div>
        <h1 class="waiting">${text}</h1>
        <p>${t("link.connecting.about")}</p>
      </div>
    </div>`,
  );
}

/**
 * Says "Reconnecting…" while the connection is lost, and announces its return. It is outside `main`, and so is seen
 * and heard over a sheet.
 * @param {Watchable & {connection: ConnectionStatus, mayFallBack?: boolean}} session
 * @param {AbortSignal} signal
 */
export function showConnection(session, signal) {
  let isLost = false;
  const view = createView(() => {
    const message = isLost ? html`<p class="toast">${t("link.lost")}</p>` : nothing;
    return html`<div class="link-status" role="status">${message}</div>`;
  });
  session.watch(() => {
    if (isLost && session.connection === "open") announce(t("link.back"));
    isLost = session.connection === "lost" && !session.mayFallBack;
    view.draw();
  }, signal);
  document.body.append(view.element);
  signal.addEventListener("abort", () => view.element.remove());
}
