/** @import { OpenTable } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { queueHere } from "../../model/room/attendance.js";
import { pairingText, playerName } from "../../model/room/room-words.js";
import { link } from "../../ui/buttons.js";
import { html, nothing, repeat, verbatim, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";

const LONGEST_QUEUE_SHOWN = 8;

/**
 * The matches in play, each a link to watch it.
 * @param {RoomSession} session
 */
export function tableLinksTemplate(session) {
  const { code, tables } = session.room;
  /** @param {OpenTable} table */
  function row(table) {
    const words = html`<span>${withBdi(pairingText(session, table))}</span>`;
    return html`<li>${link(`r/${code}?table=${table.table}`, [icon("eye"), words], { className: "button" })}</li>`;
  }
  return html`<ul class="tables">
    ${repeat(tables, (table) => table.table, row)}
  </ul>`;
}

/** @param {RoomSession} session */
export function tablesTemplate(session) {
  return html`<section class="stack" ?hidden=${session.room.tables.length === 0}>
    <h2>${t("room.watch")}</h2>
    ${tableLinksTemplate(session)}
  </section>`;
}

/**
 * Who plays next, while the winner stays on.
 * @param {RoomSession} session
 */
export function queueTemplate(session) {
  const queue = queueHere(session);
  if (queue.length === 0) return nothing;
  const unshown = queue.length - LONGEST_QUEUE_SHOWN;
  return html`<section class="queue">
    <h2>${t("room.queue")}</h2>
    <ol class="chips">
      ${queue.slice(0, LONGEST_QUEUE_SHOWN).map((id) => html`<li>${verbatim(playerName(session.player(id)))}</li>`)}
      ${unshown > 0 ? html`<li>${t("room.more", { n: unshown })}</li>` : nothing}
    </ol>
  </section>`;
}
