// Saying things. A message counts as said once the server has sent it back.
/** @import { ChatMessage, ClientMessage, Reaction } from "../core/types.js" */
/** @import { PendingCommand } from "./outbox.js" */
/** @import { Session } from "./session.js" */
import { t } from "../core/i18n.js";
import { lastMessage } from "./chat-messages.js";
import { isRemovedSeat } from "./rounds.js";

const MOST_CHARACTERS = 300;
const MOST_BYTES = 2000;

let messagesSent = 0;

/** @param {Session} session */
export function canTalk({ state, me }) {
  return me !== null && !isRemovedSeat(state, me);
}

/**
 * The typed messages that the server hasn't sent back yet.
 * @param {Session} session
 */
export function unsentTexts({ outbox }) {
  return outbox.messages().flatMap((message) => (message.type === "chat" ? [message.text] : []));
}

/**
 * Pasted text brings tabs, line ends and direction marks, which the server refuses.
 * @param {string} typed
 */
export function tidyText(typed) {
  return typed
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .trim();
}

/** @param {string} text */
export function isFarTooLong(text) {
  return new Blob([text]).size > MOST_BYTES;
}

/**
 * Messages go one at a time, so `after` is fixed only when this one is first sent. It then lies beyond an earlier message
 * with the same words, and the server can tell saying something twice from sending it twice.
 * @param {Session} session
 * @param {Extract<ClientMessage, {type: "chat" | "react"}>} message with `after` if it has been sent before
 * @param {PendingCommand["onRefusal"]} [onRefusal]
 */
export function sendChat(session, message, onRefusal) {
  let { after } = message;
  /** @param {ChatMessage} said */
  function isEcho({ mark, text, reaction }) {
    return mark === session.me && (message.type === "chat" ? text === message.text : reaction === message.id);
  }
  function progress() {
    if (session.connection !== "open") return "open";
    if (!canTalk(session)) return "done";
    const lastSeq = lastMessage(session.chat)?.seq ?? 0;
    // A restored database counts from further back.
    const seen = Math.min(after ?? lastSeq, lastSeq);
    after = seen;
    return session.chat.some((said) => said.seq > seen && isEcho(said)) ? "done" : "open";
  }
  messagesSent++;
  return session.send({
    id: `chat-${messagesSent}`,
    lane: "talk",
    message: () => ({ ...message, after }),
    progress,
    onRefusal,
  });
}

/**
 * @param {Session} session
 * @param {string} text already tidied
 * @param {() => void} giveBack called if the server refuses the message
 * @returns {boolean} whether it is on its way
 */
export function say(session, text, giveBack) {
  return sendChat(session, { type: "chat", text }, (code) => {
    giveBack();
    if (code === "bad_request") return t([...text].length > MOST_CHARACTERS ? "chat.tooLong" : "chat.unreadable");
  });
}

/**
 * @param {Session} session
 * @param {Reaction} id
 */
export function react(session, id) {
  sendChat(session, { type: "react", id });
}
