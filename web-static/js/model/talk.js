// Saying things. A line counts as said once the server has sent it back.
/** @import { ChatMessage, ClientMessage, Reaction } from "../core/types.js" */
/** @import { Errand } from "./outbox.js" */
/** @import { Session } from "./session.js" */
import { t } from "../core/i18n.js";
import { lastLine } from "./chat-lines.js";

const MOST_CHARACTERS = 300;
const MOST_BYTES = 2000;

let linesTyped = 0;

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
 * @param {Session} session
 * @param {object} saying
 * @param {string} saying.id
 * @param {ClientMessage} saying.message
 * @param {(line: ChatMessage) => boolean} saying.isEcho
 * @param {number} [saying.twinsAhead] how many lines with the same words will come back before this one
 * @returns {Errand}
 */
function sayingErrand(session, { id, message, isEcho, twinsAhead = 0 }) {
  const lastSeq = () => lastLine(session.chat)?.seq ?? 0;
  let afterSeq = lastSeq();
  function progress() {
    if (session.connection !== "open") return "open";
    // A restored database counts from further back.
    afterSeq = Math.min(afterSeq, lastSeq());
    const echoes = session.chat.filter((line) => line.seq > afterSeq && line.mark === session.me && isEcho(line));
    return echoes.length > twinsAhead ? "done" : "open";
  }
  return { id, lane: "talk", message: () => message, progress };
}

/**
 * @param {Session} session
 * @param {string} text already tidied
 * @param {() => void} giveBack called if the server refuses the line
 * @returns {boolean} whether it is on its way
 */
export function say(session, text, giveBack) {
  linesTyped++;
  const errand = sayingErrand(session, {
    id: `chat-${linesTyped}`,
    message: { type: "chat", text },
    isEcho: (line) => line.text === text,
    twinsAhead: unsentLines(session).filter((unsent) => unsent === text).length,
  });
  /** @param {string} code */
  function onRefusal(code) {
    giveBack();
    if (code === "bad_request") return t([...text].length > MOST_CHARACTERS ? "chat.tooLong" : "chat.unreadable");
  }
  return session.send({ ...errand, onRefusal });
}

/**
 * @param {Session} session
 * @param {Reaction} id
 */
export function react(session, id) {
  session.send(sayingErrand(session, { id, message: { type: "react", id }, isEcho: (line) => line.reaction === id }));
}
