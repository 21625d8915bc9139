/** @import { ShowScreen } from "../types.js" */
import { t } from "../../core/i18n.js";
import { successiveRuns } from "../../core/lifetime.js";
import { historyEntry, keepInHistory } from "../../core/navigation.js";
import { partnerName } from "../../model/names.js";
import { join } from "../../model/seats.js";
import { Session } from "../../model/session.js";
import { SocketTransport } from "../../model/socket-transport.js";
import { celebrate } from "../../parts/celebration/celebration.js";
import { narrate } from "../../parts/narrator/narrator.js";
import { createView, html, nothing } from "../../ui/html.js";
import { announce, toast } from "../../ui/notices.js";
import { chooseKey, keepSeat } from "./seat-keeping.js";
import { createStage } from "./stage.js";
import { reloadIfUpgraded } from "./upgrade.js";

/**
 * Says "Reconnecting…" while the connection is lost, and announces its return. It is outside `main`, and so is seen
 * and heard over a sheet.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function showConnection(session, signal) {
  let isLost = false;
  const view = createView(() => {
    const message = isLost ? html`<p class="toast">${t("link.lost")}</p>` : nothing;
    return html`<div class="link-status" role="status">${message}</div>`;
  });
  session.watch(() => {
    if (isLost && session.connection === "open") announce(t("link.back"));
    isLost = session.connection === "lost";
    view.draw();
  }, signal);
  document.body.append(view.element);
  signal.addEventListener("abort", () => view.element.remove());
}

/**
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {ReturnType<ShowScreen>} a switch of language keeps the session, and whatever it has yet to send
 */
export function showLobby(code, main, signal) {
  const { key, isOnTrial } = chooseKey(code);
  const session = new Session({ code, key }, new SocketTransport(code, key), signal);
  const beginStage = successiveRuns(signal);
  if (historyEntry().joinAtOnce) {
    keepInHistory({ joinAtOnce: false });
    join(session, partnerName());
  }

  function draw() {
    main.replaceChildren(createStage(session, beginStage()));
    session.notify();
  }

  keepSeat(session, isOnTrial, signal);
  session.onNotice((text) => toast(text), signal);
  narrate(session, celebrate, signal);
  showConnection(session, signal);
  draw();
  session.watch(() => reloadIfUpgraded(session), signal);
  return draw;
}
