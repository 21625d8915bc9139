import { dayAndMonth, dotted, isolate, t } from "../../core/i18n.js";
import { amendGame, savedRooms } from "../../model/saved-games.js";
import { dashedCode, roomTitle } from "../../model/words.js";
import { button, link } from "../../ui/buttons.js";
import { html, nothing, repeat, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";

const MOST_ROWS = 8;

/**
 * The rooms that this browser runs or plays in, so that a closed tab is no loss.
 * @param {() => void} redraw
 */
export function yourGroupsTemplate(redraw) {
  const rooms = savedRooms().slice(0, MOST_ROWS);
  if (rooms.length === 0) return nothing;

  /** @param {string} code */
  function remove(code) {
    amendGame(code, { removed: true });
    toast(t("recent.removed"));
    redraw();
  }

  /** @param {(typeof rooms)[number]} room */
  function row(room) {
    const { code, visited } = room;
    const words = html`<span>
      <b>${withBdi(roomTitle(room))}</b
      ><small>${withBdi(dotted(isolate(dashedCode(code)), dayAndMonth(visited)))}</small>
    </span>`;
    const label = t("recent.remove", { name: roomTitle(room) });
    return html`<li>
      ${link(`r/${code}`, [icon("trophy"), words])}
      ${button({ label, icon: "close", style: "round", run: () => remove(code) })}
    </li>`;
  }

  return html`<section class="card stack">
    <h2>${t("recent.groups")}</h2>
    <ul class="recent">
      ${repeat(rooms, (room) => room.code, row)}
    </ul>
  </section>`;
}
