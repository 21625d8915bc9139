// What the organiser is asked when people want their places back.
/** @import { PlaceRequest } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Note } from "../../ui/types.js" */
import { language, sentences, t } from "../../core/i18n.js";
import { doubtAbout, sortedRequests } from "../../model/room/places.js";
import { playerName } from "../../model/room/room-words.js";
import { button, buttons } from "../../ui/buttons.js";
import { html, nothing, repeat, verbatim, withBdi } from "../../ui/html.js";
import { createSettling } from "../../ui/settling.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {RoomSession} session */
function isAnswering({ requests }) {
  return requests.has("grantPlace") || requests.has("grantPlaces");
}

/**
 * @param {RoomSession} session
 * @param {PlaceRequest} asked
 * @returns {Note}
 */
function singleQuestion(session, asked) {
  const { request, player } = asked;
  const id = `place-${request}`;
  const name = playerName(session.player(player));
  const doubt = doubtAbout(session, asked);
  const disabled = isAnswering(session);
  const answer = (/** @type {boolean} */ accept) => () => session.requests.add({ type: "grantPlace", request, accept });
  return {
    id,
    text: t("seat.request", { name }),
    more: sentences(doubt && t(`recover.${doubt}`, { name }), t("recover.number", { n: request })),
    tone: "ask",
    // The room's narrator announces it, on whichever screen it shows.
    silent: true,
    actions: [
      { id: `${id}-no`, label: t("offer.decline"), disabled, run: answer(false) },
      { id: `${id}-yes`, label: t("seat.grant"), style: doubt ? undefined : "primary", disabled, run: answer(true) },
    ],
  };
}

/**
 * The requests in the little room that a table has: the oldest, or the way to a list of several.
 * @param {RoomSession} session
 * @returns {Note | null}
 */
export function placeQuestion(session) {
  const { together, singly } = sortedRequests(session);
  if (together.length === 0) return singly.length > 0 ? singleQuestion(session, singly[0]) : null;
  const text = t("recover.several", { n: session.you.requests.length });
  const run = () => openRequests(session);
  return { id: text, text, tone: "ask", silent: true, actions: [{ id: "places", label: t("recent.all"), run }] };
}

/** @param {RoomSession} session */
function openRequests(session) {
  const content = createPlaceRequests(session, () => sheet.draw());
  const sheet = openSheet({ title: t("recover.requests"), content });
  session.watch(() => (session.you.requests.length > 0 ? sheet.draw() : sheet.close()), sheet.signal);
}

/**
 * The button grants exactly the requests that are listed, and ignores a tap that comes just as the list changes.
 * @param {RoomSession} session
 * @param {PlaceRequest[]} listed
 * @param {(arrangement: string) => boolean} isSettling
 */
function severalTemplate(session, listed, isSettling) {
  const requests = listed.map(({ request }) => request);
  const settling = isSettling(requests.join());
  if (listed.length === 0) return nothing;
  const disabled = isAnswering(session);
  const named = listed
    .map(({ request, player }) => ({ request, name: playerName(session.player(player)) }))
    .sort((first, second) => first.name.localeCompare(second.name, language));

  /** @param {{request: string, name: string}} asker */
  function entry({ request, name }) {
    const run = () => session.requests.add({ type: "grantPlace", request, accept: false });
    const label = t("recover.decline", { name, n: request });
    return html`<li>
      ${verbatim(name)} <b translate="no">${request}</b>
      ${button({ label, icon: "close", style: "round", disabled, settling, run })}
    </li>`;
  }

  const run = () => session.requests.add({ type: "grantPlaces", requests });
  return html`<section class="card stack place-question">
    <h2>${t("recover.several", { n: listed.length })}</h2>
    <ul class="askers">
      ${repeat(named, ({ request }) => request, entry)}
    </ul>
    ${button({ label: t("recover.grantAll"), icon: "tick", style: "primary", disabled, settling, run })}
  </section>`;
}

/**
 * @param {Note | undefined} question
 * @param {(arrangement: string) => boolean} isSettling
 */
function singleTemplate(question, isSettling) {
  const answers = buttons(question?.actions ?? [], isSettling);
  if (!question) return nothing;
  return html`<section class="card stack place-question">
    <p>${withBdi(question.text)} <b>${withBdi(question.more ?? "")}</b></p>
    <div class="row">${answers}</div>
  </section>`;
}

/**
 * Gives a template of the requests that can be granted together, and of the oldest of the others.
 * @param {RoomSession} session
 * @param {() => void} redraw
 */
export function createPlaceRequests(session, redraw) {
  const isListSettling = createSettling(redraw);
  const isQuestionSettling = createSettling(redraw);
  return function placeRequestsTemplate() {
    const { together, singly } = sortedRequests(session);
    return html`<div class="stack place-requests" ?hidden=${session.you.requests.length === 0}>
      ${severalTemplate(session, together, isListSettling)}
      ${singleTemplate(singly[0] && singleQuestion(session, singly[0]), isQuestionSettling)}
    </div>`;
  };
}
