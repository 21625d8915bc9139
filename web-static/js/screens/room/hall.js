/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action, Content } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { playersHere } from "../../model/room/attendance.js";
import { hasEnoughPlayers } from "../../model/room/organising.js";
import { roomLabels, winnersText } from "../../model/room/room-words.js";
import { roomTitle } from "../../model/words.js";
import { createNameField } from "../../parts/identity/name-field.js";
import { createLinkAndCode } from "../../parts/invite/link-and-code.js";
import { addBotFields, formatFields, openRoomOptions } from "../../parts/options/room-options.js";
import { phaseActions } from "../../parts/room/controls.js";
import { createCountdown } from "../../parts/room/countdown.js";
import { joinTemplate, startAfreshTemplate } from "../../parts/room/joining.js";
import { outlookText } from "../../parts/room/outlook.js";
import { ownCardTemplate } from "../../parts/room/own-card.js";
import { createPlaceRequests } from "../../parts/room/place-requests.js";
import { podiumTemplate } from "../../parts/room/podium.js";
import { openRoomMenu } from "../../parts/room/room-menu.js";
import { tableLinksTemplate, tablesTemplate } from "../../parts/room/tables.js";
import { button, buttons, homeLink, link } from "../../ui/buttons.js";
import { chips } from "../../ui/chips.js";
import { createView, html, ifTrue, nothing, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { createSettling } from "../../ui/settling.js";
import { openSheet } from "../../ui/sheet.js";
import { openLessons } from "../learn/learn.js";
import { deskTemplate, foldTemplate, unavailableText } from "./desk.js";
import { createDiscussion } from "./discussion.js";
import { createResults } from "./results.js";
import { hasTimeForPuzzles } from "./waiting-puzzles.js";

/** The width from which hall.css has two columns. */
const WIDE = "(min-width: 52rem)";

/**
 * @param {RoomSession} session
 * @returns {Action}
 */
export function inviteAction({ code }) {
  function run() {
    const linkAndCode = createLinkAndCode({ kind: "room", code });
    openSheet({ title: t("room.invite"), content: () => linkAndCode });
  }
  return { id: "invite", label: t("room.invite"), icon: "friend", run };
}

/** @param {RoomSession} session */
function menuButton(session) {
  const run = () =>
    openRoomMenu(session, {
      createNameField,
      invite: inviteAction(session),
      openLessons: () => openLessons(session.room.rules.variant),
    });
  return button({ id: "menu", label: t("app.menu"), icon: "menu", style: "round", run });
}

/**
 * @param {RoomSession} session
 * @param {Element} countdown
 */
function heroTemplate(session, countdown) {
  const { room, you } = session;
  const isFinished = room.phase === "finished";
  // An arena's description says that anyone can join at any time.
  const explainsFormat = !isFinished && !room.locked && !you.organiser && (room.phase === "open" || !you.player);
  return html`<div class="hero">
    <h1>${withBdi(roomTitle(room))}</h1>
    ${isFinished ? html`<h2>${withBdi(winnersText(session))}</h2>` : chips(roomLabels(room))}
    <div class="time" ?hidden=${!room.paused && (room.msLeft === null || room.ending)}>
      ${countdown}<b class="paused" ?hidden=${!room.paused}>${icon("pause")}${t("status.paused")}</b>
    </div>
    <p ?hidden=${!explainsFormat}>${t(`format.${room.format}.about`)}</p>
    <p ?hidden=${isFinished || room.paused || Boolean(you.player)}>${outlookText(session)}</p>
    ${podiumTemplate(session)}
  </div>`;
}

/** @param {RoomSession} session */
function setUpTemplate(session) {
  const options = button({ label: t("option.title"), icon: "sliders", run: () => openRoomOptions(session) });
  return html`<div class="card stack">${formatFields(session)} ${options}</div>`;
}

/**
 * The organiser's next step, which stays in view.
 * @param {RoomSession} session
 * @param {(arrangement: string) => boolean} isSettling
 */
function footTemplate(session, isSettling) {
  const { room } = session;
  const count = t("room.players", { count: playersHere(session).length });
  const isShort = room.phase === "open" && !hasEnoughPlayers(room);
  const remark = dotted(unavailableText(session), isShort && t("room.needsTwo"));
  return html`<div class="hall-foot">
    <p ?hidden=${room.phase === "running"}><b>${count}</b><small>${remark}</small></p>
    ${buttons(phaseActions(session), isSettling)}
  </div>`;
}

/**
 * Where everyone is who isn't at a table: newcomers, players between matches, and the organiser.
 * @param {RoomSession} session
 * @param {() => void} openPuzzles
 * @param {AbortSignal} signal
 */
export function createHall(session, openPuzzles, signal) {
  const linkAndCode = createLinkAndCode({ kind: "room", code: session.code });
  const nameField = createNameField();
  const languagePicker = createLanguagePicker();
  const discussion = createDiscussion(session, redraw);
  const countdown = createCountdown(session, signal);
  const resultsTemplate = createResults(session, redraw);
  const placeRequestsTemplate = createPlaceRequests(session, redraw);
  const wide = matchMedia(WIDE);
  const isCardSettling = createSettling(redraw);
  const isFootSettling = createSettling(redraw);
  let { phase, moment } = session.room;

  const view = createView(() => {
    const { room, you, code } = session;
    const isSettingUp = you.organiser && room.phase === "open";
    const takesBots =
      isSettingUp || (you.organiser && room.phase === "running" && room.format !== "knockout" && !room.ending);
    const projector = link(`r/${code}?view=projector`, [icon("screen"), t("room.projector")], { className: "button" });
    const joining = joinTemplate(session, nameField);
    /** @type {Action[]} */
    const puzzleActions =
      hasTimeForPuzzles(session) && !you.organiser
        ? [{ id: "puzzles", label: t("room.puzzles"), icon: "puzzle", run: openPuzzles }]
        : [];
    const isRunningIt = you.organiser && room.phase === "running";
    const folds = isRunningIt && !wide.matches;
    /** @type {(title: string, content: Content) => Content} */
    const foldedOnPhone = (title, content) => (folds ? foldTemplate(title, content) : content);
    const foldedTables = room.tables.length > 0 ? foldTemplate(t("room.watch"), tableLinksTemplate(session)) : nothing;
    const adding = [
      takesBots ? addBotFields(session) : nothing,
      you.organiser && room.phase !== "finished" ? joining : nothing,
    ];
    return html`<div class="page hall" data-folded=${ifTrue(folds)}>
      <div class="bar">
        ${homeLink()}
        <div class="tools">${you.player ? nothing : languagePicker}${menuButton(session)}</div>
      </div>
      <div class="stack">
        ${heroTemplate(session, countdown)} ${isRunningIt ? deskTemplate(session, inviteAction(session).run) : nothing}
        ${placeRequestsTemplate()} ${isSettingUp ? html`<div class="card stack">${linkAndCode}</div>` : nothing}
        ${you.organiser ? [projector, discussion.card()] : joining}
        ${ownCardTemplate(session, isCardSettling, puzzleActions)} ${startAfreshTemplate(session)}
        ${folds ? foldedTables : tablesTemplate(session)}
      </div>
      <div class="stack">
        ${isSettingUp ? setUpTemplate(session) : nothing}
        ${foldedOnPhone(t("room.standingsAndSettings"), resultsTemplate())}
        ${takesBots || !session.me ? foldedOnPhone(t("room.addPlayers"), adding) : nothing}
      </div>
      ${you.organiser ? footTemplate(session, isFootSettling) : nothing}
    </div>`;
  });

  function redraw() {
    if (!signal.aborted) view.draw();
  }

  /** The organiser may have scrolled down to set the event up, and what they need next is at the top. */
  function update() {
    if (phase === "open" && session.room.phase === "running") scrollTo(0, 0);
    const hasNewMoment = !moment && session.room.moment;
    ({ phase, moment } = session.room);
    redraw();
    if (hasNewMoment) view.element.querySelector(".moment-card")?.scrollIntoView({ block: "start" });
  }

  wide.addEventListener("change", redraw, { signal });
  session.watch(update, signal);
  return view.element;
}
