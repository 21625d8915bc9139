// How the organiser keeps order: replacing names, and removing players and letting them back.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { resetName, restorePlayer } from "../../model/room/organising.js";
import { playerName } from "../../model/room/room-words.js";
import { button } from "../../ui/buttons.js";
import { html, ifTrue, nothing, repeat, verbatim } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { SETTLE_MS } from "../../ui/settling.js";
import { openConfirmation } from "../../ui/sheet.js";

/**
 * The players whose controls have just been used, and so ignore the second half of a double press.
 * @type {Set<string>}
 */
const settling = new Set();

/**
 * @param {RoomSession} session
 * @param {string} id the player's
 * @param {() => void} send
 */
function sendAndSettle(session, id, send) {
  settling.add(id);
  setTimeout(() => {
    settling.delete(id);
    session.notify();
  }, SETTLE_MS);
  send();
}

/**
 * A player's name, which the organiser can press to replace it.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
export function nameTemplate(session, player) {
  const name = playerName(player);
  if (!session.you.organiser || player.bot || player.removed) return verbatim(name);
  const title = t("room.resetName");
  const text = () => t("room.resetName.about", { name });
  const confirm = () => sendAndSettle(session, player.id, () => resetName(session, player));
  const ask = () => settling.has(player.id) || openConfirmation({ title, text, style: "primary", confirm });
  return html`<button
    type="button"
    class="player-name"
    title=${title}
    aria-haspopup="dialog"
    aria-disabled=${ifTrue(settling.has(player.id))}
    @click=${ask}
  >
    ${verbatim(name)}${icon("edit")}
  </button>`;
}

/**
 * Removed players have one name, so their number tells them apart. Their own screen shows it too.
 * @param {RoomSession} session
 * @param {string} id
 */
function restoreButton(session, id) {
  const disabled = session.requests.messages().some((message) => message.type === "restore" && message.player === id);
  const run = () => sendAndSettle(session, id, () => restorePlayer(session, id));
  return button({
    label: t("room.restore", { n: id }),
    icon: "undo",
    style: "round",
    disabled,
    settling: settling.has(id),
    run,
  });
}

/**
 * The cross beside a player, or Undo once they have been removed.
 * @param {RoomSession} session
 * @param {RoomPlayer} player
 */
export function removalButton(session, player) {
  const { requests, room, you } = session;
  if (player.removed) return restoreButton(session, player.id);
  if (player.id === you.player || (player.bot && player.status === "left")) return nothing;
  const name = playerName(player);
  const confirm = () => sendAndSettle(session, player.id, () => requests.add({ type: "remove", player: player.id }));
  const text = () => t("room.remove.about", { name });
  const losesNothing = player.bot && room.phase === "open";
  const run = losesNothing ? confirm : () => openConfirmation({ title: t("room.remove"), text, confirm });
  return button({
    label: t("room.remove.who", { name }),
    icon: "close",
    style: "round",
    settling: settling.has(player.id),
    run,
  });
}

/**
 * The removed players who have no row in the standings.
 * @param {RoomSession} session
 */
export function barredTemplate(session) {
  const { room } = session;
  if (room.barred.length === 0) return nothing;
  const entry = (/** @type {string} */ id) =>
    html`<li><span class="who">${t("room.number", { n: id })}</span>${restoreButton(session, id)}</li>`;
  return html`<section class="card stack">
    <h2>${t("room.barred")}</h2>
    <ul class="roster barred">
      ${repeat(room.barred, (id) => id, entry)}
    </ul>
  </section>`;
}
