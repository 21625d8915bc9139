/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { answerOffer } from "../../model/play.js";
import { answerSeatRequest } from "../../model/seats.js";
import { seatName } from "../../model/words.js";

/**
 * A note with two buttons, which are disabled while anything is on its way to the server.
 * @param {Session} session
 * @param {object} options
 * @param {string} options.id
 * @param {string} options.text
 * @param {string} options.no
 * @param {string} options.yes
 * @param {(isYes: boolean) => void} options.answer
 * @returns {Note}
 */
export function question({ outbox }, { id, text, no, yes, answer }) {
  const disabled = outbox.count("game") > 0;
  return {
    id,
    text,
    tone: "ask",
    actions: [
      { id: `${id}-no`, label: no, disabled, run: () => answer(false) },
      { id: `${id}-yes`, label: yes, style: "primary", disabled, run: () => answer(true) },
    ],
  };
}

/** @param {Session} session */
export function seatQuestion(session) {
  if (session.seatRequests.length === 0) return null;
  const { request, mark } = session.seatRequests[0];
  return question(session, {
    id: `seat-${request}`,
    text: t("seat.request", { name: seatName(session.game, mark) }),
    no: t("offer.decline"),
    yes: t("seat.grant"),
    answer: (accept) => answerSeatRequest(session, request, accept),
  });
}

/** @param {Session} session */
export function offerQuestion(session) {
  const { game, me, turn } = session;
  if (!game.offer || game.offer.by === me) return null;
  const { by, what } = game.offer;
  return question(session, {
    id: `${what}-${by}-${turn}`,
    text: t(`offer.${what}`, { name: seatName(game, by) }),
    no: t("offer.decline"),
    yes: t("offer.accept"),
    answer: (accept) => answerOffer(session, what, accept),
  });
}
