/** @import { BracketTie } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { elapsedMs } from "../../core/stopwatch.js";
import { attendance, playersHere, queueHere } from "../../model/room/attendance.js";
import { roomLabels, winnersText } from "../../model/room/room-words.js";
import { roomTitle } from "../../model/words.js";
import { celebrate } from "../../parts/celebration/celebration.js";
import { codeTemplate, qrTemplate } from "../../parts/invite/link-and-code.js";
import { bracketTemplate } from "../../parts/room/bracket.js";
import { phaseActions } from "../../parts/room/controls.js";
import { createCountdown } from "../../parts/room/countdown.js";
import { miniBoardTemplate } from "../../parts/room/mini-board.js";
import { pauseCoverTemplate } from "../../parts/room/pause-cover.js";
import { createPlaceRequests } from "../../parts/room/place-requests.js";
import { podiumTemplate } from "../../parts/room/podium.js";
import { facesTemplate, leagueRuleTemplate, standingsTemplate } from "../../parts/room/standings.js";
import { queueTemplate } from "../../parts/room/tables.js";
import { buttons, link } from "../../ui/buttons.js";
import { chips } from "../../ui/chips.js";
import { createView, cssVariable, html, nothing, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { createSettling } from "../../ui/settling.js";
import { linkRangeWarning, shareBase } from "../../ui/share.js";
import { createDiscussion } from "./discussion.js";

const TICK_MS = 500;
// What can be read from the back of a room, on one screen.
const MOST_FACES = 60;
const MOST_RANKS = 10;
const MOST_STILL_IN = 20;
const TIES_IN_A_COLUMN = 8;
/** How much wider than high the space for boards is, counted in boards with their names. */
const BOARDS_ASPECT = 1.6;

/** @param {RoomSession} session */
function wayInTemplate({ code, room }) {
  if (room.locked) return nothing;
  const address = shareBase().replace(/^https:\/\/|^http:\/\/|\/$/g, "");
  return html`<div class="way-in">
    ${qrTemplate({ kind: "room", code })}
    <div>
      <p class="address" dir="ltr" translate="no">${address}</p>
      ${codeTemplate(code)}
    </div>
  </div>`;
}

/** @param {RoomSession} session */
function gatheringTemplate(session) {
  const { room } = session;
  const here = playersHere(session);
  const count = here.length;
  return html`<div class="gathering">
    <div>${room.locked ? html`<p>${t("room.locked")}</p>` : [wayInTemplate(session), linkRangeWarning()]}</div>
    <div class="stack" ${cssVariable("--crowd", Math.sqrt(Math.min(count + 1, MOST_FACES)))}>
      ${chips(roomLabels(room))}
      <h2>${t("room.players", { count })}</h2>
      ${facesTemplate(session, here, { most: MOST_FACES })}
      <p ?hidden=${count <= MOST_FACES}>${t("room.more", { n: count - MOST_FACES })}</p>
    </div>
  </div>`;
}

/**
 * As much of a knockout as fits: two rounds, one round in two columns, or only who is still in.
 * @param {RoomSession} session
 * @param {BracketTie[][]} bracket
 */
function knockoutTemplate(session, bracket) {
  const current = bracket.findIndex((ties) => ties.some((tie) => !tie.result));
  const from = Math.max(0, Math.min(current, bracket.length - 2));
  const ties = bracket[from].filter((tie) => tie.result?.reason !== "bye").length;
  if (ties > 2 * TIES_IN_A_COLUMN) {
    const stillIn = session.room.players.filter(({ status }) => status === "waiting" || status === "playing");
    return html`<h2>${t("room.stillIn", { n: stillIn.length })}</h2>
      ${facesTemplate(session, stillIn, { most: MOST_STILL_IN })}`;
  }
  const isSplit = Math.max(ties, bracket[from].length / 2) > TIES_IN_A_COLUMN;
  const height = isSplit ? Math.ceil(ties / 2) : Math.max(ties, bracket[from].length / 2);
  return html`<div class=${isSplit ? "split" : nothing} ${cssVariable("--ties", height)}>
    ${bracketTemplate(session, { from, to: from + (isSplit ? 1 : 2) })}
  </div>`;
}

