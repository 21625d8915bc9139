/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
/** @import { Surroundings } from "../types.js" */
import { sentences, t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { navigate } from "../../core/navigation.js";
import { notifyIfHidden } from "../../core/notifications.js";
import { lastMatchText } from "../../model/room/room-words.js";
import { seatName, statusText } from "../../model/words.js";
import { showsClock } from "../../parts/clock/clock.js";
import { pauseActions } from "../../parts/room/controls.js";
import { createCountdown } from "../../parts/room/countdown.js";
import { outlookText, ownStandingText } from "../../parts/room/outlook.js";
import { restActions } from "../../parts/room/own-card.js";
import { pauseCoverTemplate } from "../../parts/room/pause-cover.js";
import { placeQuestion } from "../../parts/room/place-requests.js";
import { handOverAction, leaveActions } from "../../parts/room/room-menu.js";
import { button, buttons, link } from "../../ui/buttons.js";
import { playCue } from "../../ui/cues.js";
import { html } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { closeSheet } from "../../ui/sheet.js";
import { showGame } from "../lobby/lobby.js";
import { openSession } from "../lobby/sessions.js";
import { inviteAction } from "./hall.js";
import { openStandings } from "./results.js";

const TICK_MS = 250;

/** @param {RoomSession} room */
function coverTemplate(room) {
  return pauseCoverTemplate(t("outlook.paused"), buttons(room.room.paused ? pauseActions(room) : []));
}

/**
 * At a table with no clock, that the mover is about to lose the round.
 * @param {Session} session
 * @returns {Note | null}
 */
function idleWarning(session) {
  const { rules, round } = session.game;
  if (rules.turnSeconds > 0 || !round.toMove || session.isPaused || !showsClock(session)) return null;
  const text = session.mover ? t("idle.you") : t("idle.other", { name: seatName(session.game, round.toMove) });
  return { id: `idle-${session.turn}`, text, tone: "star" };
}

/**
 * The warning comes with no new state, so the time is checked for it.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function followIdleWarning(session, signal) {
  let shown = "";
  function check() {
    const { id = "" } = (session.state?.round && idleWarning(session)) ?? {};
    if (id === shown) return;
    shown = id;
    if (id && session.mover) {
      playCue("hurry");
      notifyIfHidden(t("idle.you"), session.code);
    }
    session.notify();
  }
  every(TICK_MS, check, signal);
}

/**
 * A sheet such as Review could show the board during a pause. The room's narrator announces the pause itself.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function followPause(session, signal) {
  let wasPaused = false;
  session.watch(() => {
    if (session.isPaused === wasPaused) return;
    wasPaused = session.isPaused;
    if (wasPaused) return closeSheet();
    if (session.game.round.result) return;
    announce(statusText(session.game, session.me));
    if (session.isSeated) playCue("start", { vibrate: session.mover !== null });
    if (session.mover) notifyIfHidden(t("status.yourTurn"), session.code);
  }, signal);
}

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
 * @param {Session} session the table's
 * @param {AbortSignal} signal
 * @returns {Surroundings}
 */
function playersSurroundings(room, session, signal) {
  const countdown = createCountdown(room, signal);
  const run = () => openStandings(room);
  return {
    exit: () =>
      html`<div class="venue">
        ${button({ label: t("room.standings"), icon: "trophy", style: "round", run })}${countdown}
      </div>`,
    arrival: () => t("outlook.table"),
    cover: () => coverTemplate(room),
    question: () => idleWarning(session) ?? placeQuestion(room),
    noteAfterMatch: () => playersNoteAfterMatch(room, session.code),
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
 * @param {Session} session the table's
 * @returns {Surroundings}
 */
function watchersSurroundings(room, session) {
  const hall = `r/${room.code}`;
  return {
    exit: () => link(hall, icon("trophy"), { className: "button round", label: t("room.toHall") }),
    cover: () => coverTemplate(room),
    question: () => idleWarning(session),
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
    isOwn ? playersSurroundings(room, session, signal) : watchersSurroundings(room, session),
    main,
    signal,
  );
  room.watch(() => session.notify(), signal);
  followPause(session, signal);
  followIdleWarning(session, signal);
  if (isOwn) {
    playCue("joined");
    notifyIfHidden(t("outlook.table"), room.code);
  }
  return draw;
}
