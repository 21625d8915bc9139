/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { answerOffer, hasOpponentGone } from "../../model/turn-commands.js";
import { otherMark } from "../../model/rounds.js";
import { agreeToProposal, dropProposal } from "../../model/rule-changes.js";
import { answerSeatRequest } from "../../model/seats.js";
import { ruleChanges, seatName } from "../../model/words.js";

/**
 * A note with two buttons, which are disabled while anything is on its way to the server.
 * @param {Session} session
 * @param {object} options
 * @param {string} options.id
 * @param {string} options.text
 * @param {string} [options.more]
 * @param {string} options.no
 * @param {string} options.yes
 * @param {(isYes: boolean) => void} options.answer
 * @returns {Note}
 */
export function question({ outbox }, { id, text, more, no, yes, answer }) {
  const disabled = outbox.count("game") > 0;
  return {
    id,
    text,
    more,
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

/**
 * The friend's proposal to answer, or one's own to withdraw.
 * @param {Session} session
 * @returns {Note | null}
 */
export function proposalNote(session) {
  const { game, me, turn, outbox } = session;
  if (!game.proposal || hasOpponentGone(session)) return null;
  const id = `proposal-${turn}`;
  const more = dotted(ruleChanges(game.rules, game.proposal.rules), game.phase === "roundOver" && t("change.restarts"));
  if (game.proposal.by === me) {
    const disabled = outbox.count("game") > 0;
    const withdraw = { id, label: t("change.withdraw"), disabled, run: () => dropProposal(session) };
    const name = seatName(game, otherMark(me));
    const text = t(session.isOffline(otherMark(me)) ? "change.sent.away" : "change.sent", { name });
    return { id, text, more, actions: [withdraw] };
  }
  return question(session, {
    id,
    text: t("change.asked", { name: seatName(game, game.proposal.by) }),
    more,
    no: t("offer.decline"),
    yes: t("offer.accept"),
    answer: (agrees) => (agrees ? agreeToProposal(session) : dropProposal(session)),
  });
}
