// Takes up a lobby's commands again after a reload.
/** @import { ClientMessage } from "../core/types.js" */
/** @import { Unsent } from "../core/unsent.js" */
/** @import { Session } from "./session.js" */
import { keepUnsent } from "../core/unsent.js";
import { sendMove } from "./moves.js";
import { answerOffer, askForNextRound, claim, leave, offer, resign } from "./turn-commands.js";
import { agreeToProposal, changeGame, dropProposal } from "./rule-changes.js";
import { addBot, answerSeatRequest, askForSeat, join, rename } from "./seats.js";
import { sendChat } from "./talk.js";

/**
 * These commands find out for themselves whether they are still open.
 * @param {Session} session
 * @param {Unsent<ClientMessage>} unsent
 */
function resend(session, { message, meantFor }) {
  switch (message.type) {
    case "chat":
    case "react":
      return sendChat(session, message);
    case "join":
      return join(session, message.name ?? "");
    case "addBot":
      return addBot(session, message.level);
    case "rename":
      return message.mark && rename(session, message.mark, message.name, meantFor);
    case "askSeat":
      return askForSeat(session, message.mark);
    case "grantSeat":
      return answerSeatRequest(session, message.request, message.accept);
    case "move":
      return session.game.round && sendMove(session, message.cell, meantFor);
    case "resign":
      return session.game.round && resign(session, meantFor);
    case "leave":
      return session.game.round && meantFor && leave(session, meantFor);
    default:
      return "turn" in message && message.turn === session.turn && resendInTurn(session, message);
  }
}

/**
 * @param {Session} session
 * @param {ClientMessage} message that was meant for the present turn
 */
function resendInTurn(session, message) {
  switch (message.type) {
    case "ready":
      return askForNextRound(session);
    case "offer":
      return offer(session, message.what);
    case "answer":
      return answerOffer(session, message.what, message.accept);
    case "claim":
      return claim(session);
    case "changeRules":
      return changeGame(session, message.rules);
    case "agreeRules":
      return agreeToProposal(session);
    case "declineRules":
      return dropProposal(session);
  }
}

/**
 * Commands go back into the outbox with the first state, and so come before anything that the player does next.
 * @param {Session} session
 * @param {AbortSignal} signal the session's
 */
export function resendAfterReload(session, signal) {
  const takeInherited = keepUnsent(session, () => session.outbox.unsent(), signal);
  session.watch(() => {
    if (!session.state) return;
    for (const unsent of takeInherited()) resend(session, unsent);
  }, signal);
}
