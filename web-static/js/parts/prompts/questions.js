/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { MARKS } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";

/**
 * A note with two buttons.
 * @param {object} options
 * @param {string} options.id
 * @param {string} options.text
 * @param {string} options.no
 * @param {string} options.yes
 * @param {(isYes: boolean) => void} options.answer
 * @returns {Note}
 */
export function question({ id, text, no, yes, answer }) {
  return {
    id,
    text,
    tone: "ask",
    actions: [
      { id: `${id}-no`, label: no, run: () => answer(false) },
      { id: `${id}-yes`, label: yes, style: "primary", run: () => answer(true) },
    ],
  };
}

/** @param {Session} session */
export function seatRequestNote(session) {
  if (session.seatRequests.length === 0) return null;
  const { request, mark } = session.seatRequests[0];
  return question({
    id: `seat-${request}`,
    text: t("seat.request", { name: seatName(session.game, mark) }),
    no: t("offer.decline"),
    yes: t("seat.grant"),
    answer: (accept) => session.send({ type: "grantSeat", request, accept }),
  });
}

/**
 * @param {Session} session
 * @returns {Note | null}
 */
export function offerNote(session) {
  const { game, me, turn } = session;
  if (!game.offer) return null;
  const { by, what } = game.offer;
  const id = `${what}-${by}-${turn}`;
  if (by === me) return { id, text: t(`offer.${what}.sent`) };
  return question({
    id,
    text: t(`offer.${what}`, { name: seatName(game, by) }),
    no: t("offer.decline"),
    yes: t("offer.accept"),
    answer: (accept) => session.send({ type: "answer", turn, what, accept }),
  });
}

/**
 * A watcher may be a player who lost their key.
 * @param {Session} session
 * @returns {Note | null}
 */
export function lostSeatNote(session) {
  const offline = MARKS.filter((mark) => session.isOffline(mark));
  if (offline.length === 0) return null;
  if (session.askedSeat) return { text: t("seat.asked"), actions: [] };
  const actions = offline.map((mark) => ({
    id: `ask-${mark}`,
    label: t("seat.ask", { name: seatName(session.game, mark) }),
    run: () => session.askForSeat(mark),
  }));
  return { text: t("seat.lost"), actions };
}
