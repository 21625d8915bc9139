// How the event stands, for the hall and for a sheet over a table.
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { presentPlayers } from "../../model/room/organising.js";
import { fetchPresentFile } from "../../model/room/spreadsheet.js";
import { typedTextSwitches } from "../../parts/options/room-options.js";
import { downloadButton } from "../../parts/records/download.js";
import { bracketTemplate } from "../../parts/room/bracket.js";
import { phaseActions } from "../../parts/room/controls.js";
import { barredTemplate, removalButton } from "../../parts/room/moderation.js";
import { lockSwitch } from "../../parts/room/room-menu.js";
import { leagueRuleTemplate, rosterTemplate, standingsTemplate } from "../../parts/room/standings.js";
import { queueTemplate } from "../../parts/room/tables.js";
import { button, buttons } from "../../ui/buttons.js";
import { html, nothing } from "../../ui/html.js";
import { openSheet } from "../../ui/sheet.js";
import { createDiscussion } from "./discussion.js";
import { recordsEntries } from "./records.js";

/** A whole class fits. */
const ROWS_AT_FIRST = 36;

/**
 * Before the start, the switches for typed text are among the game's options.
 * @param {RoomSession} session
 */
function switchesTemplate(session) {
  return html`<div class="card stack">
    ${session.room.phase === "open" ? nothing : typedTextSwitches(session)} ${lockSwitch(session)}
  </div>`;
}

/**
 * @param {RoomSession} session
 * @param {() => void} redraw
 */
export function createResults(session, redraw) {
  let showsAll = false;

  function toggleLength() {
    showsAll = !showsAll;
    redraw();
  }

  return function resultsTemplate() {
    const { room, you } = session;
    const isOpen = room.phase === "open";
    const list = (isOpen ? rosterTemplate : standingsTemplate)(session, {
      most: showsAll ? Infinity : ROWS_AT_FIRST,
      tools: you.organiser ? (player) => removalButton(session, player) : undefined,
    });
    const more = button({
      label: t(showsAll ? "recent.fewer" : "recent.all"),
      hidden: room.players.length <= ROWS_AT_FIRST,
      run: toggleLength,
    });
    const count = presentPlayers(room).length;
    const download = downloadButton(() => fetchPresentFile(session));
    return html`<div class="menu records-entries">${buttons(recordsEntries(session))}</div>
      ${queueTemplate(session)} ${room.bracket ? bracketTemplate(session) : nothing}
      <section class="card stack" ?hidden=${isOpen && count === 0 && !you.organiser}>
        <h2>${isOpen ? t("room.players", { count }) : t("room.standings")}</h2>
        ${list} ${more}
        <p class="aside" ?hidden=${isOpen}>${t(room.format === "knockout" ? "room.ranks.knockout" : "room.ranks")}</p>
        ${leagueRuleTemplate(session)} ${you.organiser && !isOpen ? download : nothing}
      </section>
      ${you.organiser ? [barredTemplate(session), switchesTemplate(session)] : nothing}`;
  };
}

/**
 * An organiser who plays is seldom in the hall, so their controls are here too.
 * @param {RoomSession} session
 */
export function openStandings(session) {
  const results = createResults(session, () => sheet.draw());
  const discussion = createDiscussion(session, () => sheet.draw());
  const content = () => [buttons(phaseActions(session)), discussion.card(), results()];
  const sheet = openSheet({ title: t("room.standings"), content });
  session.watch(sheet.draw, sheet.signal);
}
