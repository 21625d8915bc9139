// The ways into the sheet with a room's past results.
/** @import { RoomEvent } from "../../model/room/records.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action } from "../../ui/types.js" */
/** @import { Choice } from "./records-browser.js" */
import { t } from "../../core/i18n.js";
import { fetchEvents, matchesPlayed, participantsOf } from "../../model/room/records.js";
import { html } from "../../ui/html.js";
import { createPanel } from "../../ui/panel.js";
import { openSheet } from "../../ui/sheet.js";
import { RecordsBrowser, SEASON } from "./records-browser.js";

/**
 * @param {RoomSession} session
 * @param {string} title
 * @param {(events: RoomEvent[]) => RecordsBrowser | null} createBrowser null if there is nothing to show
 */
function openBrowser(session, title, createBrowser) {
  const panel = createPanel("stack");
  const sheet = openSheet({ title, className: "wide records", content: () => panel.element });
  panel.load(async () => {
    const browser = createBrowser(await fetchEvents(session));
    if (!browser) return html`<p>${t("matches.none")}</p>`;
    let drawnNames = "";
    // Points change too often to draw 200 rows for each, but a name that was replaced has to go at once.
    session.watch(() => {
      const names = session.room.players.map(({ id, name }) => id + name).sort();
      if (names.join() !== drawnNames) browser.draw();
      drawnNames = names.join();
    }, sheet.signal);
    return browser.view.element;
  });
}

/** @param {RoomSession} session */
function openOwnGames(session) {
  const player = session.you.player ?? "";
  openBrowser(session, t("results.mine"), (events) => {
    const played = events.filter((event) => participantsOf(event).some(({ id }) => id === player));
    if (played.length === 0) return null;
    return new RecordsBrowser(
      session,
      played,
      { event: played[played.length - 1].event, tab: "matches", player },
      true,
    );
  });
}

/**
 * The organiser starts at the latest report, and anybody else at what the hall doesn't show.
 * @param {RoomSession} session
 * @param {RoomEvent[]} events
 * @returns {Choice}
 */
function firstChoice({ you, room }, events) {
  const { event } = events.filter((each) => participantsOf(each).length > 0).pop() ?? events[events.length - 1];
  if (you.organiser) return { event, tab: "report", player: "" };
  if (events.length > 1) return { event: SEASON, tab: "standings", player: "" };
  return { event, tab: event === room.event ? "matches" : "standings", player: "" };
}

/**
 * The ways into the sheet, once the room has something to show there.
 * @param {RoomSession} session
 * @returns {Action[]}
 */
export function recordsEntries(session) {
  const { room, me, you } = session;
  if (room.event === 1 && !room.players.some((player) => matchesPlayed(player) > 0)) return [];
  const label = t(you.organiser ? "results.title.organiser" : "results.title");
  const run = () =>
    openBrowser(session, label, (events) =>
      events.length > 0 ? new RecordsBrowser(session, events, firstChoice(session, events), false) : null,
    );
  /** @type {Action[]} */
  const entries = [{ id: "records", label, icon: "trophy", run }];
  if (me && !me.removed && (room.event > 1 || matchesPlayed(me) > 0)) {
    entries.unshift({ id: "own-games", label: t("results.mine"), icon: "review", run: () => openOwnGames(session) });
  }
  return entries;
}
