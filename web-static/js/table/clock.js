import { t } from "../core/i18n.js";
import { cue } from "../ui/cues.js";
import { h, refill, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";

/** Only shows the time: the server decides a timeout. @param {Session} session @param {AbortSignal} signal */
export function createClock(session, signal) {
  const element = h("span", { class: "clock", role: "timer", "aria-label": t("clock.label") });
  const fullMs = session.game.rules.turnSeconds * 1000;
  const warningMs = Math.min(10_000, fullMs * 0.4);
  let warnedTurn = -1;

  function tick() {
    const { round, turn } = session.game;
    const left = round.msLeft === null ? fullMs : Math.max(0, round.msLeft - (performance.now() - session.stateAt));
    const count = Math.ceil(left / 1000);
    const low = left <= warningMs;
    refill(element, count < 60 ? `${count}` : `${Math.floor(count / 60)}:${`${count % 60}`.padStart(2, "0")}`);
    set(element, { "data-running": round.msLeft !== null, "data-low": low, "data-over": !!round.result });
    element.style.setProperty("--left", `${left / fullMs}turn`);
    if (low && session.mover && warnedTurn !== turn) {
      warnedTurn = turn;
      announce(t("clock.warning", { count }));
      cue("hurry");
    }
  }
  const timer = setInterval(tick, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
  session.watch(tick, signal);
  return element;
}
