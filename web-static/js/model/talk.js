// Saying things. A line counts as said once the server has sent it back.
/** @import { ChatMessage, ClientMessage, Reaction } from "../core/types.js" */
/** @import { Errand } from "./outbox.js" */
/** @import { Session } from "./session.js" */
import { t } from "../core/i18n.js";
import { lastLine } from "./chat-lines.js";
import { isRemovedSeat } from "./rounds.js";

const MOST_CHARACTERS = 300;
const MOST_BYTES = 2000;

let linesSent = 0;

/** @param {Session} session */
export function canTalk({ state, me }) {
  return me !== null && !isRemovedSeat(state, me);
}

/**
 * The typed lines that the server hasn't sent back yet.
 * @param {Session} session
 */
export function unsentLines({ outbox }) {
  return outbox.messages().flatMap((message) => (message.type === "chat" ? [message.text] : []));
}

/**
 * Pasted text brings tabs, line ends and direction marks, which the server refuses.
 * @param {string} typed
 */
export function tidyLine(typed) {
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
 * Lines go one at a time, so `after` is fixed only when this one is first sent. It then lies beyond an earlier line
 * with the same words, and the server can tell saying something twice from sending it twice.
 * @param {Session} session
 * @param {Extract<ClientMessage, {type: "chat" | "react"}>} message with `after` if it has been sent before
 * @param {Errand["onRefusal"]} [onRefusal]
 */
export function sendLine(session, message, onRefusal) {
  let { after } = message;
  /** @param {ChatMessage} line */
  function isEcho({ mark, text, reaction }) {
    return mark === session.me && (message.type === "chat" ? text === message.text : reaction === message.id);
  }
  function progress() {
    if (session.connection !== "open") return "open";
    if (!canTalk(session)) return "done";
    const lastSeq = lastLine(session.chat)?.seq ?? 0;
    // A restored database counts from further back.
    const seen = Math.min(after ?? lastSeq, lastSeq);
    after = seen;
    return session.chat.some((line) => line.seq > seen && isEcho(line)) ? "done" : "open";
  }
  linesSent++;
  return session.send({
    id: `line-${linesSent}`,
    lane: "talk",
    message: () => ({ ...message, after }),
    progress,
    onRefusal,
  });
}

/**
 * @param {Session} session
 * @param {string} text already tidied
 * @param {() => void} giveBack called if the server refuses the line
 * @returns {boolean} whether it is on its way
 */
export function say(session, text, giveBack) {
  return sendLine(session, { type: "chat", text }, (code) => {
    giveBack();
    if (code === "bad_request") return t([...text].length > MOST_CHARACTERS ? "chat.tooLong" : "chat.unreadable");
  });
}

/**
 * @param {Session} session
 * @param {Reaction} id
 */
export function react(session, id) {
  sendLine(session, { type: "react", id });
}
