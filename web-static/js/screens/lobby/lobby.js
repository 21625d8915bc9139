import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory } from "../../core/navigation.js";
import { keyFor } from "../../model/keys.js";
import { Session } from "../../model/session.js";
import { SocketTransport } from "../../model/socket-transport.js";
import { narrate } from "../../parts/narrator/narrator.js";
import { createView, html, nothing } from "../../ui/html.js";
import { announce, toast } from "../../ui/notices.js";
import { loadOnRequest } from "../loading/loading.js";
import { lazyModule } from "../loading/modules.js";
import { createStage } from "./stage.js";
import { reloadIfUpgraded } from "./upgrade.js";

const loadCelebration = lazyModule({
  url: new URL("../../parts/celebration/celebration.js", import.meta.url),
  load: () => import("../../parts/celebration/celebration.js"),
});

function celebrate() {
  loadOnRequest(loadCelebration, (module) => module.celebrate());
}

/**
 * Says "Reconnecting…" while the connection is lost, and announces its return.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function createConnectionBanner(session, signal) {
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
  return view.element;
}

/**
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function showLobby(code, main, signal) {
  const key = keyFor(code);
  const session = new Session({ code, key }, new SocketTransport(code, key), signal);
  if (historyEntry().joinAtOnce) {
    keepInHistory({ joinAtOnce: false });
    session.sendUntilSettled({ type: "join" });
  }
  session.onNotice((text) => toast(text), signal);
  narrate(session, celebrate, signal);
  main.replaceChildren(createConnectionBanner(session, signal), createStage(session, main, signal));
  session.watch(() => reloadIfUpgraded(session), signal);
}
