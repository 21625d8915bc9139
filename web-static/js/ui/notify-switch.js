// The controls that switch notifications on. The browser's permission is asked for only after a press on one of them.
/** @import { Action } from "./types.js" */
import { sentences, t } from "../core/i18n.js";
import {
  canNotify,
  canPush,
  couldPush,
  isNotifying,
  needsHomeScreen,
  notificationChanges,
  pushStates,
  startNotifying,
  stopNotifying,
} from "../core/notifications.js";
import { button } from "./buttons.js";
import { toggle } from "./fields.js";
import { html, nothing } from "./html.js";
import { toast } from "./notices.js";
import { createShareBox } from "./share.js";
import { openSheet } from "./sheet.js";

/** @typedef {{code: string, key: string}} Seat */

async function switchOn() {
  if (!(await startNotifying())) toast(t("notify.refused"));
}

/**
 * Says whether notifications come with the page closed.
 * @param {string[]} codes
 */
function reachText(codes) {
  const states = codes.map((code) => pushStates.get(code));
  if (codes.length === 0 || !canPush() || states.includes("failed")) return t("notify.about");
  return t(states.includes("asking") ? "app.sending" : "notify.about.closed");
}

/**
 * The app on the home screen shares no storage with the browser, so the seat has to be taken there by its private link.
 * @param {Seat} seat
 */
function explainHomeScreen({ code, key }) {
  const shareBox = createShareBox(`l/${code}#key=${key}`);
  const steps = ["copy", "add", "paste"].map(
    (step) => html`<li>${t(`notify.ios.${step}`, { box: t("home.code") })}</li>`,
  );
  const content = () =>
    html`<p>${t("notify.ios")}</p>
      <ol class="how-to">
        ${steps}
      </ol>
      ${shareBox}`;
  openSheet({ title: t("notify.label"), content });
}

/**
 * @param {() => void} redraw
 * @param {string[]} [pushedCodes] the games on this screen that can have pushes
 */
export function notifySwitch(redraw, pushedCodes = []) {
  /** @param {boolean} isWanted */
  async function change(isWanted) {
    if (isWanted) await switchOn();
    else stopNotifying();
    redraw();
  }
  if (!canNotify()) return nothing;
  return toggle({ label: t("notify.label"), about: reachText(pushedCodes), checked: isNotifying(), change });
}

/**
 * The switch for a game that can have pushes, or on an iPhone the way to get them.
 * @param {() => void} redraw
 * @param {Seat} seat
 */
export function gameNotifySwitch(redraw, seat) {
  if (!needsHomeScreen()) return notifySwitch(redraw, [seat.code]);
  return button({ label: t("notify.label"), run: () => explainHomeScreen(seat) });
}

/**
 * For a player who is about to wait for days.
 * @param {Seat} seat
 * @returns {Action[]} none where pushes are on already, or can't be had
 */
export function notifyActions(seat) {
  async function ask() {
    await switchOn();
    const answered = new AbortController();
    notificationChanges.watch(() => {
      if (pushStates.get(seat.code) === "asking") return;
      answered.abort();
      if (isNotifying()) toast(sentences(t("notify.on"), reachText([seat.code])));
    }, answered.signal);
  }
  const label = t("notify.short");
  if (needsHomeScreen()) return [{ id: "notify", label, run: () => explainHomeScreen(seat) }];
  return couldPush() ? [{ id: "notify", label, run: ask }] : [];
}
