/** @import { Session } from "../../model/session.js" */
import { minutesAndSeconds, t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { playCue } from "../../ui/cues.js";
import { createView, cssVariable, html, ifTrue } from "../../ui/html.js";
import { announce } from "../../ui/notices.js";

const TICK_MS = 100;
const LONGEST_WARNING_MS = 10_000;
const WARNING_SHARE = 0.4;
/** A room's table with no clock shows only the end of its limit. */
const IDLE_WARNING_MS = 60_000;

/** @param {Session} session */
export function showsClock({ game, msLeft }) {
  return game.rules.turnSeconds > 0 || (msLeft ?? Infinity) <= IDLE_WARNING_MS;
}

/** @param {Session} session */
function timeLeft({ game: { rules }, msLeft, isPaused }) {
  const fullMs = rules.turnSeconds * 1000 || IDLE_WARNING_MS;
  const leftMs = msLeft ?? fullMs;
  return {
    seconds: Math.ceil(leftMs / 1000),
    share: leftMs / fullMs,
    isLow: !isPaused && leftMs <= Math.min(LONGEST_WARNING_MS, fullMs * WARNING_SHARE),
  };
}

/** @param {Session} session */
function clockTemplate(session) {
  const { round } = session.game;
  const { seconds, share, isLow } = timeLeft(session);
  return html`<span
    class="clock"
    role="timer"
    translate="no"
    aria-label=${t("clock.label")}
    data-running=${ifTrue(session.msLeft !== null && !session.isPaused)}
    data-low=${ifTrue(isLow)}
    data-over=${ifTrue(round.result)}
    ${cssVariable("--left", `${share}turn`)}
    >${seconds < 60 ? seconds : minutesAndSeconds(seconds)}</span
  >`;
}

/**
 * Only shows the time: the server decides a timeout.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createClock(session, signal) {
  const view = createView(() => clockTemplate(session));
  everyTick(session, view.draw, signal);
  return view.element;
}

/**
 * Warns the mover once a turn, by sound and in words.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function warnOfLowTime(session, signal) {
  let warnedTurn = -1;
  function check() {
    const { seconds, isLow } = timeLeft(session);
    if (!isLow || !session.mover || warnedTurn === session.turn) return;
    warnedTurn = session.turn;
    announce(t("clock.warning", { count: seconds }));
    playCue("hurry");
  }
  everyTick(session, check, signal);
}

/**
 * @param {Session} session
 * @param {() => void} task runs only while a clock is shown
 * @param {AbortSignal} signal
 */
function everyTick(session, task, signal) {
  function tick() {
    if (showsClock(session)) task();
  }
  every(TICK_MS, tick, signal);
  session.watch(tick, signal);
}
