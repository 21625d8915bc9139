/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Note } from "../../ui/types.js" */
/** @import { Surroundings } from "../types.js" */
import { sentences, t } from "../../core/i18n.js";
import { navigate } from "../../core/navigation.js";
import { notifyIfHidden } from "../../core/notifications.js";
import { lastMatchText } from "../../model/room/room-words.js";
import { placeQuestion } from "../../parts/room/controls.js";
import { createCountdown } from "../../parts/room/countdown.js";
import { outlookText, ownStandingText } from "../../parts/room/outlook.js";
import { restActions } from "../../parts/room/own-card.js";
import { handOverAction, leaveActions } from "../../parts/room/room-menu.js";
import { button, link } from "../../ui/buttons.js";
import { playCue } from "../../ui/cues.js";
import { html } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { openSession, showGame } from "../lobby/lobby.js";
import { inviteAction } from "./hall.js";
import { openStandings } from "./results.js";

/**
 * @param {RoomSession} room
 * @param {string} table
 * @returns {Note | null}
 */
function playersNoteAfterMatch(room, table) {
  const { last } = room.you;
  if (last?.table !== table) return null;
  const [outlook, standing] = [outlookText(room), ownStandingText(room)];
  if (last.result?.reason === "lot") return { text: lastMatchText(room), more: outlook, id: "lot" };
  const text = sentences(room.room.phase === "finished" && t("room.over"), outlook);
  // The room's narrator announces the outlook.
  return { text, more: standing, silent: true };
}

/**
 * @param {RoomSession} room
 * @param {string} table
 * @param {AbortSignal} signal
 * @returns {Surroundings}
 */
function playersSurroundings(room, table, signal) {
  const countdown = createCountdown(room, signal);
  const run = () => openStandings(room);
  return {
    exit: () =>
      html`<div class="venue">
        ${button({ label: t("room.standings"), icon: "trophy", style: "round", run })}${countdown}
      </div>`,
    arrival: () => t("outlook.table"),
    question: () => placeQuestion(room),
    noteAfterMatch: () => playersNoteAfterMatch(room, table),
    menuActions: () => [
      ...(room.you.organiser ? [inviteAction(room)] : []),
      handOverAction(room),
      ...restActions(room),
      ...leaveActions(room),
    ],
  };
}

/**
 * @param {RoomSession} room
 * @returns {Surroundings}
 */
function watchersSurroundings(room) {
  const hall = `r/${room.code}`;
  return {
    exit: () => link(hall, icon("trophy"), { className: "button round", label: t("room.toHall") }),
    question: () => null,
    noteAfterMatch: () => ({
      text: t("note.watching"),
      silent: true,
      actions: [{ id: "hall", label: t("room.toHall"), style: "primary", run: () => navigate(hall) }],
    }),
    menuActions: () => [],
  };
}

/**
 * Shows one of a room's tables, as its player or as a watcher.
 * @param {RoomSession} room
 * @param {string} table
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {() => void} draws it again
 */
export function showRoomTable(room, table, main, signal) {
  const isOwn = room.you.table === table;
  const session = openSession(table, room.key, signal);
  const draw = showGame(
    session,
    isOwn ? playersSurroundings(room, table, signal) : watchersSurroundings(room),
    main,
    signal,
  );
  room.watch(() => session.notify(), signal);
  if (isOwn) {
    playCue("joined");
    notifyIfHidden(t("outlook.table"), room.code);
  }
  return draw;
}
