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

const LINGER_MS = 30_000;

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
 * Opens a session that outlives its screen for as long as it has something to send, within reason. Otherwise a
 * resignation on a bad link would be lost by going home.
 * @param {string} code
 * @param {string} key
 * @param {AbortSignal} signal the screen's
 */
function openSession(code, key, signal) {
  const lifetime = new AbortController();
  const session = new Session({ code, key }, new SocketTransport(code, key), lifetime.signal);

  function giveUp() {
    if (!lifetime.signal.aborted) toast(t("error.network"));
    lifetime.abort();
  }

  signal.addEventListener("abort", () => {
    session.outbox.drop("askSeat");
    setTimeout(giveUp, LINGER_MS);
    session.watch(
      () => (session.outbox.isEmpty || session.connection === "missing") && lifetime.abort(),
      lifetime.signal,
    );
  });
  return session;
}

/**
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {ReturnType<ShowScreen>} a switch of language keeps the session, and whatever it has yet to send
 */
export function showLobby(code, main, signal) {
  const { key, isOnTrial } = chooseKey(code);
  const session = openSession(code, key, signal);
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
