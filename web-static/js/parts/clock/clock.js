/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { playCue } from "../../ui/cues.js";
import { createView, cssVariable, html, ifTrue } from "../../ui/html.js";
import { announce } from "../../ui/notices.js";

const TICK_MS = 100;
const LONGEST_WARNING_MS = 10_000;
const WARNING_SHARE = 0.4;

/** @param {Session} session */
function timeLeft({ game: { round, rules }, stateReceivedAt }) {
  const fullMs = rules.turnSeconds * 1000;
  const sinceState = performance.now() - stateReceivedAt;
  const leftMs = round.msLeft === null ? fullMs : Math.max(0, round.msLeft - sinceState);
  return {
    seconds: Math.ceil(leftMs / 1000),
    share: leftMs / fullMs,
    isLow: leftMs <= Math.min(LONGEST_WARNING_MS, fullMs * WARNING_SHARE),
  };
}

/** @param {number} seconds */
function formatTime(seconds) {
  if (seconds < 60) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Session} session */
function clockTemplate(session) {
  const { round } = session.game;
  const { seconds, share, isLow } = timeLeft(session);
  return html`<span
    class="clock"
    role="timer"
    aria-label=${t("clock.label")}
    data-running=${ifTrue(round.msLeft !== null)}
    data-low=${ifTrue(isLow)}
    data-over=${ifTrue(round.result)}
    ${cssVariable("--left", `${share}turn`)}
    >${formatTime(seconds)}</span
  >`;
}

/**
 * Only shows the time and warns: the server decides a timeout.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createClock(session, signal) {
  const view = createView(() => clockTemplate(session));
  let warnedTurn = -1;

  function tick() {
    if (session.game.rules.turnSeconds === 0) return;
    view.draw();
    const { seconds, isLow } = timeLeft(session);
    if (!isLow || !session.mover || warnedTurn === session.turn) return;
    warnedTurn = session.turn;
    announce(t("clock.warning", { count: seconds }));
    playCue("hurry");
  }

  every(TICK_MS, tick, signal);
  session.watch(tick, signal);
  return view.element;
}