/** @param {RoomSession} session */
function leadersTemplate(session) {
  const { bracket } = session.room;
  if (bracket) return knockoutTemplate(session, bracket);
  const most = queueHere(session).length > 0 ? MOST_RANKS - 3 : MOST_RANKS;
  return [standingsTemplate(session, { most, isBrief: true }), queueTemplate(session)];
}

/** @param {RoomSession} session */
function boardsTemplate(session) {
  const places = session.boards.arranged(elapsedMs());
  const rows = Math.max(1, Math.round(Math.sqrt(places.length / BOARDS_ASPECT)));
  const columns = Math.max(1, Math.ceil(places.length / rows));
  const boards = places.map((live) => (live ? miniBoardTemplate(session, live) : html`<div></div>`));
  return html`<div class="live-boards" ${cssVariable("--rows", rows)} ${cssVariable("--columns", columns)}>
    ${places.length > 0 ? boards : html`<p class="waiting">${t("room.noMatches")}</p>`}
  </div>`;
}

/**
 * @param {RoomSession} session
 * @param {Content} offer what the organiser can do with a pause, for which the head has no room
 */
function playTemplate(session, offer) {
  return html`<div class="in-play ${session.room.format}">
    <div class="leaders">${leadersTemplate(session)}</div>
    ${session.room.paused ? pauseCoverTemplate(t("status.paused"), offer) : boardsTemplate(session)}
    ${leagueRuleTemplate(session)}
  </div>`;
}

/** @param {RoomSession} session */
function ceremonyTemplate(session) {
  return html`<div class="ceremony">
    <div class="hero">
      <h2>${withBdi(winnersText(session))}</h2>
      ${podiumTemplate(session)} ${leagueRuleTemplate(session)}
    </div>
    <div class="leaders" ?hidden=${attendance(session).takingPart.length === 0}>
      ${standingsTemplate(session, { most: MOST_RANKS, isBrief: true })}
    </div>
  </div>`;
}

const PHASES = { open: gatheringTemplate, running: playTemplate, finished: ceremonyTemplate };

/**
 * The whole event on one large screen.
 * @param {RoomSession} session
 * @param {AbortSignal} signal
 */
export function createProjector(session, signal) {
  const countdown = createCountdown(session, signal);
  const areActionsSettling = createSettling(redraw);
  const placeRequestsTemplate = createPlaceRequests(session, redraw);
  const discussion = createDiscussion(session, redraw);
  let { phase } = session.room;

  const view = createView(() => {
    const { room, code, you } = session;
    const offer = buttons(discussion.offer());
    return html`<div class="big-screen">
      <div class="big-head">
        ${link(`r/${code}`, icon("close"), { className: "button round", label: t("room.toHall") })}
        <h1>${withBdi(roomTitle(room))}</h1>
        ${countdown}
        <p ?hidden=${!room.ending || room.paused}>${t("outlook.ending")}</p>
        ${room.phase === "running" && room.format !== "knockout" && !room.ending && !room.moment ? wayInTemplate(session) : nothing}
        ${you.table ? link(`r/${code}`, t("room.toTable"), { className: "button primary" }) : nothing}
        ${room.phase === "running" ? nothing : offer}
        <div class="big-controls" ?hidden=${!you.organiser}>${buttons(phaseActions(session), areActionsSettling)}</div>
      </div>
      ${room.moment ? discussion.stage() : PHASES[room.phase](session, offer)} ${placeRequestsTemplate()}
    </div>`;
  });

  function redraw() {
    if (!signal.aborted) view.draw();
  }

  function update() {
    const { room } = session;
    if (phase === "running" && room.winners.length > 0) celebrate("X", "match").then(() => celebrate("O", "match"));
    phase = room.phase;
    redraw();
  }

  every(TICK_MS, () => phase === "running" && redraw(), signal);
  session.watch(update, signal);
  return view.element;
}
